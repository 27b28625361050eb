import { hexRegion } from '../../boards/hex.ts';
import { layOutNetwork, NETWORK_RADIUS } from '../../boards/network.ts';
import { starChart } from '../../boards/star-chart.ts';
import { type StarSystem } from '../../boards/systems.ts';
import type { Sight } from '../../engine/rule-set.ts';
import { known } from '../../model/id.ts';
import type { Located } from '../../model/node.ts';
import { onceByKey, onceEach, onceEachPair } from '../../model/once.ts';
import { placeRef, say } from '../../model/phrase.ts';
import type { Landscape, Line, Point, Region, RegionShape, Scene } from '../../model/scene.ts';
import { sideShown } from '../sides/sides.ts';
import type { Board, ShownSite, Site } from './types.ts';
import { tellWorth, type BoardTerms } from './worth.ts';

const GROUNDS = ['#6f9fc4', '#c08a5a', '#79a86b', '#b5695c', '#9b8bc0', '#c9b56b', '#69aaa4', '#a9b1ba'];

/** Gives a place's region all that the state says of it, but for its holder. Planets of one type share a colour. */
function dresserFor(terms: BoardTerms): (region: Region, site: ShownSite) => Region {
  const { sites, tracks, layout } = terms.setting;
  // The roundel shows one track throughout: the first that any place is worth.
  const badged = tracks.find(({ id }) => [...sites.values()].some(({ worth }) => worth.get(id)))?.id ?? 'points';
  const types = [...new Set(Array.from(sites.values(), ({ type }) => type?.toLowerCase()))];
  const groundOf = (type: string | undefined) => GROUNDS.at(types.indexOf(type?.toLowerCase()) % GROUNDS.length);
  return (region, site) => {
    const [{ id }, type, badge] = [region, site.type ?? undefined, site.pays[badged]];
    const texts = [site.type, site.benefit, known(sites, id).impassable ? say('holding.impassable') : null];
    return {
      ...region,
      label: layout.kind === 'hexes' && site.name === id ? type : { ...placeRef(id), name: site.name },
      type,
      badge: (typeof badge === 'number' && badge) || undefined,
      details: [...texts.filter((text) => text !== null), ...tellWorth(terms, site)],
      ...(layout.kind === 'systems' && { ground: groundOf(type) }),
    };
  };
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

function placeScene(setting: BoardTerms['setting'], image: Located<string> | undefined): Scene {
  const sites = [...setting.sites.values()];
  const shapeFor = image ? pictureShapes(sites) : networkShapes(setting.sites);
  // A pin may stand within an outline, so it is drawn later.
  const regions = [...sites.filter(({ outline }) => outline), ...sites.filter(({ outline }) => !outline)].map(
    (site): Region => ({
      id: site.id,
      place: site.id,
      shape: shapeFor(site),
      borders: site.outline && site.links,
    }),
  );
  return image ? { image, regions } : { landscape: landscapeOf(setting), regions };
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
function linksAmong(regions: readonly Region[], sites: ReadonlyMap<string, Site>): Line[] {
  const centres = new Map(regions.map(({ id, shape }) => [id, shape.centre]));
  return [...sites.values()].flatMap(({ id, links, beside, outline }) =>
    links
      .filter((other) => id < other && centres.has(id) && centres.has(other))
      .filter((other) => !beside.includes(other) && !meet(outline, known(sites, other).outline))
      .map((other): Line => ({ style: 'link', points: [known(centres, id), known(centres, other)] })),
  );
}

/** A system is left off, with its star and its name, until it has a planet. */
const starChartAmong = (systems: readonly StarSystem[], exists: (place: string) => boolean): Scene =>
  starChart(
    systems.filter(({ planets }) => planets.some(exists)),
    () => ({}),
  );

/** The shapes of the places that exist. Room is kept for those that have yet to appear. */
function bareScene(setting: BoardTerms['setting'], exists: (place: string) => boolean): Scene | undefined {
  const { layout, sites } = setting;
  const isBlank = layout.kind === 'none' || (layout.kind === 'places' && !layout.image && sites.size === 0);
  if (isBlank) return undefined;
  const scene: Scene =
    layout.kind === 'hexes'
      ? { regions: Array.from(layout.hexes.hexes.values(), (hex) => hexRegion(layout.hexes, hex)) }
      : layout.kind === 'systems'
        ? starChartAmong(layout.systems, exists)
        : placeScene(setting, layout.image);
  const regions = scene.regions
    .filter(({ place }) => place === undefined || exists(place))
    .map((region) => (region.borders ? { ...region, borders: region.borders.filter(exists) } : region));
  return { ...scene, regions, lines: [...(scene.lines ?? []), ...linksAmong(regions, sites)] };
}

/** Gives the board as it looks in a state. A place is drawn again only when it has changed. */
function boardUnder(terms: BoardTerms): (state: Sight<Board>['state']) => Scene | undefined {
  const dress = dresserFor(terms);
  const [scenes, looks] = [
    new Map<number, Scene | undefined>(),
    onceEach<object, ReturnType<typeof onceByKey<Region>>>(onceByKey),
  ];
  return (state) => {
    const { places } = state;
    // Places only ever appear, so their number tells which exist.
    const count = Object.keys(places).length;
    if (!scenes.has(count))
      scenes.set(
        count,
        bareScene(terms.setting, (id) => id in places),
      );
    const scene = scenes.get(count);
    function regionFor(bare: Region): Region {
      const site = bare.place === undefined ? undefined : places[bare.place];
      if (!site) return bare;
      const { owner, pays } = site;
      const side = owner ? sideShown(state, owner) : undefined;
      // Each change to a place gives it a new `pays`.
      return looks(pays)(`${count} ${owner} ${side}`, () => ({ ...dress(bare, site), ...(owner && { owner, side }) }));
    }
    return scene && { ...scene, regions: scene.regions.map(regionFor) };
  };
}

const boards = onceEachPair((setting: BoardTerms['setting'], options: BoardTerms['options']) =>
  boardUnder({ setting, options }),
);

export const draw = ({ setting, options, state }: Sight<Board>): Scene | undefined => boards(setting, options)(state);
