import { groupBy, runsOf } from '../../model/groups.ts';
import { onceEach } from '../../model/once.ts';
import type { Point } from '../../model/scene.ts';
import { shifted } from '../geometry.ts';
import { symbolOfType, typeLookOf } from '../place-types.ts';
import { tag, TONE, trace } from '../svg.ts';
import { curves, dots, line, path, spacedAlong, type Runs } from './brushes.ts';
import { SCENERY } from './colours.ts';
import type { Country, Province } from './country.ts';
import { COVERS, paintCovers, sampleOf, type Cover, type Planting } from './covers.ts';
import { chanceFrom, stepsFrom, type Cell } from './mesh.ts';
import { paintRivers, riversOf } from './rivers.ts';
import type { Route } from './routes.ts';
import {
  inkedSymbol,
  isNearSeat,
  openBorders,
  openRoutes,
  pointsOf,
  provincesIn,
  SAMPLE_RUN,
  symbolAt,
  type Painter,
  type Present,
} from './scenery.ts';

/** How many of each stand on a cell of the usual size. */
const DENSITY: Partial<Record<Cover, number>> = {
  trees: 1.7,
  pines: 2,
  hills: 0.55,
  peaks: 0.5,
  roofs: 0.7,
  grass: 0.3,
};

/** What does not change from round to round. */
const natureOf = onceEach((country: Country) => {
  const { mesh, owners, borders, routes } = country;
  const rivers = riversOf(country);
  const ridges = borders.filter(({ isBarred }) => isBarred).map(({ points }) => points);
  const peaks = ridges.flatMap((ridge) => spacedAlong(ridge, 5.5));
  // Roads that are yet to come are kept clear too.
  const clear = new Set([
    ...rivers.flat(),
    ...routes.flatMap(({ cells }) => cells),
    ...peaks.map((at) => mesh.cellAt(at)),
  ]);
  return { rivers, ridges, peaks, clear, offshore: stepsFrom(mesh, (cell) => owners.has(cell), 3) };
});

/** Where a province's type says nothing, woods, hills and fields lie in patches that ignore the borders. */
function coverAt(
  { noise }: Country,
  { at, luck }: Cell,
  own: Cover | undefined,
  isTerrain: boolean,
): Cover | undefined {
  if (own && (isTerrain || noise(at, 40, 7) > -0.15)) return own;
  if (noise(at, 85, 8) > 0.22) return noise(at, 260, 9) > 0 ? 'pines' : 'trees';
  if (noise(at, 75, 10) > 0.3) return 'hills';
  return luck < 0.5 ? 'grass' : undefined;
}

function plantingsIn(country: Country, province: Province, symbol: string | undefined): Planting[] {
  const { mesh, owners } = country;
  const look = typeLookOf(symbol);
  const { clear } = natureOf(country);
  return province.cells.flatMap((cell) => {
    const cover = coverAt(country, cell, look?.cover, look?.isTerrain === true);
    const isShore = cell.sides.some(({ beyond }) => !owners.has(beyond));
    if (!cover || clear.has(cell) || (isShore && (cover === 'peaks' || cover === 'hills'))) return [];
    const chance = chanceFrom(cell.luck);
    const astray = (): number => (chance() - 0.5) * mesh.spacing * (isShore ? 0.3 : 0.8);
    const count = Math.floor(
      (DENSITY[cover] ?? 0.6) * Math.min(mesh.spacing / 10, 1.4) * (isShore ? 0.5 : 1) + chance(),
    );
    return Array.from({ length: count }, () => ({
      cover,
      at: shifted(cell.at, astray(), astray()),
      size: chance() * (cover === 'peaks' ? 1 : 0.6),
    })).filter(({ at }) => !isNearSeat(province, at, 20));
  });
}

function paintSea(country: Country): string {
  const d = trace(country.coast, true);
  const { offshore } = natureOf(country);
  const open = country.mesh.cells.filter((cell) => offshore(cell) === 3 && cell.luck < 0.13);
  return (
    line(d, SCENERY.shoal, 27, { 'stroke-opacity': '.3' }) +
    line(d, SCENERY.shoal, 15, { 'stroke-opacity': '.5' }) +
    line(d, SCENERY.shoal, 6) +
    COVERS.waves(open.map(({ at }) => ({ at, size: 0.3 }))) +
    path(d, { fill: SCENERY.meadow })
  );
}

