import { ANY_PREFIX, type Layers, type Part } from './drawn-map.ts';
import type { Bounds } from './geometry.ts';
import { DRAWN_LAYERS, INHERITED, type Layer } from './layers.ts';
import { tag } from './svg.ts';

const ART = DRAWN_LAYERS.filter((layer) => layer !== 'places');

export const withPrefix = (markup: string, prefix: string): string => markup.replaceAll(ANY_PREFIX, prefix);

export function markupOf(parts: readonly Part[]): string {
  let joined = '';
  for (const { markup } of parts) joined += markup;
  return joined;
}

/** What two maps share is drawn once, and the rest in groups that the style sheet shows in turn. */
function beforeAndAfter(before: Layers, after: Layers, layer: Layer): string {
  const left = new Map<string, string>();
  for (const { key, markup } of before.of(layer)) left.set(key, markup);
  let [shared, come] = ['', ''];
  for (const { key, markup } of after.of(layer)) {
    const isShared = left.get(key) === markup;
    if (isShared) shared += markup;
    else come += markup;
    if (isShared || layer === 'defs') left.delete(key);
  }
  const gone = [...left.values()].join('');
  if (layer === 'defs') return shared + gone + come;
  return shared + (gone && tag('g', { class: 'before' }, gone)) + (come && tag('g', { class: 'after' }, come));
}

export const viewBoxOf = ({ x, y, width, height }: Bounds): string => `${x} ${y} ${width} ${height}`;

export interface MarkupOptions {
  /** The board as the round began. */
  readonly before?: Layers | undefined;
  /** Names every layer, even an empty one, for the slider to fill. */
  readonly named?: boolean | undefined;
}

/** What goes inside the `svg` element. */
export function markupOfLayers(layers: Layers, prefix: string, { before, named }: MarkupOptions = {}): string {
  function group(name: string, layer: Layer): string {
    const parts = before && layer !== 'places' ? beforeAndAfter(before, layers, layer) : markupOf(layers.of(layer));
    if (!parts && !named) return '';
    return `<${name}${named ? ` data-layer="${layer}"` : ''}${INHERITED.get(layer) ?? ''}>${parts}</${name}>`;
  }
  const art = ART.reduce((drawn, layer) => drawn + group('g', layer), '');
  return withPrefix(`${group('defs', 'defs')}<g aria-hidden="true">${art}</g>${group('g', 'places')}`, prefix);
}
