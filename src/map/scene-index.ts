import { groupBy, Groups } from '../model/groups.ts';
import { lazily } from '../model/once.ts';
import type { Arrow, Line, Marker, Point, Region, Scene } from '../model/scene.ts';
import { cornersOf, distance, boundsRound, shifted, SIDES, spot, spotBeyond, within, type Bounds } from './geometry.ts';
import { isProvince } from './placement.ts';

const CELL = 120;
/** A hub may have thousands of links, and its neighbourhood shows the nearest. */
const MOST_NEIGHBOURS = 18;
/** From a place to the edge of its neighbourhood, across and down. */
const SIGHT = { x: 114, y: 80 };

/** More than hexes or their edges ever put in a cell. Thousands of pins on one picture can. */
const MOST_IN_A_CELL = 40;

/** Finds what lies in a frame without looking at the rest. */
function gridOf<Item>(items: readonly Item[], pointOf: (item: Item) => Point | undefined): (frame: Bounds) => Item[] {
  const cell = (value: number): number => Math.floor(value / CELL);
  const cells = new Groups<number, { item: Item; point: Point }>();
  for (const item of items) {
    const point = pointOf(item);
    const key = point && spot({ x: cell(point.x), y: cell(point.y) });
    if (point && key !== undefined && cells.of(key).length < MOST_IN_A_CELL) cells.add(key, { item, point });
  }
  return (frame) => {
    const found: Item[] = [];
    for (let x = cell(frame.x); x <= cell(frame.x + frame.width); x++)
      for (let y = cell(frame.y); y <= cell(frame.y + frame.height); y++)
        for (const { item, point } of cells.of(spot({ x, y }))) if (within(frame, point)) found.push(item);
    return found;
  };
}

const widened = (frame: Bounds, by: number): Bounds =>
  boundsRound([frame, shifted(frame, frame.width, frame.height)], by);

/** Each region's links, to the nearest first. */
function linksAmong(lines: readonly Line[], byCentre: ReadonlyMap<number, Region>) {
  const links = new Groups<Region, { to: Region; line: Line; length: number }>();
  const regionAt = (end: Point | undefined) => end && byCentre.get(spot(end));
  for (const line of lines) {
    const [a, b] = [regionAt(line.points[0]), regionAt(line.points.at(-1))];
    if (line.style !== 'link' || !a || !b) continue;
    const length = distance(a.shape.centre, b.shape.centre);
    links.add(a, { to: b, line, length });
    links.add(b, { to: a, line, length });
  }
  for (const each of links.values()) each.sort((a, b) => a.length - b.length).splice(MOST_NEIGHBOURS);
  return links;
}

/** A scene, indexed once so that any small part of it is cheap to cut out. */
export interface SceneIndex {
  regionOf(place: string): Region | undefined;
  /** Those that touch it, are linked to it, or go round the same star. */
  neighbours(region: Region): Region[];
  neighbourhood(region: Region): { scene: Scene; frame: Bounds };
  /** What a faction or side holds or stands in, and what borders on that. */
  heldBy(holder: string): Scene;
}

