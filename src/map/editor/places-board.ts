import { takesAnothersName } from '../../boards/map-changes.ts';
import {
  changeNames,
  copyOf,
  entriesAt,
  hasPlace,
  namesAt,
  namesIn,
  openKeys,
  renamePlace,
  set,
  textAt,
  valueAt,
  type DraftKeys,
  type Value,
} from '../../boards/map-draft.ts';
import { sum } from '../../model/figures.ts';
import { toId } from '../../model/id.ts';
import type { Point, Region } from '../../model/scene.ts';
import { between, boundsRound, distance, pairs, shifted, type Bounds } from '../geometry.ts';
import type { EditedBoard, Stop } from './board.ts';

/** In percent: a place that is added this near to another is that one, tapped again. */
const SAME_SPOT = 2.6;
/** The part of the hundred percent that a map with no picture is first given, which leaves it room to grow. */
const FIRST_SPAN = 60;

export function outlineOf(keys: Value | undefined): Point[] {
  const corners = valueAt(keys, 'outline');
  return (Array.isArray(corners) ? corners : []).flatMap((corner) => {
    const [x = NaN, y = NaN] = namesIn(corner).map(Number);
    return Number.isFinite(x + y) ? [{ x, y }] : [];
  });
}

function positionOf(keys: Value | undefined): Point | undefined {
  const [x = NaN, y = NaN] = ['x', 'y'].map((axis) => parseFloat(textAt(keys, axis)));
  const corners = outlineOf(keys);
  return Number.isFinite(x + y) ? { x, y } : corners.length > 0 ? middleOf(boundsRound(corners)) : undefined;
}

const middleOf = (box: Bounds): Point => between(box, shifted(box, box.width, box.height));

const inFigures = ({ x, y }: Point): string[] =>
  [x, y].map((percent) => String(Math.min(Math.max(Math.round(percent * 10) / 10, 0), 100)));

function encloses(outline: readonly Point[], { x, y }: Point): boolean {
  const crosses = ([a, b]: [Point, Point]): boolean =>
    a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x);
  return [...pairs([...outline, ...outline.slice(0, 1)])].filter(crosses).length % 2 === 1;
}

/** The middle of some points, and how far they lie from it in all. */
function spreadOf(points: readonly Point[]): { middle: Point; spread: number } {
  const middle = middleOf(boundsRound(points));
  return { middle, spread: sum(points.map((point) => distance(point, middle))) };
}

/** Where the places stand as they are drawn. */
export interface Drawn {
  readonly regions: readonly Region[];
  readonly frame: Bounds;
  readonly picture: Bounds | undefined;
}

/** A list of places: on the club's own picture, or laid out by the site. */
export class PlacesBoard implements EditedBoard {
  readonly tools: readonly string[];
  readonly #map: DraftKeys;
  readonly #drawn: Drawn;
  readonly #nameFor: (number: number) => string;

