import {
  edgeEnds,
  edgeId,
  HEX_RADIUS,
  hexBoard,
  hexId,
  hexShape,
  parseHex,
  rectangle,
  SHIFTS,
  type Cell,
  type Hex,
  type HexBoard,
} from '../../boards/hex.ts';
import {
  changeNames,
  copyOf,
  entriesAt,
  isKeys,
  namesAt,
  openKeys,
  set,
  textAt,
  valueAt,
  type DraftKeys,
  type Value,
} from '../../boards/map-draft.ts';
import { known, toId } from '../../model/id.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Point } from '../../model/scene.ts';
import { between, distance } from '../geometry.ts';
import type { EditedBoard, Stop } from './board.ts';
import { changeEdges, changeReferences, hexFinder, hexIdOf } from './hex-references.ts';

/** How near the middle of an edge a stroke must pass to paint it. */
const EDGE_REACH = 14;
/** The tool `edge.walls` paints walls. */
const EDGE = 'edge.';
const RUB_OUT = `${EDGE}none`;

function sizeOf(map: DraftKeys): Cell | undefined {
  const [column = 0, row = 0] = textAt(map, 'size').match(/\d+/g)?.map(Number) ?? [];
  return column * row > 0 && column * row <= LIMITS.places ? { column, row } : undefined;
}

/** Every hex that is or could be on the board. One of listed hexes can grow by a hex on any side. */
export function gridOf(map: DraftKeys): HexBoard {
  const shift = SHIFTS.find((each) => each === toId(textAt(map, 'shift'))) ?? 'down';
  const size = sizeOf(map);
  if (size) return hexBoard(rectangle(size.column, size.row), shift);
  const listed = entriesAt(map, 'hexes').flatMap(([key]) => parseHex(key) ?? []);
  const near = [{ column: 2, row: 2 }, ...listed].flatMap(({ column, row }) =>
    rectangle(3, 3).map((step) => ({ column: column + step.column - 2, row: row + step.row - 2 })),
  );
  const cells = new Map(near.filter(({ column, row }) => column > 0 && row > 0).map((cell) => [hexId(cell), cell]));
  return hexBoard([...cells.values()], shift);
}

export class HexesBoard implements EditedBoard {
  readonly tools: readonly string[];
  readonly #map: DraftKeys;
  readonly #edges: readonly string[];
  #grid: HexBoard;

  constructor(map: DraftKeys, edges: readonly string[]) {
    [this.#map, this.#edges, this.#grid] = [map, edges, gridOf(map)];
    this.tools = ['add', 'cut', ...edges.map((key) => EDGE + key), ...(edges.length > 0 ? [RUB_OUT] : [])];
  }

  #described(): Map<string | undefined, [key: string, keys: Value | undefined]> {
    return new Map(entriesAt(this.#map, 'hexes').map((entry) => [hexIdOf(entry[0]), entry]));
  }

  places(): Map<string, string> {
    const holes = new Set(namesAt(this.#map, 'holes').map(hexIdOf));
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

  #edgesOf(hex: Hex, places: ReadonlyMap<string, string>): Stop[] {
    return (places.has(hex.id) ? hex.neighbours.filter((id) => places.has(id)) : []).map((id) => ({
      at: between(...edgeEnds(this.#grid, hex, known(this.#grid.hexes, id))),
      label: edgeId(this.#grid, hex.id, id),
    }));
  }

  stopsFor(tool: string): Stop[] {
    const places = this.places();
    return [...this.#grid.hexes.values()].flatMap((hex) =>
      tool.startsWith(EDGE)
        ? this.#edgesOf(hex, places)
        : { at: hexShape(this.#grid, hex).centre, label: places.get(hex.id) ?? hex.id },
    );
  }

  #paintEdge(key: string, hex: Hex, point: Point): void {
    const edge = this.#edgesOf(hex, this.places()).find(({ at }) => distance(at, point) < EDGE_REACH)?.label;
    if (!edge) return;
    // A gate stands in a wall. Without one it would be a bare gap.
    const painted = this.#edges.filter((each) => each === key || (key === 'gates' && each === 'walls'));
    for (const each of this.#edges) {
      let isListed = false;
      changeEdges(this.#map, [each], ([a, b], typed) => {
        if (edgeId(this.#grid, a, b) !== edge) return typed;
        isListed = true;
        return painted.includes(each) ? typed : undefined;
      });
      if (painted.includes(each) && !isListed) set(this.#map, each, [...namesAt(this.#map, each), edge]);
    }
  }

  use(tool: string, point: Point, selected: string | undefined): string | undefined {
    const hex = this.#hexAt(point);
    if (hex && tool.startsWith(EDGE)) this.#paintEdge(tool.slice(EDGE.length), hex, point);
    if (hex && tool === 'cut' && this.places().has(hex.id)) this.remove(hex.id);
    if (hex && tool === 'add') {
      changeNames(this.#map, 'holes', (hole) => (hexIdOf(hole) === hex.id ? undefined : hole));
      if (!this.places().has(hex.id)) openKeys(openKeys(this.#map, 'hexes'), hex.id);
      this.#grid = gridOf(this.#map);
    }
    return selected;
  }

  setKey(place: string, key: string, value: Value): void {
    if ((key === 'name' || key === 'label') && valueAt(this.keysOf(place), key))
      changeReferences(this.#map, this.#edges, (hex) => hex === place, 'by-id');
    const hexes = openKeys(this.#map, 'hexes');
    const typed = this.#described().get(place)?.[0] ?? place;
    const keys = openKeys(hexes, typed);
    set(keys, key, value);
    if (Object.keys(keys).length === 0 && sizeOf(this.#map)) Reflect.deleteProperty(hexes, typed);
    if (Object.keys(hexes).length === 0) set(this.#map, 'hexes', undefined);
  }

  rename(place: string, name: string): string | undefined {
    const holder = hexFinder(this.#map)(name);
    if (holder && holder !== place && this.places().has(holder)) return undefined;
    this.setKey(place, 'name', name);
    return place;
  }

  #forget(picks: (hex: string) => boolean): void {
    changeReferences(this.#map, this.#edges, picks, 'forget');
    const hexes = valueAt(this.#map, 'hexes');
    for (const [id, [key]] of this.#described())
      if (id && picks(id) && isKeys(hexes)) Reflect.deleteProperty(hexes, key);
  }

  remove(place: string): void {
    this.#forget((hex) => hex === place);
    if (sizeOf(this.#map)) set(this.#map, 'holes', [...namesAt(this.#map, 'holes'), place]);
  }

  reshape(key: string, value: string): DraftKeys {
    const [map, described] = [this.#map, this.#described()];
    if (key === 'size' && !value)
      for (const id of this.places().keys()) openKeys(openKeys(map, 'hexes'), described.get(id)?.[0] ?? id);
    set(map, key, key === 'shift' && value === 'down' ? undefined : value);
    const whole = copyOf(map);
    // A size that cannot be read is a fault to report, and no reason to drop anything.
    if (textAt(map, 'size') && !sizeOf(map)) return whole;
    const { hexes } = (this.#grid = gridOf(map));
    this.#forget((hex) => !hexes.has(hex));
    changeNames(map, 'holes', (hole) => (sizeOf(map) && hexes.has(hexIdOf(hole) ?? '') ? hole : undefined));
    changeEdges(map, this.#edges, ([a, b], typed) => (hexes.get(a)?.neighbours.includes(b) ? typed : undefined));
    return whole;
  }
}
