import { hexRegion, type HexBoard } from '../../boards/hex.ts';
import { layOutNetwork, NETWORK_RADIUS } from '../../boards/network.ts';
import { starChart, type PlanetLook, type StarSystem } from '../../boards/systems.ts';
import type { Sight } from '../../engine/rule-set.ts';
import { known } from '../../model/id.ts';
import type { Located } from '../../model/node.ts';
import { onceByKey, onceEach } from '../../model/once.ts';
import { placeRef } from '../../model/phrase.ts';
import type { Landscape, Line, Point, Region, RegionShape, Scene } from '../../model/scene.ts';
import type { Board, Site } from './types.ts';
import { tellWorth, type BoardTerms } from './worth.ts';

/** The roundel shows one track throughout: the first that any place is worth. */
function looksOf(terms: BoardTerms): (site: Site) => PlanetLook {
  const { sites, tracks } = terms.setting;
  const badged = tracks.find(({ id }) => [...sites.values()].some(({ worth }) => worth.get(id)))?.id ?? 'points';
  return (site) => {
    const texts = [site.type, site.benefit].filter((text) => text !== undefined);
    return {
      type: site.type,
      badge: site.worth.get(badged) || undefined,
      details: [...texts, ...tellWorth(terms, site)],
    };
  };
}

function hexScene(terms: BoardTerms, board: HexBoard): Scene {
  const lookOf = looksOf(terms);
  const regions = Array.from(board.hexes.values(), (hex): Region => {
    const site = known(terms.setting.sites, hex.id);
    const label = site.name === hex.id ? site.type : placeRef(hex.id);
    return { ...hexRegion(board, hex), label, ...lookOf(site) };
  });
  return { regions };
}

const GROUNDS = ['#6f9fc4', '#c08a5a', '#79a86b', '#b5695c', '#9b8bc0', '#c9b56b', '#69aaa4', '#a9b1ba'];

/** Planets of one type share a colour. */
function systemScene(terms: BoardTerms, systems: readonly StarSystem[]): Scene {
  const { sites } = terms.setting;
  const lookOf = looksOf(terms);
  const types = new Map<string | undefined, number>();
  return starChart(systems, (planet) => {
    const site = known(sites, planet);
    const type = site.type?.toLowerCase();
    types.set(type, types.get(type) ?? types.size);
    return { ...lookOf(site), ground: GROUNDS[known(types, type) % GROUNDS.length] };
  });
}

/** The centre of area, which lies better than the mean of the corners where one side has many. */
function middleOf(points: readonly Point[]): Point {
  let [area, x, y] = [0, 0, 0];
  points.forEach((from, index) => {
    const to = points[(index + 1) % points.length] ?? from;
    const cross = from.x * to.y - to.x * from.y;
    [area, x, y] = [area + cross, x + (from.x + to.x) * cross, y + (from.y + to.y) * cross];
  });
  return area === 0 ? (points[0] ?? { x, y }) : { x: x / (3 * area), y: y / (3 * area) };
}

const pinOf = ({ position, outline }: Site): Point | undefined => position ?? (outline && middleOf(outline));

function shapeOf({ outline }: Site, centre: Point, radius: number, scale = 1): RegionShape {
  if (!outline) return { kind: 'circle', centre, radius };
  return { kind: 'polygon', centre, points: outline.map(({ x, y }) => ({ x: x * scale, y: y * scale })) };
}

const PIN_RADIUS = 2.6;
const PINS_IN_A_ROW = 6;

/** Places that have no position on the picture stand in rows along its foot. */
function pictureShapes(sites: readonly Site[]): (site: Site) => RegionShape {
  const loose = new Map(sites.filter((site) => !pinOf(site)).map(({ id }, index) => [id, index]));
  const columns = Math.min(loose.size, Math.max(PINS_IN_A_ROW, Math.ceil(Math.sqrt(loose.size))));
  const rowHeight = Math.min(11, 88 / Math.ceil(loose.size / columns));
  const inRows = (index: number): Point => ({
    x: (((index % columns) + 0.5) * 100) / columns,
    y: 91 - Math.floor(index / columns) * rowHeight,
  });
  return (site) => shapeOf(site, pinOf(site) ?? inRows(known(loose, site.id)), PIN_RADIUS);
}

const networkOf = onceEach((sites: ReadonlyMap<string, Site>) =>
  layOutNetwork(Array.from(sites.values(), (site) => ({ ...site, pin: pinOf(site) }))),
);

