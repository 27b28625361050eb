import {
  edgeEnds,
  edgeId,
  HEX_RADIUS,
  hexBoard,
  hexId,
  hexRegion,
  hexShape,
  parseHex,
  rectangle,
  SHIFTS,
  type Cell,
  type Hex,
  type HexBoard,
} from '../../boards/hex.ts';
import { toId } from '../../model/id.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Line, Point, Region, Scene } from '../../model/scene.ts';
import { between, distance } from '../geometry.ts';
import type { Board } from './board.ts';
import {
  changeNames,
  entriesAt,
  isKeys,
  namesAt,
  openKeys,
  set,
  textAt,
  valueAt,
  type DraftKeys,
  type Value,
} from './draft.ts';

/** How near the middle of an edge a stroke must pass to paint it. */
const EDGE_REACH = 13;
const ERASER = 'edge:';

const idOf = (typed: string): string | undefined => {
  const cell = parseHex(typed);
  return cell && hexId(cell);
};

function sizeOf(map: DraftKeys): Cell | undefined {
  const [column = 0, row = 0] = textAt(map, 'size').match(/\d+/g)?.map(Number) ?? [];
  return column * row > 0 && column * row <= LIMITS.places ? { column, row } : undefined;
}

export class HexesBoard implements Board {
  readonly brushes: Board['brushes'];
  readonly #map: DraftKeys;
  readonly #edges: readonly string[];
  /** Every hex that is or could be on the board. */
  #grid: HexBoard;

  constructor(map: DraftKeys, edges: readonly string[]) {
    this.#map = map;
    this.#edges = edges;
    this.#grid = this.#survey();
    const walls = edges.map((key) => [`edge:${key}`, `Paint ${key}`] as const);
    this.brushes = [
      ['add', 'Add hexes'],
      ['remove', 'Cut holes'],
      ...walls,
      ...(walls.length > 0 ? [[ERASER, 'Rub out edges'] as const] : []),
    ];
  }

