import { Delaunay } from 'd3-delaunay';
import FlatQueue from 'flatqueue';
import { hashOf } from '../../model/hash.ts';
import type { Point } from '../../model/scene.ts';
import { distance, type Bounds } from '../geometry.ts';

/** Where three cells meet. They share the object, so moving it moves all three. */
export interface Corner {
  x: number;
  y: number;
}

export interface Side {
  readonly from: Corner;
  readonly to: Corner;
  readonly beyond: Cell;
}

/** A patch of ground, of which a province has a few dozen. */
export interface Cell {
  readonly at: Point;
  /** In order round it. Those on the rim of the mesh have none. */
  readonly sides: Side[];
  /** From 0 to 1, and its own for good, so that what is drawn on it does not depend on any other. */
  readonly luck: number;
}

export interface Mesh {
  readonly cells: readonly Cell[];
  /** The usual distance between neighbouring cells. */
  readonly spacing: number;
  cellAt(point: Point): Cell;
}

/** Numbers from 0 to 1 that a seed fixes. It is far cheaper to start than `seeded`, and every cell starts one. */
export function chanceFrom(seed: number): () => number {
  let state = hashOf(String(seed));
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** An item that is known to be there. */
export const nth = <Item>(items: ArrayLike<Item>, index: number): Item => items[index] as Item;

/** Voronoi cells round a shaken grid. `even` corners lie amid their three cells, which gives softer shapes. */
export function meshOver(frame: Bounds, spacing: number, even: boolean, chance: () => number): Mesh {
  const cells: Cell[] = [];
  const shaken = (value: number): number => value + (chance() - 0.5) * spacing * 0.8;
  for (let y = frame.y - spacing; y <= frame.y + frame.height + spacing; y += spacing)
    for (let x = frame.x - spacing; x <= frame.x + frame.width + spacing; x += spacing)
      cells.push({ at: { x: shaken(x), y: shaken(y) }, sides: [], luck: chance() });
  // Delaunay sorts its points by their distance from the middle, which takes far longer if they come row by row.
  const mixed = cells.toSorted((a, b) => a.luck - b.luck);
  const delaunay = Delaunay.from(
    mixed,
    ({ at }) => at.x,
    ({ at }) => at.y,
  );
  const { triangles, halfedges, inedges } = delaunay;
  const cellOf = (edge: number): Cell => nth(mixed, nth(triangles, edge));
  const circumcentres = even ? undefined : delaunay.voronoi().circumcenters;
  const corners = Array.from({ length: triangles.length / 3 }, (_, index): Corner => {
    if (circumcentres) return { x: nth(circumcentres, 2 * index), y: nth(circumcentres, 2 * index + 1) };
    const [a, b, c] = [cellOf(3 * index).at, cellOf(3 * index + 1).at, cellOf(3 * index + 2).at];
    return { x: (a.x + b.x + c.x) / 3, y: (a.y + b.y + c.y) / 3 };
  });
  const cornerOf = (edge: number): Corner => nth(corners, Math.floor(edge / 3));

  const rim = new Set(delaunay.hull);
  mixed.forEach(({ sides }, index) => {
    if (rim.has(index)) return;
    let arriving = nth(inedges, index);
    do {
      const leaving = arriving % 3 === 2 ? arriving - 2 : arriving + 1;
      const next = nth(halfedges, leaving);
      sides.push({ from: cornerOf(arriving), to: cornerOf(next), beyond: cellOf(next) });
      arriving = next;
    } while (arriving !== inedges[index]);
  });
  let near = 0;
  return { cells, spacing, cellAt: ({ x, y }) => nth(mixed, (near = delaunay.find(x, y, near))) };
}

/** The cheapest way to a cell. */
export interface Way {
  readonly cell: Cell;
  readonly start: Cell;
  readonly cost: number;
  readonly previous: Way | undefined;
}

/**
 * Spreads from some cells to all that can be reached, cheapest first. A step that costs `Infinity` is not taken. With
 * a `goal` it heads that way and stops there, and then no step should cost much less than its length.
 */
export function spread(starts: Iterable<Cell>, costOf: (from: Way, to: Cell) => number, goal?: Cell): Map<Cell, Way> {
  const ways = new Map<Cell, Way>();
  const queue = new FlatQueue<Way>();
  for (const cell of starts) queue.push({ cell, start: cell, cost: 0, previous: undefined }, 0);
  for (let way = queue.pop(); way; way = queue.pop()) {
    if (ways.has(way.cell)) continue;
    ways.set(way.cell, way);
    if (way.cell === goal) break;
    for (const { beyond: cell } of way.cell.sides) {
      const cost = ways.has(cell) ? Infinity : way.cost + costOf(way, cell);
      if (cost === Infinity) continue;
      const ahead = goal ? 1.5 * distance(cell.at, goal.at) : 0;
      queue.push({ cell, start: way.start, cost, previous: way }, cost + ahead);
    }
  }
  return ways;
}

/** From the end of a way back to its start. */
export function cellsAlong(end: Way | undefined): Cell[] {
  const cells: Cell[] = [];
  for (let way = end; way; way = way.previous) cells.push(way.cell);
  return cells;
}

/** The closed lines round some cells: one for each group that touches, and one for each hole. */
export function loopsRound(cells: Iterable<Cell>): Side[][] {
  const inside = new Set(cells);
  const open = new Map<Corner, Side>();
  for (const { sides } of inside) for (const side of sides) if (!inside.has(side.beyond)) open.set(side.from, side);
  return Array.from(open.values(), (first) => {
    const loop: Side[] = [];
    for (let side: Side | undefined = first; side && open.delete(side.from); side = open.get(side.to)) loop.push(side);
    return loop;
  });
}

export const cornersAlong = (sides: readonly Side[]): Corner[] => sides.map(({ from }) => from);

/** How many steps a cell is from the nearest that passes a test, as far as `most`. */
export function stepsFrom({ cells }: Mesh, test: (cell: Cell) => boolean, most: number): (cell: Cell) => number {
  const edge = cells.filter((cell) => test(cell) && cell.sides.some(({ beyond }) => !test(beyond)));
  const ways = spread(edge, ({ cost }, to) => (cost < most && !test(to) ? 1 : Infinity));
  return (cell) => (test(cell) ? 0 : (ways.get(cell)?.cost ?? Infinity));
}

/** Smooth noise from -1 to 1, whose hills are about `size` wide. Each `layer` is unlike the others. */
export type Noise = (at: Point, size: number, layer: number) => number;
