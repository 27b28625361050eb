import type { DraftKeys, Value } from '../../boards/map-draft.ts';
import type { Point } from '../../model/scene.ts';

/** Somewhere that a tool can be used, for the arrow keys to stop at. */
export interface Stop {
  readonly at: Point;
  readonly label: string;
}

/** A board that is being edited. Its methods change the draft that it was made from. Points are those of its drawing. */
export interface EditedBoard {
  /** Besides `select` and `paint`. */
  readonly tools: readonly string[];
  /** Each place's id, and what to call it. */
  places(): Map<string, string>;
  keysOf(place: string): Value | undefined;
  placeAt(point: Point): string | undefined;
  /** Nothing, for a tool that can be used anywhere. */
  stopsFor(tool: string): Stop[] | undefined;
  /** Uses one of its own tools, and gives the place that is then selected. */
  use(tool: string, point: Point, selected: string | undefined): string | undefined;
  setKey(place: string, key: string, value: Value): void;
  /** Gives the place's id afterwards, or nothing if it cannot have that name. */
  rename(place: string, name: string): string | undefined;
  remove(place: string): void;
  /** Changes a key of the whole map, such as its size. Gives the map as it was before it lost what no longer fits. */
  reshape(key: string, value: string): DraftKeys;
}
