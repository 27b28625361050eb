import type { Note } from '../../model/event.ts';
import { factionRef, placeRef } from '../../model/phrase.ts';
import type { CityGame } from './types.ts';

export const whoAndWhere = (faction: string, hex: string) => ({ who: factionRef(faction), place: placeRef(hex) });

export function tokensOn({ state }: CityGame, hex: string): string[] {
  return [...state.tokens.keys()].filter((faction) => state.tokens.get(faction) === hex);
}

/** The hexes that a token of `faction` cannot be put on: those with another's token, and the frozen. */
export function closedTo({ state }: CityGame, faction: string): Set<string> {
  const taken = [...state.tokens].filter(([other]) => other !== faction).map(([, hex]) => hex);
  return new Set([...taken, ...state.frozen.keys()]);
}

export const isFree = (game: CityGame, hex: string, closed: ReadonlySet<string>): boolean =>
  game.ownerOf(hex) === null && !closed.has(hex);

export function freeHexes(game: CityGame, faction: string): string[] {
  const closed = closedTo(game, faction);
  return [...game.setting.districts.keys()].filter((hex) => isFree(game, hex, closed));
}

export const isFrozen = ({ state }: CityGame, faction: string): boolean =>
  state.frozen.has(state.tokens.get(faction) ?? '');

/** Removes a hex's fortifications, unless one of `keepers` built them. */
export function razeFortifications(
  game: CityGame,
  hex: string,
  keepers: readonly (string | null)[],
  note?: Note,
): void {
  const builder = game.state.fortifications.get(hex)?.builder;
  if (builder === undefined || keepers.includes(builder)) return;
  game.state.fortifications.delete(hex);
  game.emit('fortifications-lost', whoAndWhere(builder, hex), note);
}

export function takeHex(game: CityGame, faction: string, hex: string, note?: Note): void {
  game.setOwner(hex, faction, note);
  razeFortifications(game, hex, [faction], note);
}
