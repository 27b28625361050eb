import { known } from '../../model/id.ts';
import { onceEach } from '../../model/once.ts';
import type { LandscapeNode, Look, Point } from '../../model/scene.ts';
import { distance, shifted } from '../geometry.ts';
import { PROVINCE } from './layout.ts';
import { nth, spread, stepsFrom, type Cell, type Mesh, type Noise } from './mesh.ts';

interface Plan {
  readonly look: Look;
  readonly nodes: readonly LandscapeNode[];
  readonly seats: readonly Point[];
  readonly mesh: Mesh;
  readonly noise: Noise;
}

type Owners = Map<Cell, LandscapeNode>;

/** How far a province reaches where it meets no other, and how ragged that edge is, as parts of `PROVINCE`. */
const REACH: Record<Look, { usual: number; ragged: number }> = {
  land: { usual: 0.66, ragged: 0.2 },
  city: { usual: 0.68, ragged: 0.04 },
  stars: { usual: 0.58, ragged: 0.06 },
};

/** A cell for each node to start from, however closely they crowd. */
function startsOf({ nodes, seats, mesh }: Plan): Owners {
  const starts: Owners = new Map();
  nodes.forEach((node, index) => {
    const near = new Set([mesh.cellAt(nth(seats, index))]);
    for (const cell of near) {
      if (!starts.has(cell) && cell.sides.length > 0) return void starts.set(cell, node);
      for (const { beyond } of cell.sides) near.add(beyond);
    }
  });
  return starts;
}

/** Where a cell seems to lie through a warp that bends the borders, and how far from its start a province may have it. */
const warpOf = onceEach(({ look, noise }: Plan) => {
  const { usual, ragged } = REACH[look];
  const bend = look === 'land' ? 8 : 3;
  return onceEach(({ at }: Cell) => ({
    seen: shifted(at, bend * noise(at, 60, 1), bend * noise(at, 60, 2)),
    reach: PROVINCE * Math.max(usual + ragged * (noise(at, 95, 3) + 0.55 * noise(at, 28, 4)), 0.42),
  }));
});

/** Each cell goes to the start that seems nearest. */
function grow(
  plan: Plan,
  starts: Owners,
  isInland: (cell: Cell) => boolean,
): { owners: Owners; remoteness: (cell: Cell) => number } {
  const warped = warpOf(plan);
  const costs = new Map<Cell, number>();
  const ways = spread(starts.keys(), ({ start, cost }, cell) => {
    const { seen, reach } = warped(cell);
    const away = distance(start.at, seen);
    return (away > reach && !isInland(cell)) || cell.sides.length === 0 ? Infinity : away - cost;
  });
  const owners: Owners = new Map();
  for (const { cell, start, cost } of ways.values()) {
    owners.set(cell, known(starts, start));
    costs.set(cell, cost);
  }
  return { owners, remoteness: (cell) => costs.get(cell) ?? 0 };
}

/** For each node, the first of those that it can reach by links. */
function groupsOf(nodes: readonly LandscapeNode[]): Map<string, string> {
  const links = new Map(nodes.map((node) => [node.id, node.links]));
  const groups = new Map<string, string>();
  for (const { id: first } of nodes) {
    const reached = new Set(groups.has(first) ? [] : [first]);
    for (const id of reached) {
      groups.set(id, first);
      for (const next of known(links, id)) reached.add(next);
    }
  }
  return groups;
}

/** Whether provinces that are not linked are parted at a cell by sea or space. Elsewhere their border is barred. */
function partingFor({ look, nodes, mesh, noise }: Plan, owners: Owners) {
  if (look !== 'land') return () => look === 'stars';
  const groups = groupsOf(nodes);
  const depthOf = stepsFrom(mesh, (cell) => !owners.has(cell), 8);
  return (cell: Cell, a: string, b: string): boolean =>
    groups.get(a) !== groups.get(b) || depthOf(cell) * mesh.spacing < 36 + 34 * noise(cell.at, 150, 5);
}

/** Which province each cell is in. Every node gets one, all in one piece. */
export function growProvinces(plan: Plan): Owners {
  const starts = startsOf(plan);
  // A first growth finds the coast, and a second fills the hollows within it.
  const first = grow(plan, starts, () => false).owners;
  const rim = plan.mesh.cells.filter(({ sides }) => sides.some(({ beyond }) => beyond.sides.length === 0));
  const outside = spread(rim, (_, cell) => (first.has(cell) ? Infinity : 1));
  const { owners, remoteness } = grow(plan, starts, (cell) => !outside.has(cell));
  const isParted = partingFor(plan, owners);
  const isGap = (cell: Cell, own: LandscapeNode): boolean =>
    cell.sides.some(({ beyond }) => {
      const other = owners.get(beyond);
      if (!other || other === own || own.links.includes(other.id)) return false;
      return remoteness(cell) >= remoteness(beyond) && isParted(cell, own.id, other.id);
    });
  const kept = spread(starts.keys(), ({ start }, cell) => {
    const own = known(starts, start);
    return owners.get(cell) === own && !isGap(cell, own) ? 1 : Infinity;
  });
  return new Map(Array.from(kept.values(), ({ cell, start }) => [cell, known(starts, start)]));
}
