import { Groups } from '../model/groups.ts';
import { lazily } from '../model/once.ts';
import type { Point, RegionShape } from '../model/scene.ts';
import { clockwise, cornersOf, insetOf, outlineOf, pairs, shifted } from './geometry.ts';
import { short, trace, whole, xy } from './svg.ts';

/** How far the ring of a globe's holder stands from it. */
export const RING = 7;

const BOX_CORNER = 7;

function boxData({ centre, width, height }: Extract<RegionShape, { kind: 'box' }>, depth: number): string {
  const radius = short(Math.max(BOX_CORNER - depth, 1));
  const [across, down] = [width, height].map((side) => short(side - 2 * (depth + radius))) as [number, number];
  const turn = (x: number, y: number): string => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  const start = shifted(centre, -across / 2, depth - height / 2);
  return `M${xy(start)}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}z`;
}

function shapeData(shape: RegionShape, depth: number): string {
  if (shape.kind === 'box') return boxData(shape, depth);
  if (shape.kind !== 'circle') return `M0 0${trace([insetOf(clockwise(cornersOf(shape)))(depth)], true)}`;
  const radius = Math.round(Math.max(shape.radius - depth, 1));
  const half = (way: number): string => `a${radius} ${radius} 0 0 1 ${way * radius * 2} 0`;
  return `M${xy(shifted(whole(shape.centre), -radius, 0))}${half(1)}${half(-1)}z`;
}

/** The borders of provinces taken together. Neighbours share the very points of the border between them. */
export function loopsRoundProvinces(outlines: readonly (readonly Point[])[]): Point[][] {
  const steps = new Groups<Point, Point>();
  for (const outline of outlines)
    for (const [from, to] of pairs([...outline, ...outline.slice(0, 1)])) {
      const back = steps.of(to).indexOf(from);
      if (back < 0) steps.add(from, to);
      else steps.get(to)?.splice(back, 1);
    }
  const loops = Array.from(steps.keys(), (start) => {
    const loop: Point[] = [];
    for (let at = steps.get(start)?.pop(); at; at = steps.get(at)?.pop()) loop.push(at);
    return loop;
  });
  return loops.filter((loop) => loop.length > 0);
}

/** Gives path data round shapes, at any depth inside their border. Hexes that touch have one border. */
export function borderOf(shapes: readonly RegionShape[]): (depth: number) => string {
  const loops = outlineOf(shapes.filter((shape) => shape.kind === 'hex'));
  const insets = lazily(() => loops.map(insetOf));
  const others = shapes.filter((shape) => shape.kind !== 'hex');
  return (depth) =>
    trace(depth === 0 ? loops : insets().map((inset) => inset(depth)), true) +
    others.map((shape) => shapeData(shape, depth)).join('');
}
