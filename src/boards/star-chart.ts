import { sum } from '../model/figures.ts';
import { onceEach } from '../model/once.ts';
import { placeRef } from '../model/phrase.ts';
import { STAR_COLOURS, type Caption, type Line, type Point, type Region, type Scene } from '../model/scene.ts';
import type { StarSystem } from './systems.ts';

const PLANET_RADIUS = 19;
const STAR_RADIUS = 13;
/** Up to this many planets have an orbit each. More share orbits, with this many more on each than on the last. */
const FEW = 6;
/** Between neighbouring planets: room for a ring, and a name below. */
const APART = 92;
/** Beyond the outermost orbit. */
const MARGIN = 36;
const CAPTION_HEIGHT = 26;

interface OrbitPosition {
  readonly orbit: number;
  /** In turns. */
  readonly angle: number;
}

function positionsFor(count: number): OrbitPosition[] {
  if (count <= FEW) {
    const innermost = count === FEW ? 80 : 64;
    return Array.from({ length: count }, (_, index) => ({ orbit: innermost + index * 9, angle: index / count }));
  }
  const positions: OrbitPosition[] = [];
  for (let ring = 1; positions.length < count; ring++) {
    const onRing = Math.min(ring * FEW, count - positions.length);
    for (let index = 0; index < onRing; index++)
      positions.push({ orbit: ring * APART, angle: (index + ring / 2) / onRing });
  }
  return positions;
}

interface SystemCell {
  readonly system: StarSystem;
  readonly positions: readonly OrbitPosition[];
  /** Half its width. */
  readonly reach: number;
}

const widthOf = (cells: readonly SystemCell[]): number => sum(cells.map(({ reach }) => 2 * reach));

/** Rows that make a chart a little taller than it is wide, as a phone is. */
function rowsOf(cells: readonly SystemCell[]): SystemCell[][] {
  const columns = cells.length <= 8 ? 2 : Math.round(Math.sqrt(cells.length * 0.8));
  const rows: SystemCell[][] = [];
  for (let start = 0; start < cells.length; start += columns) rows.push(cells.slice(start, start + columns));
  return rows;
}

function centred(cells: readonly SystemCell[]): (SystemCell & { readonly centre: Point })[] {
  let top = 0;
  return rowsOf(cells).flatMap((row) => {
    const y = top + CAPTION_HEIGHT;
    let left = -widthOf(row) / 2;
    top = y + 2 * Math.max(...row.map(({ reach }) => reach));
    return row.map((cell) => {
      left += 2 * cell.reach;
      return { ...cell, centre: { x: left - cell.reach, y: y + cell.reach } };
    });
  });
}

/** A number that a system's name fixes, so that no two look alike and each looks the same on every page. */
const seedOf = (id: string): number =>
  Array.from(id).reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % 997, 0);

function along({ x, y }: Point, distance: number, turns: number): Point {
  const angle = turns * 2 * Math.PI;
  return { x: Math.round(x + distance * Math.cos(angle)), y: Math.round(y + distance * Math.sin(angle)) };
}

/** What a rule set says of a planet on the chart. */
export type PlanetLook = Omit<Region, 'id' | 'place' | 'shape'>;

const emptyChartOf = onceEach((systems: readonly StarSystem[]): Scene => {
  const cells = systems.map((system) => {
    const positions = positionsFor(system.planets.length);
    return { system, positions, reach: (positions.at(-1)?.orbit ?? 0) + MARGIN };
  });
  const [regions, lines, captions]: [Region[], Line[], Caption[]] = [[], [], []];
  for (const { system, positions, reach, centre } of centred(cells)) {
    const seed = seedOf(system.id);
    // No place's id has a colon.
    regions.push({
      id: `star:${system.id}`,
      shape: { kind: 'circle', centre, radius: STAR_RADIUS },
      ground: STAR_COLOURS[seed % STAR_COLOURS.length],
    });
    captions.push({ at: { x: centre.x, y: centre.y - reach }, text: system.name, size: 'large' });
    for (const orbit of new Set(positions.map((each) => each.orbit)))
      lines.push({ style: 'orbit', points: [centre, along(centre, orbit, 0)] });
    positions.forEach(({ orbit, angle }, index) => {
      const id = system.planets[index] ?? '';
      const position = along(centre, orbit, angle + seed / 997);
      const shape = { kind: 'circle', centre: position, radius: PLANET_RADIUS } as const;
      regions.push({ id, place: id, shape, label: placeRef(id) });
    });
  }
  return { backdrop: 'stars', regions, lines, captions };
});

/** A chart of stars, orbits and planets, laid out by itself. Each planet's region has its place's id. */
export function starChart(systems: readonly StarSystem[], lookOf: (planet: string) => PlanetLook): Scene {
  const chart = emptyChartOf(systems);
  const regions = chart.regions.map((each) => (each.place === undefined ? each : { ...each, ...lookOf(each.place) }));
  return { ...chart, regions };
}
