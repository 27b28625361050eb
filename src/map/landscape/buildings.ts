import type { Point } from '../../model/scene.ts';
import { between, distance } from '../geometry.ts';
import { nth } from './mesh.ts';

type Plot = readonly Point[];

const sidesOf = (plot: Plot): [Point, Point][] =>
  plot.map((from, index) => [from, nth(plot, (index + 1) % plot.length)]);

const areaOf = (plot: Plot): number =>
  Math.abs(sidesOf(plot).reduce((sum, [a, b]) => sum + a.x * b.y - b.x * a.y, 0)) / 2;

/** The part of a plot where `depth`, which must change evenly across it, is not negative. */
function cut(plot: Plot, depth: (point: Point) => number): Plot {
  return sidesOf(plot).flatMap(([a, b]) => {
    const [from, to] = [depth(a), depth(b)];
    const crossing = from < 0 === to < 0 ? [] : [between(a, b, from / (from - to))];
    return from < 0 ? crossing : [a, ...crossing];
  });
}

/** A block round `middle`, less half a street on every side. */
export function withinStreets(block: Plot, middle: Point, half: number): Plot {
  return sidesOf(block).reduce((plot, [a, b]) => {
    const length = distance(a, b);
    const aside = ({ x, y }: Point): number => ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) / length;
    return length < 2 ? plot : cut(plot, (point) => aside(point) * Math.sign(aside(middle)) - half);
  }, block);
}

/** Halves a plot across its longest side until each part is a house, and leaves a few as yards. */
export function housesOn(plot: Plot, largest: number, chance: () => number): Plot[] {
  const area = areaOf(plot);
  if (area < largest * (0.6 + chance())) return area > 7 && chance() > 0.1 ? [plot] : [];
  const [a, b] = sidesOf(plot).reduce((longest, side) => (distance(...side) > distance(...longest) ? side : longest));
  const at = between(a, b, 0.35 + chance() * 0.3);
  const along = ({ x, y }: Point): number => (x - at.x) * (b.x - a.x) + (y - at.y) * (b.y - a.y);
  return [cut(plot, along), cut(plot, (point) => -along(point))].flatMap((half) => housesOn(half, largest, chance));
}