function paintTints(country: Country, present: Present, plantings: readonly Planting[]): string {
  const byColour = groupBy(provincesIn(country, present), ({ node }) => {
    const look = typeLookOf(present.get(node.id));
    return look?.isTerrain && look.ground;
  });
  const tints = Array.from(byColour, ([fill, same]) =>
    path(
      trace(
        same.map(({ outline }) => outline),
        true,
      ),
      { fill },
    ),
  );
  const washed = tag('g', { 'fill-opacity': TONE.tint, opacity: 0.6 }, tints.join(''));
  const woods = plantings.flatMap(({ cover, at }) => (cover === 'trees' || cover === 'pines' ? at : []));
  return washed + dots(woods, SCENERY.wood, 11, { 'stroke-opacity': '.3' });
}

const track = (runs: Runs): string => line(curves(runs), SCENERY.road, 1.1, { 'stroke-dasharray': '3 2.2' });
const highway = (runs: Runs): string => line(curves(runs), SCENERY.road, 2.8) + line(curves(runs), TONE.land, 1.2);
const seaLane = (runs: Runs): string =>
  line(curves(runs), TONE.ink, 1.7, { 'stroke-dasharray': '0 3.6', 'stroke-linecap': 'round' });

/** A route's stretches over land, or else over water. Each runs on to the first cell of the next. */
function stretchesOf(routes: readonly Route[], { owners }: Country, byLand: boolean): Point[][] {
  return routes.flatMap(({ cells }) => {
    const runs = runsOf(cells, ([first = undefined], cell) => (first && owners.has(first)) === owners.has(cell));
    return runs.flatMap((run, index) => {
      if (run.some((cell) => owners.has(cell)) !== byLand) return [];
      return [
        pointsOf(
          byLand ? run : [...(runs[index - 1]?.slice(-1) ?? []), ...run, ...(runs[index + 1]?.slice(0, 1) ?? [])],
        ),
      ];
    });
  });
}

export const paintLand: Painter = (country, present) => {
  const { rivers, ridges, peaks } = natureOf(country);
  const plantings = [...country.provinces.values()].flatMap((each) =>
    plantingsIn(country, each, present.get(each.node.id)),
  );
  const ridge = peaks.map((at, index): Planting => ({
    cover: 'ridge',
    at: shifted(at, index % 2 ? 2 : -2, index % 2 ? 3 : 0),
    size: chanceFrom(index)() * 0.75,
  }));
  const routes = groupBy(openRoutes(country, present), ({ isDirect }) => isDirect);
  const [tracks, highways] = [
    stretchesOf(routes.of(true), country, true),
    stretchesOf(routes.of(false), country, true),
  ];
  const lanes = stretchesOf(routes.of(false), country, false);
  const seats = provincesIn(country, present).map(({ node, seat }) =>
    inkedSymbol(present.get(node.id) ?? symbolOfType(seat.luck < 0.5 ? 'town' : 'village'), symbolAt(seat), 0.8),
  );
  return {
    ground: paintSea(country) + paintTints(country, present, plantings),
    relief: [
      line(trace(openBorders(country, present).map(({ points }) => points)), TONE.ink, 1, { 'stroke-opacity': '.6' }),
      line(trace(country.coast, true), TONE.ink, 1.1),
      paintRivers(rivers, (cell) => country.owners.has(cell)),
      line(trace(ridges), SCENERY.rock, 6, { 'stroke-opacity': '.6' }),
      track(tracks),
      paintCovers([...plantings, ...ridge]),
      highway(highways),
      seaLane(lanes),
      ...seats,
    ].join(''),
    legend: {
      'map.road': tracks.length > 0 && track([SAMPLE_RUN]),
      'map.highway': highways.length > 0 && highway([SAMPLE_RUN]),
      'map.sea-lane': lanes.length > 0 && seaLane([SAMPLE_RUN]),
      'map.barred': ridges.length > 0 && sampleOf('ridge'),
    },
  };
};
