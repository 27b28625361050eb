import { HEX_RADIUS, HEX_WIDTH } from '../boards/hex.ts';
import type { Point, RegionShape } from '../model/scene.ts';

export interface Bounds {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type HexShape = Extract<RegionShape, { kind: 'hex' }>;

export const shifted = ({ x, y }: Point, across: number, down: number): Point => ({ x: x + across, y: y + down });
/** `Math.hypot` takes many times as long. */
export const distance = (a: Point, b: Point): number => Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
export const bearing = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);
export const along = (from: Point, angle: number, length: number): Point =>
  shifted(from, Math.cos(angle) * length, Math.sin(angle) * length);
export const between = (a: Point, b: Point, part = 0.5): Point => shifted(a, (b.x - a.x) * part, (b.y - a.y) * part);

/** The same for two points that differ only by rounding. */
export const spot = ({ x, y }: Point): number => Math.round(x + 0.123) * 1e6 + Math.round(y + 0.123);

export const pairs = <T>(items: readonly T[]): [T, T][] =>
  items.slice(1).map((item, index) => [items[index] as T, item]);

export const ORIGIN: Point = { x: 0, y: 0 };

export const SIDES = [0, 1, 2, 3, 4, 5];

const sixRound = (first: number, radius: number): Point[] =>
  SIDES.map((index) => along(ORIGIN, ((first + index * 60) * Math.PI) / 180, radius));
const FLAT = { corners: sixRound(0, HEX_RADIUS), beyond: sixRound(30, HEX_WIDTH) };
const POINTY = { corners: sixRound(30, HEX_RADIUS), beyond: sixRound(60, HEX_WIDTH) };

/** The spot of the centre of the hex beyond a side. Each side starts at the corner of the same index. */
export function spotBeyond({ centre, pointy }: HexShape, side: number): number {
  const { x, y } = (pointy ? POINTY : FLAT).beyond[side] ?? ORIGIN;
  return spot(shifted(centre, x, y));
}

function cornerOf({ centre, pointy }: HexShape, index: number): Point {
  const { x, y } = (pointy ? POINTY : FLAT).corners[index] ?? ORIGIN;
  return shifted(centre, x, y);
}

/** Clockwise, but for a polygon, which is as it was given. A circle has those of the square round it. */
export function cornersOf(shape: RegionShape): readonly Point[] {
  const { centre } = shape;
  if (shape.kind === 'polygon') return shape.points;
  if (shape.kind === 'hex') return SIDES.map((side) => cornerOf(shape, side));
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

/** What lies beyond a side, where it is not the index of another hex. */
const [OPEN, TRACED] = [-1, -2];

/** The borders of hexes taken together: one loop round each group that touches, and one round each hole. */
export function outlineOf(hexes: readonly HexShape[]): Point[][] {
  const indices = new Map<number, number>();
  hexes.forEach(({ centre }, index) => indices.set(spot(centre), index));
  // Six to a hex.
  const sides: number[] = [];
  for (const hex of hexes) for (const side of SIDES) sides.push(indices.get(spotBeyond(hex, side)) ?? OPEN);

  const loops: Point[][] = [];
  for (let start = sides.indexOf(OPEN); start >= 0; start = sides.indexOf(OPEN, start)) {
    const loop: Point[] = [];
    for (let at = start; sides[at] === OPEN;) {
      sides[at] = TRACED;
      const [index, next] = [Math.floor(at / 6), (at + 1) % 6];
      loop.push(cornerOf(hexes[index] as HexShape, next));
      // The border goes on round the same hex, unless a neighbour takes it over at this corner.
      const neighbour = sides[index * 6 + next] ?? OPEN;
      at = neighbour < 0 ? index * 6 + next : neighbour * 6 + ((next + 4) % 6);
    }
    loops.push(loop);
  }
  return loops;
}

/** Gives a loop moved any depth towards its right hand, which for a clockwise one is inwards. */
export function insetOf(loop: readonly Point[]): (depth: number) => Point[] {
  const bearings = loop.map((point, index) => bearing(point, loop[(index + 1) % loop.length] ?? point));
  const mitres = loop.map((point, index) => {
    const [arriving, leaving] = [bearings.at(index - 1) ?? 0, bearings[index] ?? 0];
    const turn = Math.atan2(Math.sin(leaving - arriving), Math.cos(leaving - arriving));
    const way = along(ORIGIN, arriving + turn / 2 + Math.PI / 2, 1);
    return { point, way, slant: Math.max(Math.cos(turn / 2), 0.4) };
  });
  return (depth) =>
    mitres.map(({ point, way, slant }) => shifted(point, way.x * (depth / slant), way.y * (depth / slant)));
}

export function clockwise(loop: readonly Point[]): readonly Point[] {
  let area = 0;
  for (const [a, b] of pairs([...loop, ...loop.slice(0, 1)])) area += a.x * b.y - b.x * a.y;
  return area < 0 ? loop.toReversed() : loop;
}
