import { collate, type DrawnMap } from './drawn-map.ts';
import { LAYERS, type Layer } from './layers.ts';
import { viewBoxOf, withPrefix } from './markup.ts';

/** One part of the map through time: each round in which it changes, and what it becomes. Empty markup removes it. */
export type Changes = [round: number, markup: string][];

export interface TimelineStop {
  readonly caption: string;
  readonly href: string;
  readonly viewBox: string;
}

/** A whole campaign's maps, as one board and each round's changes. */
export interface Timeline {
  readonly stops: readonly TimelineStop[];
  readonly layers: readonly (readonly [Layer, readonly Changes[]])[];
}

/** A part's changes so far, with its latest markup and round. */
interface PartHistory {
  readonly changes: Changes;
  markup: string;
  round: number;
}

export function timelineOf(rounds: Iterable<Omit<TimelineStop, 'viewBox'> & { readonly map: DrawnMap }>): Timeline {
  const stops: TimelineStop[] = [];
  const layers = LAYERS.map((layer) => [layer, new Map<string, PartHistory>()] as const);
  for (const { map, ...stop } of rounds) {
    const round = stops.push({ ...stop, viewBox: viewBoxOf(map.frame) }) - 1;
    function show(part: PartHistory, markup: string): void {
      if (markup !== part.markup) part.changes.push([round, withPrefix(markup, map.prefix)]);
      part.markup = markup;
      part.round = round;
    }
    const drawn = collate(map);
    for (const [layer, parts] of layers) {
      for (const { key, markup } of drawn.of(layer)) {
        let part = parts.get(key);
        if (!part) parts.set(key, (part = { changes: [], markup: '', round }));
        show(part, markup);
      }
      if (layer !== 'defs') for (const part of parts.values()) if (part.round < round) show(part, '');
    }
  }
  return {
    stops,
    layers: layers.map(([layer, parts]) => [layer, Array.from(parts.values(), ({ changes }) => changes)]),
  };
}
