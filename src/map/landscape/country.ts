// A network as provinces. What is worked out here depends on ids and links alone, so it is the same in every round.
import { createNoise2D } from 'simplex-noise';
import { groupBy, runsOf } from '../../model/groups.ts';
import { hashOf } from '../../model/hash.ts';
import { known } from '../../model/id.ts';
import { onceEach } from '../../model/once.ts';
import type { Landscape, LandscapeNode, Look, Point } from '../../model/scene.ts';
import { boundsRound, distance, type Bounds } from '../geometry.ts';
import { PROVINCE, seatsOf } from './layout.ts';
import {
  chanceFrom,
  cornersAlong,
  loopsRound,
  meshOver,
  nth,
  type Cell,
  type Mesh,
  type Noise,
  type Side,
} from './mesh.ts';
import { growProvinces } from './provinces.ts';
import { routesIn, type Route } from './routes.ts';

export interface Province {
  readonly node: LandscapeNode;
  readonly cells: readonly Cell[];
  /** Where its symbol, name and pieces stand. */
  readonly seat: Cell;
  readonly outline: readonly Point[];
}

/** Where two provinces touch. It is barred unless they are linked. */
export interface Border {
  readonly between: readonly [string, string];
  readonly points: readonly Point[];
  readonly isBarred: boolean;
}

export interface Country {
  readonly frame: Bounds;
  readonly mesh: Mesh;
  readonly noise: Noise;
  readonly provinces: ReadonlyMap<string, Province>;
  /** A cell in no province is sea, open country or empty space. */
  readonly owners: ReadonlyMap<Cell, LandscapeNode>;
  readonly coast: readonly (readonly Point[])[];
  readonly borders: readonly Border[];
  /** One for every link. */
  readonly routes: readonly Route[];
}

const SETTINGS: Record<Look, { spacing: number; smoothing: number; margin: number }> = {
  land: { spacing: 10, smoothing: 1, margin: 15 },
  city: { spacing: 19, smoothing: 2, margin: 20 },
  stars: { spacing: 11, smoothing: 4, margin: 8 },
};

/** Two or three provinces are not blown up to fill a screen. */
const LEAST_FRAME = [
  { x: -125, y: -80 },
  { x: 125, y: 80 },
];

/** A larger board is seen from further off, and has coarser cells. */
const spacingFor = (look: Look, count: number): number =>
  Math.min(Math.max(SETTINGS[look].spacing, Math.sqrt(count) * 1.5), PROVINCE / 3.5);

/** A loop cut wherever what lies beyond it changes. */
function stretchesOf(loop: readonly Side[], owners: Country['owners']): Side[][] {
  const beyond = (side: Side | undefined) => side && owners.get(side.beyond);
  const start = Math.max(
    0,
    loop.findIndex((side, index) => beyond(side) !== beyond(loop.at(index - 1))),
  );
  return runsOf([...loop.slice(start), ...loop.slice(0, start)], ([first], side) => beyond(first) === beyond(side));
}

/** Draws each corner towards its two neighbours, but for the ends, where three meet. */
function smooth(stretch: readonly Side[]): void {
  const moved = stretch.slice(1).map(({ from, to }, index) => {
    const before = nth(stretch, index).from;
    return [from, { x: (before.x + 2 * from.x + to.x) / 4, y: (before.y + 2 * from.y + to.y) / 4 }] as const;
  });
  for (const [corner, to] of moved) Object.assign(corner, to);
}

/** Of the cells well inside a province, the nearest to its middle. */
function seatAmong(cells: readonly Cell[], outline: readonly Point[]): Cell {
  const crowding = ({ at }: Cell): number => outline.reduce((sum, corner) => sum + distance(at, corner) ** -2, 0);
  const crowdings = cells.map(crowding);
  return nth(cells, crowdings.indexOf(Math.min(...crowdings)));
}

export const countryOf = onceEach(({ look, nodes }: Landscape): Country => {
  const chance = chanceFrom(hashOf(nodes.map(({ id }) => id).join()));
  const simplex = createNoise2D(chance);
  const noise: Noise = ({ x, y }, size, layer) => simplex(x / size + layer * 37.1, y / size - layer * 11.7);
  const seats = seatsOf(nodes);
  const mesh = meshOver(boundsRound(seats, PROVINCE * 1.3), spacingFor(look, nodes.length), look !== 'city', chance);
  const owners = growProvinces({ look, nodes, seats, mesh, noise });

  const [provinces, borders] = [new Map<string, Province>(), [] as Border[]];
  const loops = Array.from(
    groupBy(owners.keys(), (cell) => owners.get(cell)),
    ([node, cells]) => {
      const own = loopsRound(cells).sort((a, b) => b.length - a.length);
      for (const stretch of own.flatMap((loop) => stretchesOf(loop, owners))) {
        const other = owners.get(nth(stretch, 0).beyond);
        if (other && other.id < node.id) continue;
        for (let pass = other ? -1 : 0; pass < SETTINGS[look].smoothing; pass++) smooth(stretch);
        const points = [nth(stretch, 0).from, ...stretch.map(({ to }) => to)];
        if (other) borders.push({ between: [node.id, other.id], points, isBarred: !node.links.includes(other.id) });
      }
      return { node, cells, outline: cornersAlong(nth(own, 0)) };
    },
  );
  for (const { node, cells, outline } of loops)
    provinces.set(node.id, { node, cells, outline, seat: seatAmong(cells, outline) });

  const coast = loopsRound(owners.keys()).map(cornersAlong);
  const frame = boundsRound([...coast.flat(), ...LEAST_FRAME], SETTINGS[look].margin);
  const routes = routesIn(nodes, (id) => known(provinces, id).seat, owners, borders);
  return { frame, mesh, noise, provinces, owners, coast, borders, routes };
});
