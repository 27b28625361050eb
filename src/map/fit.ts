import { onceEach } from '../model/once.ts';
import type { Landscape, Region, Scene } from '../model/scene.ts';
import type { DrawOptions } from './canvas.ts';
import type { Ground } from './ground-file.ts';
import { plainGround } from './ground.ts';
import { MOST_LEGIBLE } from './labels.ts';
import { countryOf } from './landscape/country.ts';
import { asProvince, backdropOf, paintLandscape } from './landscape/landscape.ts';
import { newMemory } from './memory.ts';
import { typeFinderFor, typeLookOf } from './place-types.ts';

/** A scene that is ready to draw. */
export interface FittedScene {
  readonly scene: Scene;
  readonly options: DrawOptions;
}

/** The ground of a hex that is built on, which no holder's colour is taken for. */
const SETTLED = '#d5d3a8';

/** A region whose `type` is now the name of its symbol, which stands wherever its shape has room for one. */
function withSymbol(region: Region, type: string | undefined): Region {
  const look = typeLookOf(type);
  if (!type || !look) return { ...region, type: undefined };
  const { shape, label, ground, symbols = [] } = region;
  if (shape.kind === 'circle') return { terrain: type, ...region, type, ground: ground && look.ground };
  if (shape.kind !== 'hex') return { ...region, type, symbols: [type, ...symbols] };
  // The legend tells what a label that is only the type would.
  const named = {
    ground: look.isTerrain ? look.ground : SETTLED,
    ...region,
    type,
    label: label === region.type ? undefined : label,
  };
  return look.isTerrain ? named : { ...named, symbols: [type, ...symbols] };
}

/**
 * Gives the function that makes scenes ready to draw: it reads types, lays out provinces and paints the ground of a
 * whole board. Equal regions come out as one object, and so do equal grounds. Loose places have no such ground.
 */
export function fitterFor(language: string): (scene: Scene) => FittedScene {
  const symbolFor = typeFinderFor(language);
  const [regionMemory, grounds] = [newMemory<Region>(), newMemory<Ground>()];
  const typed = (region: Region): Region => (region.type ? withSymbol(region, symbolFor(region.type)) : region);

  const fitRegion = onceEach((region: Region) => regionMemory(region.id, region, () => typed(region)));
  const fitRegions = onceEach((given: readonly Region[]) => {
    const regions = given.map(fitRegion);
    if (regions.some(({ shape }) => shape.kind !== 'hex')) return { regions };
    const inputs = regions.map(({ shape, ground, faint, type, label }) => [shape, ground, faint, type, type && !label]);
    return { regions, ground: grounds('hexes', inputs, () => plainGround(regions)) };
  });

  const provinceIn = onceEach((landscape: Landscape) =>
    onceEach((region: Region) => regionMemory(region.id, [landscape, region], () => asProvince(region, landscape))),
  );

  function fitProvinces(scene: Scene, landscape: Landscape): FittedScene {
    const regions = scene.regions.map(provinceIn(landscape));
    const present = regions.map(({ id, type }) => [id, type && symbolFor(type)] as const);
    const ground = grounds('landscape', [landscape, present], () => paintLandscape(landscape, new Map(present)));
    // Its links are now part of the ground.
    const lines = (scene.lines ?? []).filter(({ style }) => style !== 'link');
    return {
      scene: { ...scene, backdrop: backdropOf(landscape), regions, lines },
      options: { ground, frame: countryOf(landscape).frame, legible: landscape.nodes.length <= MOST_LEGIBLE },
    };
  }

  return (scene) => {
    if (scene.landscape) return fitProvinces(scene, scene.landscape);
    const { regions, ground } = fitRegions(scene.regions);
    const places = regions.filter(({ place }) => place !== undefined).length;
    const options = { ground: scene.image ? undefined : ground, legible: places > 0 && places <= MOST_LEGIBLE };
    return { scene: { ...scene, regions }, options };
  };
}
