import { byId, known } from '../../model/id.ts';
import type { Feature } from '../feature.ts';
import { draw } from './draw.ts';
import { map } from './keys.ts';
import { panel } from './panels.ts';
import { readBoard } from './read.ts';
import { settingAmong, shownSite } from './sites.ts';
import type { Board } from './types.ts';
import { words } from './words.ts';

/** The set-up's `map`, of hexes, star systems, a network or a picture, with its owners and its drawing. */
export const board: Feature<Board> = {
  keys: { setUp: { map: map.optional() } },
  prepare(setUp) {
    const { tracks, setting: earlier } = setUp.earlier;
    const { places, ...setting } = readBoard(setUp, { ...earlier, tracks });
    return { places, setting: { ...setting, tracks }, state: { sites: new Map(setting.sites) } };
  },
  show: ({ places, state }) => ({
    places: byId(Array.from(places.keys(), (id) => [id, shownSite(known(state.sites, id))])),
  }),
  settingAmong,
  draw,
  pictures: ({ layout }) => (layout.kind === 'places' && layout.image ? [layout.image] : []),
  panel,
  words,
};
