import type { Point } from '../../model/scene.ts';
import { between } from '../geometry.ts';
import { curves, line } from './brushes.ts';
import { SCENERY } from './colours.ts';
import type { Country } from './country.ts';
import { cellsAlong, spread, type Cell } from './mesh.ts';
import { isNearSeat } from './scenery.ts';

/** The area that drains to a river's mouth, at the least, and to a point where it is first drawn. */
const [LEAST_BASIN, SPRING] = [4200, 500];

/** Each runs from its spring to the sea or to a greater river. Rain takes the easiest way down, round the ridges. */
export function riversOf({ mesh, owners, noise, provinces }: Country): Cell[][] {
  const isRidge = (from: Cell, to: Cell): boolean => {
    const [a, b] = [owners.get(from), owners.get(to)];
    return a !== undefined && b !== undefined && a !== b && !a.links.includes(b.id);
  };
  const shore = mesh.cells.filter((cell) => !owners.has(cell) && cell.sides.some(({ beyond }) => owners.has(beyond)));
  const ways = spread(shore, ({ cell, cost }, to) => {
    const province = provinces.get(owners.get(to)?.id ?? '');
    if (!province || isRidge(cell, to)) return Infinity;
    // Most shores are made steep, so that a few rivers are long.
    const cliff = cost === 0 && to.luck > 0.06 ? 40 : 0;
    return cliff + 0.3 + 4 * Math.abs(noise(to.at, 70, 6)) + to.luck + (isNearSeat(province, to.at) ? 4 : 0);
  });
  const basins = new Map<Cell, number>();
  const basinOf = (cell: Cell): number => (basins.get(cell) ?? 0) + mesh.spacing ** 2;
  const highestFirst = [...ways.values()].reverse();
  for (const { cell, previous } of highestFirst)
    if (previous) basins.set(previous.cell, (basins.get(previous.cell) ?? 0) + basinOf(cell));

  const wet = new Set<Cell>();
  return highestFirst.flatMap((way) => {
    if (wet.has(way.cell) || basinOf(way.cell) < SPRING || basinOf(way.start) < LEAST_BASIN) return [];
    const course = cellsAlong(way);
    const joins = course.findIndex((cell) => wet.has(cell));
    const river = joins < 0 ? course : course.slice(0, joins + 1);
    if (river.length < 5) return [];
    for (const cell of river) wet.add(cell);
    return [river];
  });
}

/** A river widens as it runs. */
export function paintRivers(rivers: readonly (readonly Cell[])[], isLand: (cell: Cell) => boolean): string {
  const courses = rivers.map((cells) =>
    cells.map(({ at }, index): Point => {
      const [cell, before] = [cells[index], cells[index - 1]];
      return cell && before && !isLand(cell) ? between(before.at, at, 0.75) : at;
    }),
  );
  const lower = (skipped: number) =>
    curves(
      courses.map((points) =>
        points
          .slice(skipped)
          .map((point, index) => (index === 0 && skipped > 0 ? between(point, points[skipped + 1] ?? point) : point)),
      ),
    );
  return [0, 3, 7].map((skipped, index) => line(lower(skipped), SCENERY.river, 1 + index * 0.7)).join('');
}
