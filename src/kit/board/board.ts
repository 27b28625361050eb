import { byId, known } from '../../model/id.ts';
import { onceEach } from '../../model/once.ts';
import type { Feature, Types } from '../feature.ts';
import { draw } from './draw.ts';
import { map } from './keys.ts';
import { panel } from './panels.ts';
import { readBoard } from './read.ts';
import type { Board, Site } from './types.ts';
import { words } from './words.ts';

/** The places next to one, by the board itself or by `links`. */
export function linkedTo({ sites }: Pick<Board['setting'], 'sites'>, place: string): string[] {
  const { beside, links } = known(sites, place);
  return [...new Set([...beside, ...links])].filter((other) => other !== place);
}

const shownSite = onceEach(({ name, type, benefit, worth, formulas }: Site) => ({
  name,
  type: type ?? null,
  benefit: benefit ?? null,
  pays: Object.freeze(
    byId<number | string>([...worth, ...Array.from(formulas, ([id, { text }]) => [id, text] as const)]),
  ),
}));

/** The set-up's `map`, of hexes, star systems, a network or a picture, with its owners and its drawing. */
export const board: Feature<Board & Types<{ shown: { places: Record<string, object> } }>> = {
  keys: { setUp: { map: map.optional() } },
  prepare(setUp) {
    const { tracks, setting: earlier } = setUp.earlier;
    const { places, ...setting } = readBoard(setUp, { ...earlier, tracks });
    return { places, setting: { ...setting, tracks } };
  },
  show: ({ setting }) => ({ places: byId(Array.from(setting.sites, ([id, site]) => [id, shownSite(site)])) }),
  draw,
  pictures: ({ layout }) => (layout.kind === 'places' && layout.image ? [layout.image] : []),
  panel,
  words,
};
