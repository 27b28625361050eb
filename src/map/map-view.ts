import { say } from '../model/phrase.ts';
import { trusted, type Html } from '../words/html.ts';
import type { Still } from './film.ts';
import type { Inks } from './inks.ts';
import { markupOf, printLayers, viewBoxOf, withPrefix, type Printing } from './print.ts';
import { collate, type Layers, type Sheet } from './sheet.ts';
import { tag } from './svg.ts';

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
  'download',
] as const;

/** The most that a map is enlarged to fill its page, in pixels to a unit. */
const LARGEST_SCALE = 2.7;
const WIDEST_UNZOOMED = 300;

/** What `Map.astro` shows. */
export interface MapView {
  readonly id: string;
  readonly svg: Html;
  readonly stars: boolean;
  /** A thumbnail is the drawing and nothing else. */
  readonly bare: boolean;
  /** Whether it is wide enough to need buttons for zooming. */
  readonly zooms: boolean;
  /** Whether it has a before and an after. */
  readonly compares: boolean;
  readonly legend: Html;
  readonly rows: Html;
  readonly words: Readonly<Record<(typeof WORDS)[number], string>>;
  readonly film?: (Omit<Still, 'viewBox'> & { readonly src: string; readonly last: number }) | undefined;
  /** The address of its PNG. */
  readonly download?: string | undefined;
}

function svgFrom({ frame, prefix }: Sheet, layers: Layers, title: string | undefined, printing?: Printing): string {
  const size = { width: Math.round(frame.width * LARGEST_SCALE), height: Math.round(frame.height * LARGEST_SCALE) };
  const role = layers.has('places') ? 'group' : 'img';
  const named = title === undefined ? { 'aria-hidden': 'true' } : { role, 'aria-label': title };
  return tag(
    'svg',
    { class: 'map-drawing', viewBox: viewBoxOf(frame), ...size, ...named },
    printLayers(layers, prefix, printing),
  );
}

/** A sheet as an `svg` element. Without a title it is a decoration. */
export const svgOf = (sheet: Sheet, title: string | undefined): string => svgFrom(sheet, collate(sheet.parts), title);

/** Gives the function that makes a sheet ready for a page. */
export function viewerWith(inks: Inks): (sheet: Sheet, title: string | undefined, printing?: Printing) => MapView {
  const words = Object.fromEntries(WORDS.map((key) => [key, inks.words(say(`map.${key}`))])) as MapView['words'];
  return (sheet, title, printing) => {
    const layers = collate(sheet.parts);
    const legend = collate([...layers.of('legend'), ...(printing?.before?.of('legend') ?? [])]).of('legend');
    return {
      id: sheet.prefix,
      svg: trusted(svgFrom(sheet, layers, title, printing)),
      stars: sheet.stars,
      bare: title === undefined,
      zooms: sheet.frame.width > WIDEST_UNZOOMED,
      compares: printing?.before !== undefined,
      legend: trusted(withPrefix(markupOf(legend), sheet.prefix)),
      rows: trusted(markupOf(layers.of('rows'))),
      words,
    };
  };
}
