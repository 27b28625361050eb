import { known } from '../../model/id.ts';
import { onceEach } from '../../model/once.ts';
import type { Backdrop, Landscape, Look, Region, RegionShape } from '../../model/scene.ts';
import type { Ground } from '../ground-file.ts';
import { typeLookOf } from '../place-types.ts';
import { tag, TONE, trace } from '../svg.ts';
import { drawn } from '../symbols.ts';
import { paintCity } from './city.ts';
import { countryOf, type Province } from './country.ts';
import { paintLand } from './land.ts';
import type { Painter, Present } from './scenery.ts';
import { paintStars } from './stars.ts';

const LOOKS: Record<Look, { readonly paint: Painter; readonly backdrop: Backdrop }> = {
  land: { paint: paintLand, backdrop: 'sea' },
  city: { paint: paintCity, backdrop: 'paper' },
  stars: { paint: paintStars, backdrop: 'stars' },
};

const shapeOf = onceEach(({ seat, outline }: Province): RegionShape => ({
  kind: 'polygon',
  centre: seat.at,
  points: outline,
  province: true,
}));

export function asProvince(region: Region, landscape: Landscape): Region {
  const province = known(countryOf(landscape).provinces, region.id);
  return { ...region, shape: shapeOf(province), borders: province.node.links };
}

export const backdropOf = ({ look }: Landscape): Backdrop => LOOKS[look].backdrop;

export function paintLandscape(landscape: Landscape, present: Present): Ground {
  const country = countryOf(landscape);
  const { ground, relief, legend } = LOOKS[landscape.look].paint(country, present);
  const samples = new Map(Object.entries(legend).flatMap(([message, sample]) => (sample ? [[message, sample]] : [])));
  for (const symbol of present.values()) {
    const look = typeLookOf(symbol);
    if (symbol && look) samples.set(symbol, tag('g', { transform: 'scale(.8)', color: TONE.ink }, drawn(look)));
  }
  const art = new Map([...Object.entries({ ground, relief }), ...samples]);
  const outlines = new Map(landscape.nodes.flatMap(({ id }, index) => (present.has(id) ? [[id, `p${index}`]] : [])));
  for (const [region, id] of outlines)
    art.set(id, tag('path', { d: trace([known(country.provinces, region).outline], true) }));
  return { art, legend: [...samples.keys()], outlines };
}
