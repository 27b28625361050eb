import type { Note } from '../../model/event.ts';
import { sum } from '../../model/figures.ts';
import type { Location } from '../../model/node.ts';
import { factionRef, type Phrase } from '../../model/phrase.ts';
import type { Army, Asset, Character, Fleet, Status, StrengthChange } from './pieces.ts';
import type { GameView } from './types.ts';

export const secretTo = (faction: string, cause?: Location): Note => ({ audience: [faction], cause });
export const openly = (cause?: Location): Note => ({ audience: 'public', cause });

const isArmy = (force: Army | Fleet): force is Army => 'at' in force;
export const isLost = ({ status }: Character): boolean => status === 'missing' || status === 'dead';

export const fleetStrength = (game: GameView, faction: string): number =>
  sum(game.state.fleets.of(faction).map(({ strength }) => strength));

/** Of several that are level, the first. */
export const strongest = <T extends Army | Fleet>(forces: readonly T[]): T | undefined =>
  forces.toSorted((a, b) => b.strength - a.strength)[0];

export const charactersWith = (game: GameView, force: Army | Fleet): Character[] =>
  game.state.characters.of(force.faction).filter((character) => character.with === force.id);

export const charactersInReserve = (game: GameView, faction: string): Character[] =>
  game.state.characters.of(faction).filter(({ status }) => status === 'reserve');

export type Whereabouts = Army | Fleet | Exclude<Status, 'army' | 'fleet'>;

export function send(game: GameView, character: Character, to: Whereabouts, cause?: Location): void {
  const force = typeof to === 'string' ? undefined : to;
  character.status = typeof to === 'string' ? to : isArmy(to) ? 'army' : 'fleet';
  character.with = force?.id ?? null;
  const { name, faction, status } = character;
  const facts = { who: factionRef(faction), character: name, status, force: force?.name ?? null };
  game.emit('character', facts, secretTo(faction, cause));
}

export function addToReserve(game: GameView, faction: string, amount: number, why: Phrase, cause?: Location): void {
  const least = -game.figure(faction, 'reserve');
  game.post({ who: faction, track: 'reserve', amount: Math.max(amount, least), why }, { cause });
}

export function remove(game: GameView, force: Army | Fleet, survivors: Whereabouts, cause?: Location): void {
  for (const character of charactersWith(game, force)) send(game, character, survivors, cause);
  if (isArmy(force)) game.state.armies.delete(force);
  else game.state.fleets.delete(force);
}

/** Changes the strength of an army or fleet, with all that follows from its shrinking. */
export function alter(game: GameView, force: Army | Fleet, amount: number, { why, cause }: StrengthChange): void {
  if (amount === 0) return;
  const [who, note] = [factionRef(force.faction), secretTo(force.faction, cause)];
  force.strength += amount;
  game.emit('changed', { who, force: force.name, amount, strength: force.strength, why }, note);
  if (!isArmy(force) && force.cargo > force.strength) {
    game.emit('cargo-lost', { who, fleet: force.name, amount: force.cargo - force.strength }, note);
    force.cargo = force.strength;
  }
  if (force.strength === 0)
    remove(game, force, why === 'demobilised' || why === 'disbanded' ? 'reserve' : 'missing', cause);
}

/** Who is there to be named in a game's entry, with nothing of where they are. */
export const charactersOf = (game: GameView, factions: readonly string[]): Asset[] =>
  factions
    .flatMap((faction) => game.state.characters.of(faction))
    .map(({ id, name, faction }) => ({ id, name, faction }));
