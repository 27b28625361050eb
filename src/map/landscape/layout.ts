import { forceCollide, forceLink, forceSimulation, forceX, forceY } from 'd3-force';
import { sum } from '../../model/figures.ts';
import type { LandscapeNode, Point } from '../../model/scene.ts';
import { boundsRound, distance } from '../geometry.ts';
import { untangled } from './untangle.ts';

/** The usual distance between the seats of neighbouring provinces. */
export const PROVINCE = 80;

/** The height to width that suits a phone, when names must be large, and that suits any screen. */
const [UPRIGHT, SQUARISH] = [1.5, 1.1];
const MOST_UPRIGHT = 40;

interface Body {
  readonly id: string;
  x: number;
  y: number;
}

function centred(points: readonly Point[]): Point[] {
  const { x, y, width, height } = boundsRound(points);
  return points.map((point) => ({ x: point.x - x - width / 2, y: point.y - y - height / 2 }));
}

/** Turns points so that their longest axis runs down the page. */
function upright(points: readonly Point[]): Point[] {
  const moment = (of: (point: Point) => number): number => sum(points.map(of));
  const lean =
    Math.atan2(
      2 * moment(({ x, y }) => x * y),
      moment(({ x, y }) => x * x - y * y),
    ) / 2;
  const [cos, sin] = [Math.cos(Math.PI / 2 - lean), Math.sin(Math.PI / 2 - lean)];
  return centred(points.map(({ x, y }) => ({ x: x * cos - y * sin, y: x * sin + y * cos })));
}

/** Half the width and height of the space that so many seats fill. */
function spaceFor(count: number): Point {
  const ratio = count > MOST_UPRIGHT ? SQUARISH : 1 + (UPRIGHT - 1) * Math.min(count / 30, 1);
  const width = PROVINCE * Math.sqrt((count * 1.12) / ratio);
  return { x: Math.max(width - PROVINCE, 20) / 2, y: Math.max(width * ratio - PROVINCE, 20) / 2 };
}

/** Few turns for many nodes, so that the cost stays in step with their number. */
function simulation(bodies: Body[]) {
  const turns = Math.max(12, Math.min(90, Math.round(1800 / bodies.length)));
  const forces = forceSimulation(bodies)
    .stop()
    .alphaDecay(1 - 0.02 ** (1 / turns));
  return { turns, forces: forces.force('room', forceCollide(PROVINCE * 0.47).iterations(2)) };
}

/** Presses a network into a rounded space, where each node has as much room as any other. */
function pressed(nodes: readonly LandscapeNode[]): Point[] {
  const points = upright(centred(untangled(nodes)));
  const [space, { width, height }] = [spaceFor(nodes.length), boundsRound(points, 1)];
  const bodies = nodes.map(({ id }, index): Body => {
    const { x = 0, y = 0 } = points[index] ?? {};
    return { id, x: (x * 2 * space.x) / width, y: (y * 2 * space.y) / height };
  });
  const links = nodes.flatMap(({ id, links }) =>
    links.flatMap((target) => (id < target ? { source: id, target } : [])),
  );
  const springs = forceLink<Body, (typeof links)[number]>(links).id(({ id }) => id);
  const { forces, turns } = simulation(bodies);
  forces.force('links', springs.distance(PROVINCE * 0.9));
  for (let turn = 0; turn < turns; turn++) {
    forces.tick();
    for (const body of bodies) {
      const beyond = Math.max(1, ((body.x / space.x) ** 6 + (body.y / space.y) ** 6) ** (1 / 6));
      [body.x, body.y] = [body.x / beyond, body.y / beyond];
    }
  }
  return bodies;
}

/** Keeps the club's own arrangement, at a scale at which neighbours meet, and parts only those that crowd. */
function asPinned(nodes: readonly LandscapeNode[]): Point[] {
  const points = centred(nodes.map(({ at }) => at));
  const gapAt = (point: Point): number =>
    points.reduce((least, other) => (other === point ? least : Math.min(least, distance(point, other))), Infinity);
  const gaps = points.slice(0, 100).map(gapAt);
  const usual = gaps.sort((a, b) => a - b)[gaps.length >> 1] ?? 0;
  const { width, height } = boundsRound(points, 1);
  const scale = PROVINCE * Math.min(1 / Math.max(usual, 1), (1.4 * Math.sqrt(nodes.length)) / Math.max(width, height));
  const bodies = points.map(({ x, y }): Body => ({ id: '', x: x * scale, y: y * scale }));
  const { forces, turns } = simulation(bodies);
  forces
    .force(
      'x',
      forceX<Body>(({ x }) => x),
    )
    .force(
      'y',
      forceY<Body>(({ y }) => y),
    );
  forces.tick(turns);
  return bodies;
}

/** Where each node's province grows from, in the order of the nodes. */
export const seatsOf = (nodes: readonly LandscapeNode[]): Point[] =>
  nodes.some(({ pinned }) => pinned) ? asPinned(nodes) : pressed(nodes);
