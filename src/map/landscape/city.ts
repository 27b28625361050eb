import { groupBy } from '../../model/groups.ts';
import { onceEach } from '../../model/once.ts';
import type { Point } from '../../model/scene.ts';
import { along, between, shifted } from '../geometry.ts';
import { typeLookOf } from '../place-types.ts';
import { TONE, trace } from '../svg.ts';
import { curves, dots, line, path, spacedAlong, type Runs } from './brushes.ts';
import { housesOn, withinStreets } from './buildings.ts';
import { SCENERY } from './colours.ts';
import type { Country } from './country.ts';
import { paintCovers, type Planting } from './covers.ts';
import { chanceFrom, cornersAlong, nth, stepsFrom, type Cell } from './mesh.ts';
import {
  inkedSymbol,
  openBorders,
  openRoutes,
  pointsOf,
  provincesIn,
  SAMPLE_RUN,
  symbolAt,
  type Painter,
  type Present,
} from './scenery.ts';

const RIVER = 13;
/** Houses are drawn this much too large and scaled down, since paths are written in whole units. */
const FINE = 3;

/** A river that winds through the whole city. */
const riverOf = onceEach(({ frame, noise }: Country): Point[] => {
  const middle = shifted(frame, frame.width / 2, frame.height / 2);
  const [angle, reach] = [noise(middle, 1, 11) * 3, Math.hypot(frame.width, frame.height)];
  return Array.from({ length: Math.ceil(reach / 15) }, (_, index) => {
    const at = along(middle, angle, index * 30 - reach);
    return along(at, angle + Math.PI / 2, 55 * noise(at, 260, 12) + 10 * noise(at, 80, 13));
  });
});

const blockOf = (cell: Cell, half: number) => withinStreets(cornersAlong(cell.sides), cell.at, half);

function plantingsOn(cell: Cell, cover: Planting['cover'], count: number): Planting[] {
  const chance = chanceFrom(cell.luck);
  return cell.sides
    .slice(0, count)
    .map(({ from }) => ({ cover, at: between(cell.at, from, 0.25 + chance() * 0.4), size: chance() * 0.5 }));
}

/** Fields and copses, which thin out away from the walls. */
const outskirtsOf = onceEach(({ mesh, owners, noise }: Country): string => {
  const away = stepsFrom(mesh, (cell) => owners.has(cell), 3);
  const near = mesh.cells.filter((cell) => away(cell) > 0 && away(cell) + cell.luck * 2 < 4);
  const isWooded = ({ at }: Cell): boolean => noise(at, 110, 8) > 0.3;
  const fields = groupBy(
    near.filter((cell) => !isWooded(cell)),
    ({ luck }) => nth(['#d9c777', '#a9bd7a', '#c4c985'], Math.floor(luck * 30) % 3),
  );
  const crops = Array.from(fields, ([fill, cells]) =>
    path(
      trace(
        cells.map((cell) => blockOf(cell, 0.8)),
        true,
      ),
      { fill, 'fill-opacity': TONE.tint },
    ),
  );
  return crops.join('') + paintCovers(near.flatMap((cell) => (isWooded(cell) ? plantingsOn(cell, 'trees', 4) : [])));
});

