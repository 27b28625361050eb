import { HEX_RADIUS, HEX_WIDTH } from '../../boards/hex.ts';
import type { Point, RegionShape } from '../../model/scene.ts';

export interface Bounds {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type HexShape = Extract<RegionShape, { kind: 'hex' }>;

export const shifted = ({ x, y }: Point, across: number, down: number): Point => ({ x: x + across, y: y + down });
export const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);
export const bearing = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);
export const along = (from: Point, angle: number, length: number): Point =>
  shifted(from, Math.cos(angle) * length, Math.sin(angle) * length);
export const between = (a: Point, b: Point, part = 0.5): Point => shifted(a, (b.x - a.x) * part, (b.y - a.y) * part);

/** The same for two points that differ only by rounding. */
export const spot = (point: Point): number => spotOff(point, ORIGIN);
const spotOff = ({ x, y }: Point, off: Point): number =>
  Math.round(x + off.x + 0.123) * 1e6 + Math.round(y + off.y + 0.123);

export function* pairs<T>(items: readonly T[]): Generator<[T, T]> {
  for (let index = 1; index < items.length; index++) yield [items[index - 1] as T, items[index] as T];
}

export const ORIGIN: Point = { x: 0, y: 0 };

/** A hex round the origin: its corners, and each edge with the centre of the hex beyond it. */
function hexFrom(first: number) {
  const at = (degrees: number, radius: number): Point => along(ORIGIN, (degrees * Math.PI) / 180, radius);
  const edges = Array.from({ length: 6 }, (_, side) => ({
    from: at(first + side * 60, HEX_RADIUS),
    to: at(first + ((side + 1) % 6) * 60, HEX_RADIUS),
    beyond: at(first + 30 + side * 60, HEX_WIDTH),
  }));
  return { edges, corners: edges.map(({ from }) => from) };
}
const [FLAT, POINTY] = [hexFrom(0), hexFrom(30)];

/** The spots of the centres of the six hexes round one. */
export const spotsAround = ({ centre, pointy }: HexShape): number[] =>
  (pointy ? POINTY : FLAT).edges.map(({ beyond }) => spotOff(centre, beyond));

/** Clockwise, but for a polygon, which is as it was given. A circle has those of the square round it. */
export function cornersOf(shape: RegionShape): readonly Point[] {
  const { centre } = shape;
  if (shape.kind === 'polygon') return shape.points;
  if (shape.kind === 'hex') return (shape.pointy ? POINTY : FLAT).corners.map(({ x, y }) => shifted(centre, x, y));
  const [x, y] = shape.kind === 'box' ? [shape.width / 2, shape.height / 2] : [shape.radius, shape.radius];
  return [shifted(centre, -x, -y), shifted(centre, x, -y), shifted(centre, x, y), shifted(centre, -x, y)];
}

/** The box round all the points that have been added. */
export class Extent {
  #left = Infinity;
  #top = Infinity;
  #right = -Infinity;
  #bottom = -Infinity;

  add(points: readonly Point[]): this {
    for (const { x, y } of points) {
      this.#left = Math.min(this.#left, x);
      this.#top = Math.min(this.#top, y);
      this.#right = Math.max(this.#right, x);
      this.#bottom = Math.max(this.#bottom, y);
    }
    return this;
  }

  bounds(margin = 0): Bounds {
    if (this.#left > this.#right) return { x: 0, y: 0, width: 100, height: 100 };
    const [x, y] = [Math.floor(this.#left - margin), Math.floor(this.#top - margin)];
    return { x, y, width: Math.ceil(this.#right + margin) - x, height: Math.ceil(this.#bottom + margin) - y };
  }
}

export const boundsRound = (points: readonly Point[], margin = 0): Bounds => new Extent().add(points).bounds(margin);

export const within = (frame: Bounds, { x, y }: Point): boolean =>
  x >= frame.x && y >= frame.y && x <= frame.x + frame.width && y <= frame.y + frame.height;

/** The borders of hexes taken together: one loop round each group that touches, and one round each hole. */
export function outlineOf(hexes: readonly HexShape[]): Point[][] {
  const inside = new Set(hexes.map(({ centre }) => spot(centre)));
  const next = new Map<number, Point>();
  for (const { centre, pointy } of hexes)
    for (const { from, to, beyond } of (pointy ? POINTY : FLAT).edges)
      if (!inside.has(spotOff(centre, beyond))) next.set(spotOff(centre, from), shifted(centre, to.x, to.y));
  const loops: Point[][] = [];
  for (const start of next.keys()) {
    const loop: Point[] = [];
    for (let from = start, to = next.get(from); to; from = spot(to), to = next.get(from)) {
      next.delete(from);
      loop.push(to);
    }
    loops.push(loop);
  }
  return loops;
}

/** A loop moved towards its right hand, which for a clockwise one is inwards. */
export function inset(loop: readonly Point[], depth: number): Point[] {
  return loop.map((point, index) => {
    const arriving = bearing(loop.at(index - 1) ?? point, point);
    const leaving = bearing(point, loop[(index + 1) % loop.length] ?? point);
    const turn = Math.atan2(Math.sin(leaving - arriving), Math.cos(leaving - arriving));
    return along(point, arriving + turn / 2 + Math.PI / 2, depth / Math.max(Math.cos(turn / 2), 0.4));
  });
}

export function clockwise(loop: readonly Point[]): readonly Point[] {
  let area = 0;
  for (const [a, b] of pairs([...loop, ...loop.slice(0, 1)])) area += a.x * b.y - b.x * a.y;
  return area < 0 ? loop.toReversed() : loop;
}
