import type { Point } from '../../model/scene.ts';
import type { Bounds } from './geometry.ts';
import { attributes, tag, TONE, whole } from './svg.ts';

const ROUND = { 'stroke-linejoin': 'round', 'stroke-linecap': 'round' };
const LETTERED = { 'text-anchor': 'middle', 'font-weight': 600 };
const HALO = { stroke: TONE.land, 'stroke-width': 2, 'paint-order': 'stroke', 'stroke-linejoin': 'round' };

/** From the bottom up, each with what its parts inherit. */
const DRAWN = {
  backdrop: {},
  orbits: { fill: 'none', stroke: TONE.soft, 'stroke-opacity': 0.4, 'stroke-width': 0.8 },
  links: { fill: 'none', ...ROUND },
  ground: ROUND,
  terrain: { color: TONE.soft },
  territories: { fill: 'none', 'stroke-width': 2.6, ...ROUND },
  globes: {},
  captures: { fill: 'none', ...ROUND },
  walls: { fill: 'none', stroke: TONE.ink },
  codes: { ...LETTERED, fill: TONE.ink, 'fill-opacity': 0.7, 'font-size': 7.5 },
  arrows: { fill: 'none', ...ROUND },
  labels: { ...LETTERED, ...HALO, fill: TONE.ink },
  pieces: { ...LETTERED, color: TONE.ink },
  places: { fill: 'transparent' },
} as const;

export type Layer = keyof typeof DRAWN | 'defs' | 'legend' | 'rows';

/** A drawn map. Each part is one element under a key that lasts from round to round, so that two sheets can be compared. */
export interface Sheet {
  /** Starts each id, to tell this map from others on its page. */
  readonly prefix: string;
  readonly frame: Bounds;
  readonly stars: boolean;
  readonly layers: Map<Layer, Map<string, string>>;
}

const DRAWN_LAYERS = Object.keys(DRAWN) as (keyof typeof DRAWN)[];
const INHERITED = new Map<Layer, string>(DRAWN_LAYERS.map((layer) => [layer, attributes(DRAWN[layer])]));
export const LAYERS: readonly Layer[] = ['defs', ...DRAWN_LAYERS, 'legend', 'rows'];

export function put(sheet: Sheet, layer: Layer, key: string, markup: string): void {
  const parts = sheet.layers.get(layer);
  if (parts) parts.set(key, markup);
  else sheet.layers.set(layer, new Map([[key, markup]]));
}

/** The id of something that is drawn once and used often. */
export function define(sheet: Sheet, name: string, draw: (id: string) => string): string {
  const id = sheet.prefix + name;
  if (!sheet.layers.get('defs')?.has(name)) put(sheet, 'defs', name, draw(id));
  return id;
}

/**
 * A shared drawing at a point. `name` tells it from those that look different. Everything in a place gives the same
 * point in the same way, which compresses well.
 */
export function reused(
  sheet: Sheet,
  name: string,
  at: Point,
  draw: () => string,
  more?: Parameters<typeof attributes>[0],
): string {
  const id = define(sheet, name.replace(/[^\w-]/g, '_'), (id) => tag('g', { id }, draw()));
  return tag('use', { href: `#${id}`, ...whole(at), ...more });
}

export const partsOf = (sheet: Sheet, layer: Layer): string => [...(sheet.layers.get(layer)?.values() ?? [])].join('');

/** What two sheets share is drawn once, and the rest in groups that the style sheet shows in turn. */
function beforeAndAfter(before: Sheet, after: Sheet, layer: Layer): string {
  const [old, parts] = [before.layers.get(layer), after.layers.get(layer)];
  let [shared, gone, come] = ['', '', ''];
  for (const [key, markup] of parts ?? [])
    if (old?.get(key) === markup) shared += markup;
    else come += markup;
  for (const [key, markup] of old ?? [])
    if (parts?.get(key) !== markup && !(layer === 'defs' && parts?.has(key))) gone += markup;
  if (layer === 'defs') return shared + gone + come;
  return shared + (gone && tag('g', { class: 'before' }, gone)) + (come && tag('g', { class: 'after' }, come));
}

export const viewBoxOf = ({ x, y, width, height }: Bounds): string => `${x} ${y} ${width} ${height}`;

export interface Printing {
  /** The board as the round began. */
  readonly before?: Sheet | undefined;
  /** Names every layer, even an empty one, for the slider to fill. */
  readonly named?: boolean | undefined;
}

/** What goes inside the `svg` element. */
export function layersOf(sheet: Sheet, { before, named }: Printing = {}): string {
  const print = (layer: Layer): string =>
    before && layer !== 'places' ? beforeAndAfter(before, sheet, layer) : partsOf(sheet, layer);
  const group = (name: string, layer: Layer): string => {
    const inherited = INHERITED.get(layer) ?? '';
    const parts = print(layer);
    return parts || named ? `<${name}${named ? ` data-layer="${layer}"` : ''}${inherited}>${parts}</${name}>` : '';
  };
  const art = DRAWN_LAYERS.filter((layer) => layer !== 'places').map((layer) => group('g', layer));
  return group('defs', 'defs') + tag('g', { 'aria-hidden': 'true' }, art.join('')) + group('g', 'places');
}
