import { forceCollide, forceLink, forceManyBody, forceSimulation } from 'd3-force';
import { sum } from '../model/figures.ts';
import { known } from '../model/id.ts';
import type { Point } from '../model/scene.ts';

interface NetworkNode {
  readonly id: string;
  /** The ids of its neighbours. Each link is on both of its nodes. */
  readonly links: readonly string[];
  /** Where it must stand, in percent. */
  readonly pin?: Point | undefined;
}

interface Network {
  readonly positions: ReadonlyMap<string, Point>;
  /** The scene's units in one percent. */
  readonly scale: number;
}

export const NETWORK_RADIUS = 17;
/** Between neighbours: room for a name below each. */
const APART = 96;

type Graph = ReadonlyMap<string, NetworkNode>;

interface Body {
  readonly id: string;
  x: number;
  y: number;
  readonly fx?: number;
  readonly fy?: number;
}

/** The steps to every node that can be reached from `start`, nearest first. */
export function stepsFrom(graph: Graph, start: string): Map<string, number> {
  const steps = new Map([[start, 0]]);
  for (const [id, count] of steps)
    for (const next of known(graph, id).links) if (!steps.has(next)) steps.set(next, count + 1);
  return steps;
}

const farthest = (steps: ReadonlyMap<string, number>, counts: (id: string) => boolean = () => true): string =>
  [...steps.keys()].findLast(counts) ?? '';

/** Forces cannot undo a fold, so they start from a map that has none: each axis runs between two far-apart nodes. */
function sketch(graph: Graph, start: string): Body[] {
  const top = farthest(stepsFrom(graph, start));
  const fromTop = stepsFrom(graph, top);
  const bottom = farthest(fromTop);
  const fromBottom = stepsFrom(graph, bottom);
  const isMidway = (id: string) => Math.abs(known(fromTop, id) - known(fromBottom, id)) <= 1;
  const fromLeft = stepsFrom(graph, farthest(stepsFrom(graph, farthest(fromTop, isMidway)), isMidway));
  const fromRight = stepsFrom(graph, farthest(fromLeft, isMidway));
  return Array.from(fromTop, ([id, down], index) => {
    // A little sway, or nodes in a line would stay in it.
    const across = known(fromLeft, id) - known(fromRight, id) + (((index * 3) % 5) - 2) / 8;
    return { id, x: (across * APART) / 2, y: ((down - known(fromBottom, id)) * APART) / 2 };
  });
}

/** Each loose node starts beside the neighbour by which it is nearest to a pin. */
function sketchAroundPins(graph: Graph, pins: ReadonlyMap<string, Point>): Body[] {
  const bodies = new Map<string, Body>(Array.from(pins, ([id, { x, y }]) => [id, { id, x, y, fx: x, fy: y }]));
  for (const { id, x, y } of bodies.values())
    for (const next of known(graph, id).links) {
      const [dx, dy] = [((bodies.size * 3) % 7) - 3, ((bodies.size * 2) % 5) - 2];
      if (!bodies.has(next)) bodies.set(next, { id: next, x: x + dx * 10, y: y + dy * 10 });
    }
  return [...bodies.values()];
}

/** Large networks get fewer turns, so that the cost stays in step with their size. */
function relax(graph: Graph, bodies: Body[]): Body[] {
  if (bodies.length === 1 || bodies.every(({ fx }) => fx !== undefined)) return bodies;
  const links = bodies.flatMap(({ id: source }) =>
    known(graph, source).links.flatMap((target) => (source < target ? [{ source, target }] : [])),
  );
  const turns = Math.max(30, Math.min(120, Math.round(12_000 / bodies.length)));
  const springs = forceLink<Body, (typeof links)[number]>(links).id(({ id }) => id);
  forceSimulation(bodies)
    .stop()
    .alphaDecay(1 - 0.01 ** (1 / turns))
    .force('links', springs.distance(APART * 0.8))
    .force(
      'spread',
      forceManyBody()
        .strength(-200)
        .distanceMax(APART * 3),
    )
    .force('room', forceCollide(APART * 0.45).iterations(2))
    .tick(turns);
  return bodies;
}

interface Island {
  readonly bodies: readonly Body[];
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

function islandOf(bodies: readonly Body[]): Island {
  const [xs, ys] = [bodies.map(({ x }) => x), bodies.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { bodies, left, top, width: Math.max(...xs) - left + APART, height: Math.max(...ys) - top + APART };
}

/** Sets islands out in centred rows, tallest first, to fill about a square below `from`. */
function arrange(islands: readonly Island[], from: Point, least: number): Body[] {
  const area = sum(islands.map(({ width, height }) => width * height));
  const room = Math.max(least, Math.sqrt(area) + APART / 2, ...islands.map(({ width }) => width));
  const rows: { islands: Island[]; width: number; height: number }[] = [];
  for (const island of islands.toSorted((a, b) => b.height - a.height)) {
    const row = rows.at(-1);
    if (row && row.width + island.width <= room) {
      row.islands.push(island);
      row.width += island.width;
    } else rows.push({ islands: [island], width: island.width, height: island.height });
  }
  const placed: Body[] = [];
  let y = from.y;
  for (const row of rows) {
    let x = from.x - (row.width - APART) / 2;
    for (const { bodies, left, top, width } of row.islands) {
      for (const body of bodies) placed.push({ id: body.id, x: body.x - left + x, y: body.y - top + y });
      x += width;
    }
    y += row.height;
  }
  return placed;
}

/** Where each node stands. Pinned nodes stay put, and whatever has no link to one goes below them. */
export function layOutNetwork(nodes: readonly NetworkNode[]): Network {
  const graph = new Map(nodes.map((node) => [node.id, node]));
  const scale = (APART * Math.max(4, 1.3 * Math.sqrt(nodes.length))) / 100;
  const pins = new Map(nodes.flatMap(({ id, pin }) => (pin ? [[id, { x: pin.x * scale, y: pin.y * scale }]] : [])));
  const anchored = relax(graph, sketchAroundPins(graph, pins));

  const seen = new Set(anchored.map(({ id }) => id));
  const islands: Island[] = [];
  for (const { id } of nodes) {
    if (seen.has(id)) continue;
    const bodies = relax(graph, sketch(graph, id));
    for (const body of bodies) seen.add(body.id);
    islands.push(islandOf(bodies));
  }

  const span = anchored.length > 0 ? 100 * scale : 0;
  const foot = Math.max(span, ...anchored.map(({ y }) => y + APART / 2)) + APART / 2;
  const bodies = [...anchored, ...arrange(islands, { x: span / 2, y: foot }, span)];
  return { positions: new Map(bodies.map(({ id, x, y }) => [id, { x: Math.round(x), y: Math.round(y) }])), scale };
}
