import { byId, known } from '../../model/id.ts';
import { onceEach } from '../../model/once.ts';
import type { Board, Layout, ShownSite, Site } from './types.ts';

/** The places next to one, by the board itself or by `links`. Some may have yet to appear. */
export function linkedTo({ sites }: Pick<Board['setting'], 'sites'>, place: string): string[] {
  const { beside, links } = known(sites, place);
  return [...new Set([...beside, ...links])].filter((other) => other !== place);
}

export const shownSite = onceEach(({ name, type, benefit, worth, formulas }: Site): ShownSite => ({
  name,
  type: type ?? null,
  benefit: benefit ?? null,
  pays: Object.freeze(
    byId<number | string>([...worth, ...Array.from(formulas, ([id, { text }]) => [id, text] as const)]),
  ),
}));

type Exists = (place: string) => boolean;

function layoutAmong(layout: Layout, exists: Exists): Layout {
  if (layout.kind !== 'systems') return layout;
  const systems = layout.systems.map((system) => ({ ...system, planets: system.planets.filter(exists) }));
  return { ...layout, systems: systems.filter(({ planets }) => planets.length > 0) };
}

/** A setting with no trace of the places that have yet to appear. */
export function settingAmong<Setting extends Pick<Board['setting'], 'sites' | 'layout'>>(
  setting: Setting,
  exists: Exists,
): Setting {
  const present = [...setting.sites.values()].filter(({ id }) => exists(id));
  if (present.length === setting.sites.size) return setting;
  const sites = present.map((site) => ({
    ...site,
    links: site.links.filter(exists),
    beside: site.beside.filter(exists),
  }));
  return {
    ...setting,
    sites: new Map(sites.map((site) => [site.id, site])),
    layout: layoutAmong(setting.layout, exists),
  };
}
