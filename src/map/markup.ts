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

/** The places, or their rows. One that has changed stands twice, so that a tap tells of the moment that is shown. */
export function listOf(layer: 'places' | 'rows', after: Layers, before: Layers | undefined): string {
  if (!before) return markupOf(after.of(layer));
  const earlier = new Map(before.of(layer).map(({ key, markup }) => [key, markup]));
  const only = (moment: string, markup = ''): string => markup.replace(/^<\w+/, `$& class="${moment}"`);
  let list = '';
  for (const { key, markup } of after.of(layer)) {
    list += earlier.get(key) === markup ? markup : only('before', earlier.get(key)) + only('after', markup);
    earlier.delete(key);
  }
  for (const markup of earlier.values()) list += only('before', markup);
  return list;
}

/** Only a form picks places by id, and a round's page is the lighter without. */
const unnamed = (places: string): string => places.replace(/ data-place="[^"]*"/g, ' data-place');

const fadeAllBut = (holder: string, markup: string): string =>
  markup.replace(/ data-of="([^"]*)"/g, (mark, holders: string) =>
    holders.split(' ').includes(holder) ? mark : `${mark} data-dim=""`,
  );

export const viewBoxOf = ({ x, y, width, height }: Bounds): string => `${x} ${y} ${width} ${height}`;

export interface MarkupOptions {
  /** The board as the round began. */
  readonly before?: Layers | undefined;
  /** The faction or side that stands out, while the others fade. */
  readonly highlight?: string | undefined;
  /** Names every layer, even an empty one, for the slider to fill. */
  readonly named?: boolean | undefined;
}

/** What goes inside the `svg` element. */
export function markupOfLayers(layers: Layers, prefix: string, options: MarkupOptions = {}): string {
  const { before, highlight, named } = options;
  function contents(layer: Layer): string {
    if (layer === 'places') return before ? unnamed(listOf(layer, layers, before)) : listOf(layer, layers, before);
    return before ? beforeAndAfter(before, layers, layer) : markupOf(layers.of(layer));
  }
  function group(name: string, layer: Layer): string {
    const parts = contents(layer);
    if (!parts && !named) return '';
    return `<${name}${named ? ` data-layer="${layer}"` : ''}${INHERITED.get(layer) ?? ''}>${parts}</${name}>`;
  }
  const art = ART.reduce((drawn, layer) => drawn + group('g', layer), '');
  const shown = highlight === undefined ? art : fadeAllBut(highlight, art);
  return withPrefix(`${group('defs', 'defs')}<g aria-hidden="true">${shown}</g>${group('g', 'places')}`, prefix);
}
