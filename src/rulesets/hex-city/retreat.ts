import { nearestHexes } from '../../boards/distance.ts';
import { boardOrder } from '../../boards/hex.ts';
import { known } from '../../model/id.ts';
import { factionRef, placeRef, say } from '../../model/phrase.ts';
import { placeOptions } from '../../model/prompt.ts';
import type { HexResult } from './aftermath.ts';
import { closedTo, whoAndWhere, isFree } from './hexes.ts';
import type { CityGame } from './types.ts';

/** Where a token lifted from a hex may go, and where it goes by default. */
function refugesOf(game: CityGame, faction: string, from: string): { among: string[]; fallback: string | undefined } {
  const { board } = game.setting;
  const closed = closedTo(game, faction).add(from);
  const isOpen = (hex: string) => !closed.has(hex);
  const origin = known(game.state.origins, faction);
  const own = [...game.placesOf(faction)].filter(isOpen).sort(boardOrder(board));
  if (isOpen(origin) && (game.ownerOf(origin) ?? faction) === faction)
    return { among: [...new Set([origin, ...own])], fallback: origin };
  if (own.length > 0)
    return {
      among: own,
      fallback: nearestHexes(board, from, (hex) => isOpen(hex) && game.ownerOf(hex) === faction)[0],
    };
  const fallback =
    nearestHexes(board, from, (hex) => isFree(game, hex, closed))[0] ?? nearestHexes(board, from, isOpen)[0];
  return { among: fallback === undefined ? [] : [fallback], fallback };
}

export function retreat(game: CityGame, results: ReadonlyMap<string, HexResult>): void {
  const { tokens, initiative } = game.state;
  game.phase('retreat');
  const lifted = initiative.flatMap((faction) => {
    const from = known(tokens, faction);
    const result = results.get(from);
    return result && result.winner !== faction && result.keeper !== faction ? [{ faction, from }] : [];
  });
  for (const { faction } of lifted) tokens.delete(faction);

  for (const { faction, from } of lifted) {
    const { among, fallback } = refugesOf(game, faction, from);
    tokens.set(faction, from);
    if (fallback === undefined) continue;
    const who = factionRef(faction);
    const { value, at } = game.choose({
      key: ['retreat', who],
      title: say('choice.retreat', { who }),
      by: faction,
      among: placeOptions(among),
      fallback,
      quiet: true,
    });
    tokens.set(faction, value);
    game.emit('retreated', { ...whoAndWhere(faction, value), from: placeRef(from) }, { cause: at });
  }
}
