// Provinces can touch all their neighbours only where links do not cross, so the network is laid out afresh for that.
import { stepsFrom } from '../../boards/network.ts';
import { known } from '../../model/id.ts';
import type { LandscapeNode, Point } from '../../model/scene.ts';
import { chanceFrom, nth } from './mesh.ts';

/** The work grows with the square of the nodes, so a larger network keeps the layout that it came with. */
const MOST_UNTANGLED = 200;
const LINK = 85;
const TURNS = 24;

interface Pair {
  readonly a: number;
  readonly b: number;
  readonly steps: number;
}

function pairsAmong(nodes: readonly LandscapeNode[]): Pair[] {
  const graph = new Map(nodes.map((node) => [node.id, node]));
  const indices = new Map(nodes.map(({ id }, index) => [id, index]));
  return nodes.flatMap(({ id }, a) =>
    Array.from(stepsFrom(graph, id), ([other, steps]) => ({ a, b: known(indices, other), steps })).filter(
      ({ b }) => a < b,
    ),
  );
}

/** Moves each pair in turn towards the distance that its steps call for, by less each time (stress, by descent). */
function settled(nodes: readonly LandscapeNode[], pairs: readonly Pair[], chance: () => number): Point[] {
  // Nodes without links come in rows, and are shaken out of them.
  const points = nodes.map(({ at }) => ({ x: at.x + chance() * LINK, y: at.y + chance() * LINK }));
  for (let turn = 0; turn < TURNS; turn++) {
    const rate = 20 * 0.0025 ** (turn / TURNS);
    for (let left = pairs.length; left > 0; left--) {
      const { a, b, steps } = nth(pairs, Math.floor(chance() * pairs.length));
      const [from, to] = [nth(points, a), nth(points, b)];
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const pull =
        (Math.min(rate / steps ** 2, 1) * (1 - (LINK * steps ** 0.92) / Math.sqrt(dx * dx + dy * dy + 1e-6))) / 2;
      from.x += dx * pull;
      from.y += dy * pull;
      to.x -= dx * pull;
      to.y -= dy * pull;
    }
  }
  return points;
}

function crossingsOf(links: readonly Pair[], points: readonly Point[]): number {
  const sideOf = ({ a, b }: Pair, other: number): number => {
    const [from, to, at] = [nth(points, a), nth(points, b), nth(points, other)];
    return (to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x);
  };
  const parts = (link: Pair, other: Pair): boolean => sideOf(link, other.a) * sideOf(link, other.b) < 0;
  return links.filter((link) => links.some((other) => parts(link, other) && parts(other, link))).length;
}

/** Of a few layouts, the first with the fewest links that cross. */
export function untangled(nodes: readonly LandscapeNode[]): Point[] {
  if (nodes.length > MOST_UNTANGLED) return nodes.map(({ at }) => at);
  const pairs = pairsAmong(nodes);
  const links = pairs.filter(({ steps }) => steps === 1);
  let best = { points: [] as Point[], crossings: Infinity };
  for (let tried = 0; tried < Math.max(1, Math.min(8, Math.floor(180 / nodes.length))) && best.crossings > 0; tried++) {
    const points = settled(nodes, pairs, chanceFrom(tried));
    const crossings = crossingsOf(links, points);
    if (crossings < best.crossings) best = { points, crossings };
  }
  return best.points;
}