export function sceneIndexOf(scene: Scene): SceneIndex {
  const lines = scene.lines ?? [];
  const byPlace = new Map(scene.regions.map((region) => [region.place, region]));
  const byCentre = new Map(scene.regions.map((region) => [spot(region.shape.centre), region]));
  const regionsIn = gridOf(scene.regions, ({ shape }) => shape.centre);
  const wallsIn = gridOf(lines, ({ style, points }) => (style === 'link' || style === 'orbit' ? undefined : points[0]));

  const markers = groupBy(scene.markers ?? [], ({ region }) => region);
  const arrows = groupBy(scene.arrows ?? [], ({ through }) => through[0]);
  const orbits = groupBy(lines, ({ style, points: [centre] }) =>
    style === 'orbit' && centre ? byCentre.get(spot(centre)) : undefined,
  );
  const links = linksAmong(lines, byCentre);

  const stars = new Map<Region, Region>();
  for (const [star, rings] of orbits) {
    const { centre } = star.shape;
    const reach = Math.max(...rings.map(({ points }) => distance(centre, points[1] ?? centre))) + 2;
    for (const region of regionsIn(boundsRound([centre], reach)))
      if (distance(centre, region.shape.centre) <= reach) stars.set(region, star);
  }
  const systems = groupBy(stars.keys(), (region) => stars.get(region));

  function neighbours(region: Region): Region[] {
    const { shape } = region;
    const touching = shape.kind === 'hex' ? SIDES.flatMap((side) => byCentre.get(spotBeyond(shape, side)) ?? []) : [];
    const system = systems.get(stars.get(region) ?? region)?.slice(0, MOST_NEIGHBOURS) ?? [];
    const bordering = region.borders?.slice(0, MOST_NEIGHBOURS).flatMap((place) => byPlace.get(place) ?? []) ?? [];
    return [...new Set([...touching, ...bordering, ...system, ...links.of(region).map(({ to }) => to)])].filter(
      (other) => other !== region,
    );
  }

  function only(regions: readonly Region[], frame?: Bounds): Scene {
    const kept = new Set(regions);
    const [own, standing, leaving]: [Set<Line>, Marker[], Arrow[]] = [new Set(), [], []];
    for (const region of kept) {
      for (const orbit of orbits.of(region)) own.add(orbit);
      for (const { to, line } of links.of(region)) if (frame ?? kept.has(to)) own.add(line);
      for (const marker of markers.of(region.id)) standing.push(marker);
      for (const arrow of arrows.of(region.id)) leaving.push(arrow);
    }
    for (const each of frame ? [frame] : regions.map(({ shape }) => boundsRound(cornersOf(shape), 1)))
      for (const wall of wallsIn(each)) own.add(wall);
    return { ...scene, regions: [...kept], lines: [...own], markers: standing, arrows: leaving, captions: [] };
  }

  function neighbourhood(region: Region): { scene: Scene; frame: Bounds } {
    const { shape } = region;
    const sight = (centre: Point): Point[] => [shifted(centre, -SIGHT.x, -SIGHT.y), shifted(centre, SIGHT.x, SIGHT.y)];
    const near = boundsRound(sight(shape.centre));
    if (isProvince(shape)) {
      const frame = widened(near, 32);
      return { scene: only(regionsIn(widened(frame, 60))), frame };
    }
    const others = shape.kind === 'hex' ? [] : neighbours(region);
    if (shape.kind === 'hex') {
      // What lies beyond the frame carries borders on past its edge.
      const reach = widened(near, 36);
      return { scene: only(regionsIn(reach), reach), frame: near };
    }
    const shown = [region, ...others];
    const { x, y, width, height } = boundsRound(
      shown.flatMap((each) => cornersOf(each.shape)),
      42,
    );
    const frame = boundsRound([
      { x, y },
      { x: x + width, y: y + height },
      ...sight({ x: x + width / 2, y: y + height / 2 }),
    ]);
    // Outlines and loose pins are told from what lies round them. A network or a system is told from its links.
    const away = (other: Region): number => distance(other.shape.centre, shape.centre);
    const around = shape.kind === 'polygon' || others.length === 0 ? regionsIn(widened(near, 150)) : [];
    const scenery = around.sort((a, b) => away(a) - away(b)).slice(0, MOST_NEIGHBOURS);
    const isPin = (each: Region): number => Number(each.shape.kind !== 'polygon');
    return { scene: only([...shown, ...scenery].sort((a, b) => isPin(a) - isPin(b))), frame };
  }

  const holdings = lazily(() => {
    const held = new Groups<string, Region>();
    for (const region of scene.regions)
      for (const holder of [region.owner, region.side, ...markers.of(region.id).map(({ faction }) => faction)])
        if (holder) held.add(holder, region);
    return held;
  });
  const heldBy = (holder: string): Scene =>
    only(
      holdings()
        .of(holder)
        .flatMap((region) => [region, ...neighbours(region)]),
    );

  return { regionOf: (place) => byPlace.get(place), neighbours, neighbourhood, heldBy };
}
