import { Groups } from '../model/groups.ts';
import type { Backdrop, Point } from '../model/scene.ts';
import type { Bounds } from './geometry.ts';
import type { Layer } from './layers.ts';
import type { Memory } from './memory.ts';
import { tag, whole, type Attributes } from './svg.ts';

/** Stands for a map's prefix until it is written out, so that maps can share parts. No file that is read can hold it. */
export const ANY_PREFIX = '\0';

/** One element, under a key that lasts from round to round, so that two maps can be compared. */
export interface Part {
  readonly layer: Layer;
  readonly key: string;
  readonly markup: string;
  /** What stands in its place on a map that is too wide to tab through. */
  readonly untabbed: Part | undefined;
}

/** A drawn map. */
export interface DrawnMap {
  /** Starts each id, to tell this map from others on its page. */
  readonly prefix: string;
  readonly frame: Bounds;
  readonly backdrop: Backdrop | undefined;
  /** In the order drawn. Definitions and lines of the legend come as often as they were needed. */
  readonly parts: Part[];
  /** What has been drawn on any map with the same context. */
  readonly memory: Memory<readonly Part[]>;
}

export function put(map: DrawnMap, layer: Layer, key: string, markup: string, untabbed?: string): void {
  // Trimming has V8 store the text in one piece, which is far quicker to copy onto many pages.
  const partOf = (text: string, other?: Part): Part => ({ layer, key, markup: text.trim(), untabbed: other });
  map.parts.push(partOf(markup, untabbed ? partOf(untabbed) : undefined));
}

/** Has the effect of `draw`, which runs only if no map has lately drawn that key from equal inputs. */
export function drawOnce({ parts, memory }: DrawnMap, key: string | object, inputs: unknown, draw: () => void): void {
  const drawn = memory(key, inputs, () => {
    const start = parts.length;
    draw();
    return parts.splice(start);
  });
  for (const part of drawn) parts.push(part);
}

/** The id of something that is drawn once and used often. What the name does not tell of its look, `inputs` must. */
export function define(map: DrawnMap, name: string, draw: (id: string) => string, inputs?: unknown): string {
  const id = ANY_PREFIX + name;
  drawOnce(map, id, inputs, () => put(map, 'defs', name, draw(id)));
  return id;
}

/** The name of the definition that an address such as `#m1s3` leads to. */
export const nameIn = (href: string): string => href.slice(`#${ANY_PREFIX}`.length);

/**
 * A shared drawing at a point. `name` tells it from those that look different. Everything in a place gives the same
 * point in the same way, which compresses well.
 */
export function reused(map: DrawnMap, name: string, at: Point, draw: () => string, more?: Attributes): string {
  const id = define(map, name.replace(/[^\w-]/g, '_'), (id) => tag('g', { id }, draw()));
  return tag('use', { href: `#${id}`, ...whole(at), ...more });
}

export type Layers = Groups<Layer, Part>;

/** On a wider map a phone shows places too small to be stops of their own, and the table serves the keyboard. */
const WIDEST_TABBABLE = 680;

/** The parts of each layer, with no definition or line of the legend twice. */
export function collate({ parts, frame }: Pick<DrawnMap, 'parts' | 'frame'>): Layers {
  const layers: Layers = new Groups();
  const seen = new Set<string>();
  for (const part of parts) {
    const { layer, key } = part;
    if (layer === 'defs' || layer === 'legend') {
      if (seen.has(key)) continue;
      seen.add(key);
    }
    layers.add(layer, (frame.width > WIDEST_TABBABLE && part.untabbed) || part);
  }
  return layers;
}
