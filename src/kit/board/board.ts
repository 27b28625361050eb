import { known } from '../../model/id.ts';
import type { Feature } from '../feature.ts';
import { draw } from './draw.ts';
import { map } from './keys.ts';
import { panel } from './panels.ts';
import { readBoard } from './read.ts';
import type { Board } from './types.ts';
import { words } from './words.ts';

/** The places next to one, by the board itself or by `links`. */
export function linkedTo({ sites }: Pick<Board['setting'], 'sites'>, place: string): string[] {
  const { beside, links } = known(sites, place);
  return [...new Set([...beside, ...links])].filter((other) => other !== place);
}

/** The set-up's `map`, of hexes, star systems, a network or a picture, with its owners and its drawing. */
export const board: Feature<Board> = {
  keys: { setUp: { map: map.optional() } },
  prepare(setUp) {
    const { tracks } = setUp.earlier;
    const { places, ...setting } = readBoard(setUp, tracks);
    return { places, setting: { ...setting, tracks } };
  },
  draw,
  pictures: ({ layout }) => (layout.kind === 'places' && layout.image ? [layout.image] : []),
  panel,
  words,
};
