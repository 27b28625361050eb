import type { Point, Scene } from '../../model/scene.ts';
import type { Bounds } from '../geometry.ts';
import type { Value } from './draft.ts';

/** A board that is being edited. Its methods change the draft that it was made from. */
export interface Board {
  /** Brushes besides those that paint a field, each with its label. */
  readonly brushes: readonly (readonly [brush: string, label: string])[];
  /** Each place's id, and what to call it. */
  places(): Map<string, string>;
  keysOf(place: string): Value | undefined;
  placeAt(point: Point): string | undefined;
  /** Uses one of its own brushes, and gives the place that is then selected. */
  stroke(brush: string, point: Point, selected: string | undefined): string | undefined;
  /** Gives the place's id afterwards, which a new name may change. */
  setField(place: string, key: string, value: Value): string;
  remove(place: string): void;
  /** Changes a key of the whole map, such as its size. */
  setWhole(key: string, value: string): void;
  /** What to draw, given the rule set's own drawing if the map has no fault. */
  scene(drawn: Scene | undefined): { scene: Scene; frame?: Bounds };
}
