// A region looks the same on most of a campaign's maps, so it is drawn once and stamped onto each.
import { onceEach } from '../../model/once.ts';
import type { Region } from '../../model/scene.ts';
import type { Drawer } from './drawer.ts';
import type { Inks } from './inks.ts';
import { put, type Layer, type Sheet } from './sheet.ts';

/** Stands for a sheet's prefix. No file that is read can hold it. */
const ANY_PREFIX = '\0';

/** Parts of a sheet, each cut wherever the prefix goes. */
type Stamp = readonly { readonly layer: Layer; readonly key: string; readonly pieces: readonly string[] }[];

/** Regions that are alike share their stamps, whichever round they come from. */
const stampsFor = onceEach<Inks, (region: Region) => Map<string, Stamp>>(() => {
  const byLook = new Map<string, Map<string, Stamp>>();
  return onceEach((region: Region) => {
    const look = JSON.stringify(region);
    const stamps = byLook.get(look) ?? new Map<string, Stamp>();
    byLook.set(look, stamps);
    return stamps;
  });
});

function cut(drawer: Drawer, draw: (drawer: Drawer) => void): Stamp {
  const sheet: Sheet = { ...drawer.sheet, prefix: ANY_PREFIX, layers: new Map() };
  // The other options are in no variant, so they are kept out of reach.
  const { happenings, highlight, unpicked } = drawer.options;
  draw({ ...drawer, sheet, options: { happenings, highlight, unpicked } });
  return [...sheet.layers].flatMap(([layer, parts]) =>
    Array.from(parts, ([key, markup]) => ({ layer, key, pieces: markup.split(ANY_PREFIX) })),
  );
}

/** Has the effect of `draw`. `variant` must tell all that this depends on, besides the region and the inks. */
export function stamp(drawer: Drawer, region: Region, variant: string, draw: (drawer: Drawer) => void): void {
  const { sheet, inks } = drawer;
  const stamps = stampsFor(inks)(region);
  const parts = stamps.get(variant) ?? cut(drawer, draw);
  stamps.set(variant, parts);
  for (const { layer, key, pieces } of parts)
    if (!sheet.layers.get(layer)?.has(key)) put(sheet, layer, key, pieces.join(sheet.prefix));
}