/** Each district's blocks: built on, or given over to its terrain. */
function paintBlocks({ provinces, mesh, noise }: Country, present: Present): string {
  const [houses, plantings, greens]: [(readonly Point[])[], Planting[], { cell: Cell; fill: string }[]] = [[], [], []];
  for (const { node, cells, seat } of provinces.values()) {
    const look = typeLookOf(present.get(node.id));
    const open = look?.cover && look.cover !== 'roofs' ? (look.isTerrain ? 0.75 : 0.35) : 0;
    const size = (mesh.spacing / 19) ** 2 * (provinces.size > 40 ? 80 : 58 + 20 * noise(seat.at, 50, 14));
    for (const cell of cells.filter((each) => each !== seat)) {
      if (cell.luck < Math.max(open, 0.04)) {
        greens.push({ cell, fill: look && open ? look.ground : '#9cc47a' });
        plantings.push(...plantingsOn(cell, (open && look?.cover) || 'trees', 3));
      } else houses.push(...housesOn(blockOf(cell, 1.2), size, chanceFrom(cell.luck)));
    }
  }
  const enlarged = houses.map((house) => house.map(({ x, y }) => ({ x: x * FINE, y: y * FINE })));
  const roofs = {
    fill: SCENERY.roof,
    stroke: TONE.ink,
    'stroke-opacity': '.4',
    'stroke-width': 1,
    transform: `scale(${1 / FINE})`,
  };
  const lawns = Array.from(
    groupBy(greens, ({ fill }) => fill),
    ([fill, same]) =>
      path(
        trace(
          same.map(({ cell }) => blockOf(cell, 1.2)),
          true,
        ),
        { fill, 'fill-opacity': TONE.tint },
      ),
  );
  return lawns.join('') + path(trace(enlarged, true), roofs) + paintCovers(plantings);
}

function wall(runs: Runs): string {
  const towers = runs.flatMap((run) => [...run.slice(0, 1), ...spacedAlong(run, 30), ...run.slice(-1)]);
  return (
    line(trace(runs), TONE.land, 5.5) +
    line(trace(runs), TONE.ink, 2.8) +
    dots(towers, TONE.ink, 6.5) +
    dots(towers, TONE.land, 2.2)
  );
}

const street = (runs: Runs, width: number, casing: string): string =>
  line(curves(runs), TONE.ink, width + 1.2, { 'stroke-opacity': casing }) + line(curves(runs), TONE.land, width);

export const paintCity: Painter = (country, present) => {
  const { coast, borders } = country;
  const districts = provincesIn(country, present);
  const routes = groupBy(openRoutes(country, present), ({ isDirect }) => isDirect);
  const runsOf = (isDirect: boolean): Runs => routes.of(isDirect).map(({ cells }) => pointsOf(cells));
  const [streets, highways] = [runsOf(true), runsOf(false)];
  const barred = borders.filter(({ isBarred }) => isBarred).map(({ points }) => points);
  const edges = trace(openBorders(country, present).map(({ points }) => points));
  const river = curves([riverOf(country)]);
  const squares = districts.map(({ seat }) => symbolAt(seat));
  const symbols = districts.map(({ node, seat }) => {
    const symbol = present.get(node.id);
    return symbol
      ? inkedSymbol(symbol, symbolAt(seat), 0.7)
      : dots([symbolAt(seat)], TONE.ink, 6) + dots([symbolAt(seat)], TONE.sea, 3.5);
  });
  return {
    ground: [
      outskirtsOf(country),
      path(trace(coast, true), { fill: TONE.land }),
      paintBlocks(country, present),
      line(edges, TONE.land, 6),
      line(river, TONE.land, RIVER + 5),
      line(river, TONE.ink, RIVER + 1.2, { 'stroke-opacity': '.6' }),
      line(river, TONE.sea, RIVER),
      line(river, SCENERY.river, RIVER, { 'stroke-opacity': '.25' }),
    ].join(''),
    relief: [
      line(edges, TONE.ink, 1, { 'stroke-dasharray': '4 2.5', 'stroke-opacity': '.8' }),
      dots(squares, TONE.ink, 25, { 'stroke-opacity': '.45' }),
      street(streets, 3, '.35'),
      wall([...coast.map((loop) => [...loop, ...loop.slice(0, 1)]), ...barred]),
      street(highways, 2.4, '1'),
      dots(squares, TONE.land, 23.8),
      ...symbols,
    ].join(''),
    legend: {
      'map.street': streets.length > 0 && street([SAMPLE_RUN], 3, '.35'),
      'map.highway': highways.length > 0 && street([SAMPLE_RUN], 2.4, '1'),
      'map.line.wall': wall([SAMPLE_RUN]),
    },
  };
};
