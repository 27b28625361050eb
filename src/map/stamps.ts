// A region looks the same on most of a campaign's maps, so it is drawn once and stamped onto each.
import { dequal } from 'dequal/lite';
import { Groups } from '../model/groups.ts';
import { onceEach } from '../model/once.ts';
import type { Region } from '../model/scene.ts';
import type { Inks } from './inks.ts';
import { stamp, type Sheet, type Stamps } from './sheet.ts';

/** How many of a region's latest looks it is compared with. Missing an older one costs only its drawing. */
const RECENT = 6;

const noStamps = (): Stamps => new Map();

const lieAlike = (a: Region, b: Region | undefined): boolean =>
  a === b || (a.ground === b?.ground && a.faint === b?.faint && dequal(a.shape, b?.shape));

/** All that has been drawn in one set of inks. A `name` must tell all that `draw` depends on, besides regions and inks. */
export class StampBox {
  readonly stock = noStamps();
  readonly #byRegion = new Map<Region, Stamps>();
  readonly #looks = new Groups<string, Region>();
  readonly #byLand = new Map<string, { regions: readonly Region[]; stamps: Stamps }>();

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
    this.#byRegion.set(region, noStamps());
    return region;
  }

  /** For something in one region, which must be one of the `originals`. */
  stampRegion(sheet: Sheet, region: Region, name: string, draw: () => void): void {
    stamp(sheet, this.#byRegion.get(region) ?? noStamps(), name, draw);
  }

  /** For something that depends on the shapes and grounds of many regions. Only the latest of each name is kept. */
  stampLand(sheet: Sheet, regions: readonly Region[], name: string, draw: () => void): void {
    const last = this.#byLand.get(name);
    const isSame =
      last?.regions.length === regions.length && regions.every((each, at) => lieAlike(each, last.regions[at]));
    const stamps = isSame ? last.stamps : noStamps();
    this.#byLand.set(name, { regions, stamps });
    stamp(sheet, stamps, name, draw);
  }
}

export const stampBoxOf = onceEach<Inks, StampBox>(() => new StampBox());
