import { hashOf } from '../../model/hash.ts';
import type { Region } from '../../model/scene.ts';
import { along, shifted, SIDES } from '../geometry.ts';
import { typeLookOf } from '../place-types.ts';
import { tag, TONE } from '../svg.ts';
import { paintCovers, sampleOf, type Planting } from './covers.ts';
import { chanceFrom } from './mesh.ts';

/** A ring of scenery, below the hex's code. Terrain fills the middle too, unless a name stands there. */
function plantingsOn({ id, shape: { centre }, type, label }: Region): Planting[] {
  const { cover, isTerrain } = typeLookOf(type) ?? {};
  if (!cover) return [];
  const chance = chanceFrom(hashOf(id));
  const isWood = cover === 'trees' || cover === 'pines';
  const ring = (isWood ? [-0.7, 0, 0.6, 1.25, 1.9, 2.55, 3.15, 3.85] : [-0.35, 0.75, 1.57, 2.4, 3.5]).map((angle) =>
    along(centre, angle, isWood ? 19 : 17),
  );
  const middle = !isTerrain || label ? [] : isWood ? SIDES.map((side) => along(centre, side * 1.05, 8)) : [centre];
  const astray = (): number => (chance() - 0.5) * 4;
  return [...ring, ...middle].map((at) => ({
    cover,
    at: shifted(at, astray(), astray() + 1),
    size: 0.25 + chance() * 0.5,
  }));
}

/** The scenery of hexes that have a type, and the legend of those that it alone tells. */
export function paintHexes(hexes: readonly Region[]): { relief: string; legend: Map<string, string> } {
  const legend = new Map<string, string>();
  for (const symbol of new Set(hexes.flatMap(({ type }) => type ?? []))) {
    const { cover, isTerrain, ground: fill } = typeLookOf(symbol) ?? {};
    const patch = tag('rect', { x: -14, y: -10, width: 28, height: 20, rx: 3, fill, opacity: TONE.tint });
    if (cover && isTerrain) legend.set(symbol, patch + sampleOf(cover));
  }
  return { relief: paintCovers(hexes.flatMap(plantingsOn)), legend };
}
