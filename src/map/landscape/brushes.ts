// Scenery is thousands of small shapes, so all of one kind are joined in one path.
import type { Point } from '../../model/scene.ts';
import { distance, pairs } from '../geometry.ts';
import { short, tag, trace, whole, xy, type Attributes } from '../svg.ts';

export type Runs = readonly (readonly Point[])[];

export const path = (d: string, paint: Attributes): string => d && tag('path', { d, ...paint });

export const line = (d: string, stroke: string, width: number, more?: Attributes): string =>
  path(d, { fill: 'none', stroke, 'stroke-width': width, ...more });

/** Round dots, which run together where they overlap. */
export const dots = (points: readonly Point[], colour: string, width: number, more?: Attributes): string =>
  line(trace(points.map((point) => [point, point])), colour, width, { 'stroke-linecap': 'round', ...more });

/** Path data for curves that run from end to end of each run, and near the points between. */
export function curves(runs: Runs): string {
  let data = '';
  for (const run of runs) {
    const points = run.map(whole);
    const [first, second, last] = [points[0], points[1], points.at(-1)];
    if (!first || !second || !last) continue;
    // After a straight first half step, each `t` ends halfway to the next point and is bent by the one before.
    const halves = Array.from(pairs(points), ([a, b]) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }));
    const steps = Array.from(pairs(halves), ([a, b]) => `${b.x - a.x} ${b.y - a.y}`);
    const start = `M${xy(first)}q0 0 ${(second.x - first.x) / 2} ${(second.y - first.y) / 2}`;
    data += `${start}${steps.length > 0 ? `t${steps.join(' ')}` : ''}L${xy(last)}`;
  }
  return data;
}

/** Points at even distances along a run, at least one. */
export function spacedAlong(run: readonly Point[], gap: number): Point[] {
  const legs = Array.from(pairs(run), ([a, b]) => ({ a, b, length: distance(a, b) }));
  const total = legs.reduce((sum, { length }) => sum + length, 0);
  const pitch = total / Math.max(1, Math.round(total / gap));
  const points: Point[] = [];
  let ahead = pitch / 2;
  for (const { a, b, length } of legs) {
    for (; ahead < length; ahead += pitch)
      points.push({ x: a.x + ((b.x - a.x) * ahead) / length, y: a.y + ((b.y - a.y) * ahead) / length });
    ahead -= length;
  }
  return points.length > 0 ? points : run.slice(0, 1);
}

const SIZES = [0.8, 1, 1.2, 1.45];

/** One of a shape's copies. `size` runs from 0 to 1. */
export interface Copy {
  readonly at: Point;
  readonly size: number;
}

/** Gives the path data of many copies of a shape, whose own data is relative throughout and has no arcs. */
export function copier(shape: string): (copies: readonly Copy[]) => string {
  const sized = SIZES.map((scale) =>
    shape
      .replace(/-?[\d.]+/g, (number) => ` ${short(Number(number) * scale)}`)
      .replace(/ +(-)|([a-z]) | ( )/g, '$1$2$3'),
  );
  return (copies) => copies.map(({ at, size }) => `M${xy(at)}${sized[Math.floor(size * SIZES.length)] ?? ''}`).join('');
}