  constructor(map: DraftKeys, drawn: Drawn, nameFor: (number: number) => string) {
    [this.#map, this.#drawn, this.#nameFor] = [map, drawn, nameFor];
    this.tools = ['place', 'move', 'link', ...(drawn.picture ? ['outline'] : [])];
  }

  places(): Map<string, string> {
    return new Map(entriesAt(this.#map, 'places').map(([key]) => [toId(key), key]));
  }

  keysOf(place: string): Value | undefined {
    return valueAt(valueAt(this.#map, 'places'), place);
  }

  #open(place: string): DraftKeys {
    return openKeys(openKeys(this.#map, 'places'), place);
  }

  #drawnAt(point: Point): Region | undefined {
    return this.#drawn.regions.findLast(({ shape }) =>
      shape.kind === 'polygon'
        ? encloses(shape.points, point)
        : shape.kind === 'circle' && distance(shape.centre, point) <= shape.radius + 8,
    );
  }

  placeAt(point: Point): string | undefined {
    const id = this.#drawnAt(point)?.id;
    return id && this.places().has(id) ? id : undefined;
  }

  #seats(): (Stop & { readonly place: string })[] {
    const places = this.places();
    return this.#drawn.regions.flatMap(({ id, shape }) => {
      const label = places.get(id);
      return label === undefined ? [] : { place: id, at: shape.centre, label };
    });
  }

  stopsFor(tool: string): Stop[] | undefined {
    return ['place', 'move', 'outline'].includes(tool) ? undefined : this.#seats();
  }

  /** With no picture the site scales and centres the places, so the scale is told from those that have a position. */
  #measure(): (point: Point) => Point {
    const { frame, picture } = this.#drawn;
    if (picture) return ({ x, y }) => ({ x: (x * 100) / picture.width, y: (y * 100) / picture.height });
    const pinned = this.#seats().flatMap(({ place, at }) => {
      const position = positionOf(this.keysOf(place));
      return position ? { at, position } : [];
    });
    const [drawn, given] = [spreadOf(pinned.map(({ at }) => at)), spreadOf(pinned.map(({ position }) => position))];
    const scale = pinned.length > 1 ? given.spread / drawn.spread : FIRST_SPAN / Math.max(frame.width, frame.height);
    const [from, to] = pinned.length > 0 ? [drawn.middle, given.middle] : [middleOf(frame), { x: 50, y: 50 }];
    return ({ x, y }) => shifted(to, (x - from.x) * scale, (y - from.y) * scale);
  }

  #position(place: string, point: Point): void {
    const [x = '', y = ''] = inFigures(point);
    set(this.#open(place), 'x', x);
    set(this.#open(place), 'y', y);
  }

  /** Otherwise the site would lay all the others out afresh round the first that has a position. */
  #pinTheRest(inPercent: (point: Point) => Point): void {
    for (const { place, at } of this.#drawn.picture ? [] : this.#seats())
      if (!positionOf(this.keysOf(place))) this.#position(place, inPercent(at));
  }

  #add(position: Point): string {
    const listed = entriesAt(this.#map, 'places');
    const there = listed.find(([, keys]) => distance(positionOf(keys) ?? { x: NaN, y: NaN }, position) < SAME_SPOT);
    let number = listed.length + 1;
    while (hasPlace(this.#map, this.#nameFor(number))) number++;
    if (!there) this.#position(this.#nameFor(number), position);
    return toId(there?.[0] ?? this.#nameFor(number));
  }

  #link(a: string, b: string): void {
    const names = (from: string, to: string): boolean =>
      namesAt(this.keysOf(from), 'links').some((name) => toId(name) === to);
    if (!names(a, b) && !names(b, a))
      return set(this.#open(a), 'links', [...namesAt(this.keysOf(a), 'links'), this.places().get(b) ?? b]);
    for (const place of [a, b])
      changeNames(this.keysOf(place), 'links', (name) => ([a, b].includes(toId(name)) ? undefined : name));
  }

  use(tool: string, point: Point, selected: string | undefined): string | undefined {
    const [inPercent, other] = [this.#measure(), this.placeAt(point)];
    if (tool === 'place' || (tool === 'move' && selected)) this.#pinTheRest(inPercent);
    if (tool === 'place') return this.#add(inPercent(point));
    if (selected === undefined) return other;
    if (tool === 'move') this.#position(selected, inPercent(point));
    if (tool === 'link' && other && other !== selected) this.#link(selected, other);
    if (tool === 'outline')
      this.setKey(selected, 'outline', [...outlineOf(this.keysOf(selected)), inPercent(point)].map(inFigures));
    return selected;
  }

  setKey(place: string, key: string, value: Value): void {
    set(this.#open(place), key, value);
  }

  rename(place: string, name: string): string | undefined {
    if (!toId(name) || takesAnothersName(this.#map, place, name)) return undefined;
    renamePlace(this.#map, place, name);
    return toId(name);
  }

  remove(place: string): void {
    renamePlace(this.#map, place, '');
  }

  reshape(key: string, value: string): DraftKeys {
    set(this.#map, key, value);
    return copyOf(this.#map);
  }
}
