import { hexesWithin } from '../../boards/distance.ts';
import { boardOrder, neighboursOf } from '../../boards/hex.ts';
import { isAmong, PARTS, type Installation } from './nouns.ts';
import type { GameView } from './types.ts';

export const tilesOf = (game: GameView, faction: string): string[] =>
  [...game.placesOf(faction)].sort(boardOrder(game.setting.board));

export const neighboursHeld = (game: GameView, faction: string, tile: string): string[] =>
  neighboursOf(game.setting.board, tile).filter((each) => game.ownerOf(each) === faction);

export const installationsOf = (game: GameView, faction: string): Installation[] =>
  [...game.placesOf(faction)].flatMap((tile) => game.state.installations.get(tile) ?? []);

/** Whether an installation of this kind, or such a part of a hive city, stands there and works. */
export function isWorking(
  standing: Installation | null,
  disabled: readonly Installation[],
  kind: Installation,
): boolean {
  if (standing !== 'hive-city') return standing === kind && !disabled.includes(kind);
  return kind === 'hive-city' ? disabled.length < PARTS.length : isAmong(PARTS, kind) && !disabled.includes(kind);
}

export function works({ state }: GameView, tile: string, kind: Installation): boolean {
  const standing = state.installations.get(tile);
  return standing !== undefined && isWorking(standing, state.thisRound.disabled.get(tile) ?? [], kind);
}

export const countWorking = (game: GameView, faction: string, kind: Installation): number =>
  [...game.placesOf(faction)].filter((tile) => works(game, tile, kind)).length;

/** A faction's tiles, no further than `most` from one, where an installation of these kinds works. */
export function workingNear(game: GameView, faction: string, tile: string, most: number, ...kinds: Installation[]) {
  return hexesWithin(game.setting.board, tile, most).filter(
    (each) => game.ownerOf(each) === faction && kinds.some((kind) => works(game, each, kind)),
  );
}

export function disable({ state }: GameView, tile: string, kind: Installation): void {
  const { disabled } = state.thisRound;
  disabled.set(tile, [...new Set(disabled.get(tile)).add(kind)].sort());
}
