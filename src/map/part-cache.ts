// A region looks the same on most of a campaign's maps, so its markup is made once and kept.
import { dequal } from 'dequal/lite';
import { Groups } from '../model/groups.ts';
import { onceEach } from '../model/once.ts';
import type { Region } from '../model/scene.ts';
import type { MapContext } from './context.ts';
import { cached, type DrawnMap, type PartsByName } from './drawn-map.ts';

/** How many of a region's latest looks it is compared with. Missing an older one costs only its drawing. */
const RECENT = 6;

const noParts = (): PartsByName => new Map();

const lieAlike = (a: Region, b: Region | undefined): boolean =>
  a === b || (a.ground === b?.ground && a.faint === b?.faint && dequal(a.shape, b?.shape));

/** All that has been drawn with one context. A `name` must tell all that `draw` depends on, besides regions and the context. */
export class PartCache {
  readonly shared = noParts();
  readonly #byRegion = new Map<Region, PartsByName>();
  readonly #looks = new Groups<string, Region>();
  readonly #byLand = new Map<string, { regions: readonly Region[]; cache: PartsByName }>();

  /** For each, the one object that stands for all regions that look like it, whichever round they come from. */
  originals(regions: readonly Region[]): Region[] {
    return regions.map((region) => this.#original(region));
  }

  #original(region: Region): Region {
    if (this.#byRegion.has(region)) return region;
    const looks = this.#looks.of(region.id);
    const known = looks.findLast((look, index) => index >= looks.length - RECENT && dequal(look, region));
    if (known) return known;
    this.#looks.add(region.id, region);
    this.#byRegion.set(region, noParts());
    return region;
  }

  /** For something in one region, which must be one of the `originals`. */
  forRegion(map: DrawnMap, region: Region, name: string, draw: () => void): void {
    cached(map, this.#byRegion.get(region) ?? noParts(), name, draw);
  }

  /** For something that depends on the shapes and grounds of many regions. Only the latest of each name is kept. */
  forLand(map: DrawnMap, regions: readonly Region[], name: string, draw: () => void): void {
    const last = this.#byLand.get(name);
    const isSame =
      last?.regions.length === regions.length && regions.every((each, at) => lieAlike(each, last.regions[at]));
    const cache = isSame ? last.cache : noParts();
    this.#byLand.set(name, { regions, cache });
    cached(map, cache, name, draw);
  }
}

export const partCacheOf = onceEach<MapContext, PartCache>(() => new PartCache());
