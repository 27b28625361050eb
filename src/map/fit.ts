import { onceEach } from '../model/once.ts';
import type { Region, Scene } from '../model/scene.ts';
import type { DrawOptions } from './canvas.ts';
import type { Ground } from './ground-file.ts';
import { plainGround } from './ground.ts';
import { MOST_LEGIBLE } from './labels.ts';
import { countryOf } from './landscape/country.ts';
import { paintLandscape, withProvinces } from './landscape/landscape.ts';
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
 * whole board. Equal grounds are one object. Loose places have no such ground.
 */
export function fitterFor(language: string): (scene: Scene) => FittedScene {
  const symbolFor = typeFinderFor(language);
  const grounds = newMemory<Ground>();
  const typed = onceEach((region: Region) => withSymbol(region, symbolFor(region.type ?? '')));
  function withGround(given: Scene): FittedScene {
    const { landscape, image } = given;
    if (landscape) {
      const present = given.regions.map(({ id, type }) => [id, type && symbolFor(type)] as const);
      const ground = grounds('landscape', [landscape, present], () => paintLandscape(landscape, new Map(present)));
      return { scene: withProvinces(given, landscape), options: { ground, frame: countryOf(landscape).frame } };
    }
    const regions = given.regions.map((region) => (region.type === undefined ? region : typed(region)));
    const scene = { ...given, regions };
    if (image || regions.some(({ shape }) => shape.kind !== 'hex')) return { scene, options: {} };
    const inputs = regions.map(({ shape, ground, faint, type, label }) => [shape, ground, faint, type, type && !label]);
    return { scene, options: { ground: grounds('hexes', inputs, () => plainGround(regions)) } };
  }
  return (given) => {
    const { scene, options } = withGround(given);
    const places = given.landscape?.nodes ?? given.regions.filter(({ place }) => place !== undefined);
    return { scene, options: { ...options, legible: places.length > 0 && places.length <= MOST_LEGIBLE } };
  };
}