  #survey(): HexBoard {
    const shift = SHIFTS.find((each) => each === toId(textAt(this.#map, 'shift'))) ?? 'down';
    const size = sizeOf(this.#map);
    if (size) return hexBoard(rectangle(size.column, size.row), shift);
    // A board of listed hexes can grow by one hex on any side.
    const listed = entriesAt(this.#map, 'hexes').flatMap(([key]) => parseHex(key) ?? []);
    const near = [{ column: 2, row: 2 }, ...listed].flatMap(({ column, row }) =>
      rectangle(3, 3).map((step) => ({ column: column + step.column - 2, row: row + step.row - 2 })),
    );
    const cells = new Map(near.filter(({ column, row }) => column > 0 && row > 0).map((cell) => [hexId(cell), cell]));
    return hexBoard([...cells.values()], shift);
  }

  #described(): Map<string | undefined, [key: string, keys: Value | undefined]> {
    return new Map(entriesAt(this.#map, 'hexes').map((entry) => [idOf(entry[0]), entry]));
  }

  places(): Map<string, string> {
    const holes = new Set(namesAt(this.#map, 'holes').map(idOf));
    const [described, sized] = [this.#described(), sizeOf(this.#map)];
    const ids = [...this.#grid.hexes.keys()].filter((id) => !holes.has(id) && (sized ?? described.has(id)));
    return new Map(ids.map((id) => [id, `${id} ${textAt(described.get(id)?.[1], 'name')}`.trim()]));
  }

  keysOf(place: string): Value | undefined {
    return this.#described().get(place)?.[1];
  }

  #hexAt(point: Point): Hex | undefined {
    const away = (hex: Hex): number => distance(hexShape(this.#grid, hex).centre, point);
    return [...this.#grid.hexes.values()].filter((hex) => away(hex) < HEX_RADIUS).sort((a, b) => away(a) - away(b))[0];
  }

  placeAt(point: Point): string | undefined {
    const id = this.#hexAt(point)?.id;
    return id && this.places().has(id) ? id : undefined;
  }

  /** Gives the function that finds a hex by its id, number, name or label. */
  #finder(): (typed: string) => string | undefined {
    const called = [...this.#described()].flatMap(([id, [, keys]]) =>
      ['name', 'label'].map((key) => [toId(textAt(keys, key)), id] as const),
    );
    const names = new Map(called.filter(([name]) => name));
    return (typed) => names.get(toId(typed)) ?? idOf(typed.trim());
  }

  /** Rewrites each listed edge. One that names no pair of hexes, such as "around inner", stays. */
  #changeEdges(change: (ends: [string, string], typed: string, key: string) => string | undefined): void {
    const find = this.#finder();
    for (const key of this.#edges)
      changeNames(this.#map, key, (typed) => {
        for (const { index } of typed.matchAll(/[-–—]/g)) {
          const [a, b] = [find(typed.slice(0, index)), find(typed.slice(index + 1))];
          if (a && b) return change([a, b], typed, key);
        }
        return typed;
      });
  }

  /** Has whatever names these hexes call them by their ids, or else forget them. */
  #refer(places: ReadonlySet<string | undefined>, keep: boolean): void {
    const find = this.#finder();
    this.#changeEdges((ends, typed) =>
      ends.some((end) => places.has(end)) ? (keep ? ends.join('-') : undefined) : typed,
    );
    const change = (typed: string) => (places.has(find(typed)) ? (keep ? find(typed) : undefined) : typed);
    for (const [, keys] of entriesAt(this.#map, 'hexes')) changeNames(keys, 'links', change);
    for (const group of Object.values(this.#map).flatMap((value) => (Array.isArray(value) ? value : [])))
      changeNames(group, 'hexes', change);
  }

  #paintEdge(key: string, point: Point): void {
    const [hex, places] = [this.#hexAt(point), this.places()];
    if (!hex || !places.has(hex.id)) return;
    const other = hex.neighbours.find((id) => {
      const beside = this.#grid.hexes.get(id);
      return beside && places.has(id) && distance(between(...edgeEnds(this.#grid, hex, beside)), point) < EDGE_REACH;
    });
    if (!other) return;
    this.#changeEdges((ends, typed) => (ends.includes(hex.id) && ends.includes(other) ? undefined : typed));
    if (this.#edges.includes(key)) set(this.#map, key, [...namesAt(this.#map, key), edgeId(this.#grid, hex.id, other)]);
  }

  stroke(brush: string, point: Point, selected: string | undefined): string | undefined {
    const id = this.#hexAt(point)?.id;
    if (brush.startsWith(ERASER)) this.#paintEdge(brush.slice(ERASER.length), point);
    if (id && brush === 'remove' && this.places().has(id)) this.remove(id);
    if (id && brush === 'add') {
      changeNames(this.#map, 'holes', (hole) => (idOf(hole) === id ? undefined : hole));
      if (!this.places().has(id)) openKeys(openKeys(this.#map, 'hexes'), id);
      this.#grid = this.#survey();
    }
    return selected;
  }

  setField(place: string, key: string, value: Value): string {
    if ((key === 'name' || key === 'label') && valueAt(this.keysOf(place), key)) this.#refer(new Set([place]), true);
    const hexes = openKeys(this.#map, 'hexes');
    const typed = this.#described().get(place)?.[0] ?? place;
    const keys = openKeys(hexes, typed);
    set(keys, key, value);
    if (Object.keys(keys).length === 0 && sizeOf(this.#map)) Reflect.deleteProperty(hexes, typed);
    if (Object.keys(hexes).length === 0) set(this.#map, 'hexes', undefined);
    return place;
  }

  #forget(places: ReadonlySet<string>): void {
    this.#refer(places, false);
    const hexes = valueAt(this.#map, 'hexes');
    for (const [id, [key]] of this.#described())
      if (id && places.has(id) && isKeys(hexes)) Reflect.deleteProperty(hexes, key);
  }

  remove(place: string): void {
    this.#forget(new Set([place]));
    if (sizeOf(this.#map)) set(this.#map, 'holes', [...namesAt(this.#map, 'holes'), place]);
  }

  setWhole(key: string, value: string): void {
    const before = [...this.places().keys()];
    set(this.#map, key, value);
    // A size that cannot be read is a fault to report, and no reason to drop anything.
    if (key === 'size' && value && !sizeOf(this.#map)) return;
    if (key === 'size' && !value)
      for (const id of before) openKeys(openKeys(this.#map, 'hexes'), this.#described().get(id)?.[0] ?? id);
    this.#grid = this.#survey();
    const { hexes } = this.#grid;
    this.#forget(new Set(before.filter((id) => !hexes.has(id))));
    changeNames(this.#map, 'holes', (hole) => (sizeOf(this.#map) && hexes.has(idOf(hole) ?? '') ? hole : undefined));
    this.#changeEdges(([a, b], typed) => (hexes.get(a)?.neighbours.includes(b) ? typed : undefined));
  }

  /** A map with a fault is drawn plainly, so that the fault can be painted out. */
  #plainly(): Scene {
    const [described, { hexes }] = [this.#described(), this.#grid];
    const regions = [...this.places().keys()].flatMap((id): Region[] => {
      const [hex, keys] = [hexes.get(id), described.get(id)?.[1]];
      const look = { label: textAt(keys, 'name'), owner: toId(textAt(keys, 'owner')) || null };
      return hex ? [{ ...hexRegion(this.#grid, hex), ...look }] : [];
    });
    const lines: Line[] = [];
    this.#changeEdges((ends, typed) => {
      const [a, b] = ends.map((end) => hexes.get(end));
      if (a && b) lines.push({ style: 'border', points: edgeEnds(this.#grid, a, b) });
      return typed;
    });
    return { regions, lines };
  }

  scene(drawn: Scene | undefined): { scene: Scene } {
    const scene = drawn?.regions.every(({ shape }) => shape.kind === 'hex') ? drawn : this.#plainly();
    const places = this.places();
    const holes = [...this.#grid.hexes.values()]
      .filter(({ id }) => !places.has(id))
      .map((hex): Region => ({ id: hex.id, shape: hexShape(this.#grid, hex), faint: true, label: '+' }));
    return { scene: { ...scene, regions: [...holes, ...scene.regions] } };
  }
}
