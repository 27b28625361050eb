import { Groups } from '../model/groups.ts';
import type { Point } from '../model/scene.ts';
import type { Bounds } from './geometry.ts';
import type { Layer } from './layers.ts';
import { tag, whole } from './svg.ts';

/** Stands for a map's prefix until it is written out, so that maps can share parts. No file that is read can hold it. */
export const ANY_PREFIX = '\0';

/** One element, under a key that lasts from round to round, so that two maps can be compared. */
export interface Part {
  readonly layer: Layer;
  readonly key: string;
  readonly markup: string;
}

/** What some drawing put on a map, by a name that tells all that it depended on. */
export type PartsByName = Map<string, readonly Part[]>;

/** A drawn map. */
export interface DrawnMap {
  /** Starts each id, to tell this map from others on its page. */
  readonly prefix: string;
  readonly frame: Bounds;
  readonly stars: boolean;
  /** In the order drawn. Definitions and lines of the legend come as often as they were needed. */
  readonly parts: Part[];
  /** The definitions and lines of the legend that any map with the same context has needed. */
  readonly shared: PartsByName;
}

export function put(map: DrawnMap, layer: Layer, key: string, markup: string): void {
  // Trimming has V8 store the text in one piece, which is far quicker to copy onto many pages.
  map.parts.push({ layer, key, markup: markup.trim() });
}

/** Has the effect of `draw`, which runs only if `cache` has nothing under that name. */
export function cached({ parts }: DrawnMap, cache: PartsByName, name: string, draw: () => void): void {
  const known = cache.get(name);
  if (known) {
    for (const part of known) parts.push(part);
    return;
  }
  const start = parts.length;
  draw();
  cache.set(name, parts.slice(start));
}

/** The id of something that is drawn once and used often. Where the name does not tell its look, `look` must. */
export function define(map: DrawnMap, name: string, draw: (id: string) => string, look = name): string {
  const id = ANY_PREFIX + name;
  cached(map, map.shared, look, () => put(map, 'defs', name, draw(id)));
  return id;
}

/** The name of the definition that an address such as `#m1s3` leads to. */
export const nameIn = (href: string): string => href.slice(`#${ANY_PREFIX}`.length);

/**
 * A shared drawing at a point. `name` tells it from those that look different. Everything in a place gives the same
 * point in the same way, which compresses well.
 */
export function reused(
  map: DrawnMap,
  name: string,
  at: Point,
  draw: () => string,
  more?: Parameters<typeof tag>[1],
): string {
  const id = define(map, name.replace(/[^\w-]/g, '_'), (id) => tag('g', { id }, draw()));
  return tag('use', { href: `#${id}`, ...whole(at), ...more });
}

export type Layers = Groups<Layer, Part>;

/** The parts of each layer, with no definition or line of the legend twice. */
export function collate(parts: readonly Part[]): Layers {
  const layers: Layers = new Groups();
  const seen = new Set<string>();
  for (const part of parts) {
    const { layer, key } = part;
    if (layer === 'defs' || layer === 'legend') {
      if (seen.has(key)) continue;
      seen.add(key);
    }
    layers.add(layer, part);
  }
  return layers;
}
