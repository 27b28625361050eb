import { lazily } from '../model/once.ts';
import type { RegionShape } from '../model/scene.ts';
import { clockwise, cornersOf, insetOf, outlineOf, shifted } from './geometry.ts';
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

/** Gives path data round shapes, at any depth inside their border. Hexes that touch have one border. */
export function borderOf(shapes: readonly RegionShape[]): (depth: number) => string {
  const loops = outlineOf(shapes.filter((shape) => shape.kind === 'hex'));
  const insets = lazily(() => loops.map(insetOf));
  const others = shapes.filter((shape) => shape.kind !== 'hex');
  return (depth) =>
    trace(depth === 0 ? loops : insets().map((inset) => inset(depth)), true) +
    others.map((shape) => shapeData(shape, depth)).join('');
}