function networkShapes(sites: ReadonlyMap<string, Site>): (site: Site) => RegionShape {
  const network = networkOf(sites);
  return (site) => shapeOf(site, known(network.positions, site.id), NETWORK_RADIUS, network.scale);
}

/** Unless it asks for a look, a network of more places than this is plain, which is quicker to draw and to load. */
const MOST_PROVINCES = 200;

/** Outlines that a club has drawn are kept. */
const landscapeOf = onceEach(({ layout, sites }: BoardTerms['setting']): Landscape | undefined => {
  const all = [...sites.values()];
  if (layout.kind !== 'places' || all.some(({ outline }) => outline)) return undefined;
  const look = layout.look ?? (sites.size > MOST_PROVINCES ? 'plain' : 'land');
  const { positions } = networkOf(sites);
  const nodes = all.map(({ id, links, position }) => ({ id, links, at: known(positions, id), pinned: !!position }));
  return look === 'plain' ? undefined : { look, nodes };
});

function placeScene(terms: BoardTerms, image: Located<string> | undefined): Scene {
  const sites = [...terms.setting.sites.values()];
  const [lookOf, shapeFor] = [looksOf(terms), image ? pictureShapes(sites) : networkShapes(terms.setting.sites)];
  // A pin may stand within an outline, so it is drawn later.
  const regions = [...sites.filter(({ outline }) => outline), ...sites.filter(({ outline }) => !outline)].map(
    (site): Region => ({
      id: site.id,
      place: site.id,
      shape: shapeFor(site),
      borders: site.outline && site.links,
      label: placeRef(site.id),
      ...lookOf(site),
    }),
  );
  return image ? { image, regions } : { landscape: landscapeOf(terms.setting), regions };
}

/** In percent: outlines drawn by hand never quite meet. */
const GAP = 2;

/** Whether two outlines reach each other, both across and down. */
function meet(a: readonly Point[] = [], b: readonly Point[] = []): boolean {
  const reaches = (from: readonly Point[], to: readonly Point[], axis: keyof Point) =>
    Math.max(...from.map((point) => point[axis])) + GAP >= Math.min(...to.map((point) => point[axis]));
  return (['x', 'y'] as const).every((axis) => reaches(a, b, axis) && reaches(b, a, axis));
}

/** Outlines that meet, and neighbours on the board, need no line. */
function linksOn({ regions }: Scene, sites: ReadonlyMap<string, Site>): Line[] {
  const centres = new Map(regions.map(({ id, shape }) => [id, shape.centre]));
  return [...sites.values()].flatMap(({ id, links, beside, outline }) =>
    links
      .filter((other) => id < other && !beside.includes(other) && !meet(outline, known(sites, other).outline))
      .map((other): Line => ({ style: 'link', points: [known(centres, id), known(centres, other)] })),
  );
}

function boardScene(terms: BoardTerms): Scene | undefined {
  const { layout, sites } = terms.setting;
  if (layout.kind === 'hexes') return hexScene(terms, layout.hexes);
  if (layout.kind === 'systems') return systemScene(terms, layout.systems);
  return layout.kind === 'places' && (layout.image ?? sites.size > 0) ? placeScene(terms, layout.image) : undefined;
}

/** Gives the board as it looks in a state. It is drawn once, and a place again only for a new owner. */
function boardUnder(terms: BoardTerms): (state: Sight<Board>['state']) => Scene | undefined {
  const { sites, sideOf } = terms.setting;
  const scene = boardScene(terms);
  if (!scene) return () => undefined;
  const lines = [...(scene.lines ?? []), ...linksOn(scene, sites)];
  const looks = scene.regions.map((region) => ({ region, heldBy: onceByKey<Region>() }));
  return ({ places }) => {
    const regions = looks.map(({ region, heldBy }) => {
      const owner = region.place && places[region.place]?.owner;
      return owner ? heldBy(owner, () => ({ ...region, owner, side: sideOf?.get(owner) })) : region;
    });
    return { ...scene, lines, regions };
  };
}

const boards = onceEach((setting: BoardTerms['setting']) =>
  onceEach((options: BoardTerms['options']) => boardUnder({ setting, options })),
);

export const draw = ({ setting, options, state }: Sight<Board>): Scene | undefined => boards(setting)(options)(state);
