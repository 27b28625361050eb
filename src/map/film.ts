import { LAYERS, type Layer } from './layers.ts';
import { viewBoxOf, withPrefix } from './print.ts';
import { collate, type Sheet } from './sheet.ts';

/** One part of the map through time: each round in which it changes, and what it becomes. Empty markup removes it. */
export type Track = [round: number, markup: string][];

export interface Still {
  readonly caption: string;
  readonly href: string;
  readonly viewBox: string;
}

/** A whole campaign's maps, as one board and each round's changes. */
export interface Film {
  readonly stills: readonly Still[];
  readonly layers: readonly (readonly [Layer, readonly Track[]])[];
}

/** A track in the making, with what it last showed, and when. */
interface Reel {
  readonly track: Track;
  markup: string;
  round: number;
}

export function filmOf(rounds: Iterable<Omit<Still, 'viewBox'> & { readonly sheet: Sheet }>): Film {
  const stills: Still[] = [];
  const layers = LAYERS.map((layer) => [layer, new Map<string, Reel>()] as const);
  for (const { sheet, ...still } of rounds) {
    const round = stills.push({ ...still, viewBox: viewBoxOf(sheet.frame) }) - 1;
    function show(reel: Reel, markup: string): void {
      if (markup !== reel.markup) reel.track.push([round, withPrefix(markup, sheet.prefix)]);
      reel.markup = markup;
      reel.round = round;
    }
    const drawn = collate(sheet.parts);
    for (const [layer, reels] of layers) {
      for (const { key, markup } of drawn.of(layer)) {
        let reel = reels.get(key);
        if (!reel) reels.set(key, (reel = { track: [], markup: '', round }));
        show(reel, markup);
      }
      if (layer !== 'defs') for (const reel of reels.values()) if (reel.round < round) show(reel, '');
    }
  }
  return { stills, layers: layers.map(([layer, reels]) => [layer, Array.from(reels.values(), ({ track }) => track)]) };
}
