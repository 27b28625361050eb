import { say } from '../model/phrase.ts';
import type { Backdrop } from '../model/scene.ts';
import { trusted, type Html } from '../words/html.ts';
import type { MapContext } from './context.ts';
import { collate, type Layers, type DrawnMap } from './drawn-map.ts';
import { listOf, markupOf, markupOfLayers, viewBoxOf, withPrefix, type MarkupOptions } from './markup.ts';
import { tag } from './svg.ts';
import type { TimelineStop } from './timeline.ts';

const WORDS = [
  'before',
  'after',
  'moment',
  'zoom-in',
  'zoom-out',
  'whole',
  'close',
  'play',
  'round',
  'legend',
  'table',
  'place',
  'holder',
  'notes',
] as const;

/** The most that a map is enlarged to fill its page, in pixels to a unit. */
const LARGEST_SCALE = 2.7;
const WIDEST_UNZOOMED = 300;

/** What `Map.astro` shows. */
export interface MapView {
  readonly id: string;
  readonly svg: Html;
  readonly backdrop: Backdrop | undefined;
  /** A thumbnail is the drawing and nothing else. */
  readonly bare: boolean;
  /** Whether it is wide enough to need buttons for zooming. */
  readonly zooms: boolean;
  /** Whether it has a before and an after. */
  readonly compares: boolean;
  readonly legend: Html;
  readonly rows: Html;
  readonly words: Readonly<Record<(typeof WORDS)[number], string>>;
  readonly timeline?: (Omit<TimelineStop, 'viewBox'> & { readonly src: string; readonly last: number }) | undefined;
  /** Its PNG, or its time-lapse. */
  readonly download?: { readonly href: string; readonly label: string } | undefined;
}

function svgFrom(
  { frame, prefix }: DrawnMap,
  layers: Layers,
  title: string | undefined,
  options?: MarkupOptions,
): string {
  const size = { width: Math.round(frame.width * LARGEST_SCALE), height: Math.round(frame.height * LARGEST_SCALE) };
  const role = layers.has('places') ? 'group' : 'img';
  const named = title === undefined ? { 'aria-hidden': 'true' } : { role, 'aria-label': title };
  return tag(
    'svg',
    { class: 'map-drawing', viewBox: viewBoxOf(frame), ...size, ...named },
    markupOfLayers(layers, prefix, options),
  );
}

/** A map as an `svg` element. Without a title it is a decoration. */
export const svgOf = (map: DrawnMap, title: string | undefined): string => svgFrom(map, collate(map), title);

/** Gives the function that makes a map ready for a page. */
export function viewerWith(
  context: MapContext,
): (map: DrawnMap, title: string | undefined, options?: MarkupOptions) => MapView {
  const words = Object.fromEntries(WORDS.map((key) => [key, context.words(say(`map.${key}`))])) as MapView['words'];
  return (map, title, options) => {
    const layers = collate(map);
    const parts = [...layers.of('legend'), ...(options?.before?.of('legend') ?? [])];
    const legend = collate({ parts, frame: map.frame }).of('legend');
    return {
      id: map.prefix,
      svg: trusted(svgFrom(map, layers, title, options)),
      backdrop: map.backdrop,
      bare: title === undefined,
      zooms: map.frame.width > WIDEST_UNZOOMED,
      compares: options?.before !== undefined,
      legend: trusted(withPrefix(markupOf(legend), map.prefix)),
      rows: trusted(listOf('rows', layers, options?.before)),
      words,
    };
  };
}
