import { sum } from '../../model/figures.ts';
import { byId, toId } from '../../model/id.ts';
import type { Line, Point, Region, Scene } from '../../model/scene.ts';
import { distance, pairs, type Bounds } from '../geometry.ts';
import { stretched } from '../stretch.ts';
import type { Board } from './board.ts';
import {
  changeNames,
  entriesAt,
  namesAt,
  openKeys,
  set,
  textAt,
  valueAt,
  type DraftKeys,
  type Value,
} from './draft.ts';

/** In percent of the picture. */
const PIN_RADIUS = 2.6;
const LOOSE_IN_A_ROW = 7;

function outlineOf(keys: Value | undefined): Point[] {
  const corners = valueAt(keys, 'outline');
  return (Array.isArray(corners) ? corners : []).flatMap((corner) => {
    const [x = NaN, y = NaN] = namesAt({ corner }, 'corner').map(Number);
    return Number.isFinite(x + y) ? [{ x, y }] : [];
  });
}

function encloses(outline: readonly Point[], { x, y }: Point): boolean {
  const crosses = ([a, b]: [Point, Point]): boolean =>
    a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x);
  return [...pairs([...outline, ...outline.slice(0, 1)])].filter(crosses).length % 2 === 1;
}

/** Places on the club's own picture, or on a blank sheet. */
export class PlacesBoard implements Board {
  readonly brushes = [
    ['place', 'Add a place'],
    ['move', 'Move the selected place'],
    ['outline', 'Outline it, a corner at a time'],
    ['link', 'Link it to another, or unlink it'],
  ] as const;
  readonly #map: DraftKeys;
  readonly #size: Pick<Bounds, 'width' | 'height'>;

  constructor(map: DraftKeys, size: Pick<Bounds, 'width' | 'height'>) {
    this.#map = map;
    this.#size = size;
  }

  places(): Map<string, string> {
    return new Map(entriesAt(this.#map, 'places').map(([key]) => [toId(key), key]));
  }

  keysOf(place: string): Value | undefined {
    return valueAt(valueAt(this.#map, 'places'), place);
  }

  #open(place: string): DraftKeys {
    return openKeys(openKeys(this.#map, 'places'), this.places().get(place) ?? place);
  }

  #inPercent({ x, y }: Point): Point {
    const { frame } = stretched({ regions: [] }, this.#size);
    const percent = (part: number): number => Math.min(Math.max(Math.round(part * 1000) / 10, 0), 100);
    return { x: percent(x / frame.width), y: percent(y / frame.height) };
  }

  /** Places that have no position yet stand in rows along the foot. */
  #regions(): Region[] {
    let loose = 0;
    const inRows = (index: number): Point => ({
      x: (((index % LOOSE_IN_A_ROW) + 0.5) * 100) / LOOSE_IN_A_ROW,
      y: 91 - ((Math.floor(index / LOOSE_IN_A_ROW) * 11) % 88),
    });
    return entriesAt(this.#map, 'places').map(([key, keys]) => {
      const points = outlineOf(keys);
      const mean = (axis: 'x' | 'y'): number =>
        textAt(keys, axis) ? Number(textAt(keys, axis)) : sum(points.map((point) => point[axis])) / points.length;
      const given = { x: mean('x'), y: mean('y') };
      const centre = Number.isFinite(given.x + given.y) ? given : inRows(loose++);
      const shape =
        points.length > 2
          ? ({ kind: 'polygon', centre, points } as const)
          : ({ kind: 'circle', centre, radius: PIN_RADIUS } as const);
      return { id: toId(key), place: toId(key), shape, label: key, owner: toId(textAt(keys, 'owner')) || null };
    });
  }

  placeAt(point: Point): string | undefined {
    const { regions } = this.scene().scene;
    const pin = regions.find(
      ({ shape }) => shape.kind === 'circle' && distance(shape.centre, point) <= shape.radius + 4,
    );
    return (pin ?? regions.findLast(({ shape }) => shape.kind === 'polygon' && encloses(shape.points, point)))?.id;
  }

  #link(a: string, b: string): void {
    const names = (from: string, to: string): boolean =>
      namesAt(this.keysOf(from), 'links').some((name) => toId(name) === to);
    if (!names(a, b) && !names(b, a))
      return set(this.#open(a), 'links', [...namesAt(this.keysOf(a), 'links'), this.places().get(b) ?? b]);
    for (const place of [a, b])
      changeNames(this.keysOf(place), 'links', (name) => ([a, b].includes(toId(name)) ? undefined : name));
  }

  stroke(brush: string, point: Point, selected: string | undefined): string | undefined {
    const { x, y } = this.#inPercent(point);
    const position = (keys: DraftKeys): void => {
      set(keys, 'x', String(x));
      set(keys, 'y', String(y));
    };
    if (brush === 'place') {
      const places = this.places();
      let number = places.size + 1;
      while (places.has(`place-${number}`)) number++;
      position(this.#open(`Place ${number}`));
      return `place-${number}`;
    }
    const other = this.placeAt(point);
    if (selected === undefined) return other;
    if (brush === 'move') position(this.#open(selected));
    if (brush === 'link' && other && other !== selected) this.#link(selected, other);
    const corners = valueAt(this.keysOf(selected), 'outline');
    if (brush === 'outline')
      set(this.#open(selected), 'outline', [...(Array.isArray(corners) ? corners : []), [String(x), String(y)]]);
    return selected;
  }

  #rename(place: string, name: string | undefined): void {
    const kept = entriesAt(this.#map, 'places').flatMap(([key, keys]) => {
      changeNames(keys, 'links', (link) => (toId(link) === place ? name : link));
      const called = toId(key) === place ? name : key;
      return called === undefined ? [] : [[called, keys] as const];
    });
    set(this.#map, 'places', byId(kept));
  }

  setField(place: string, key: string, value: Value): string {
    if (key !== 'name') {
      set(this.#open(place), key, value);
      return place;
    }
    // Taking another place's name would swallow that place.
    if (typeof value !== 'string' || !toId(value) || (toId(value) !== place && this.places().has(toId(value))))
      return place;
    this.#rename(place, value);
    return toId(value);
  }

  remove(place: string): void {
    this.#rename(place, undefined);
  }

  setWhole(key: string, value: string): void {
    set(this.#map, key, value);
  }

  scene(): { scene: Scene; frame: Bounds } {
    const regions = this.#regions();
    const centres = new Map(regions.map(({ id, shape }) => [id, shape.centre]));
    const lines = entriesAt(this.#map, 'places').flatMap(([key, keys]): Line[] => {
      const links = namesAt(keys, 'links').map((link) => [key, link].flatMap((name) => centres.get(toId(name)) ?? []));
      const corners = outlineOf(keys);
      const begun =
        corners.length > 0 && corners.length < 3 ? [{ style: 'link', points: [...corners, ...corners] } as const] : [];
      return [...links.map((points) => ({ style: 'link', points }) as const), ...begun];
    });
    return stretched({ regions, lines }, this.#size);
  }
}
