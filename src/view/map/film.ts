import { LAYERS, viewBoxOf, type Layer, type Sheet } from './sheet.ts';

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

export function filmOf(rounds: Iterable<Omit<Still, 'viewBox'> & { readonly sheet: Sheet }>): Film {
  const stills: Still[] = [];
  const layers = LAYERS.map((layer) => [layer, new Map<string, Track>()] as const);
  for (const { sheet, ...still } of rounds) {
    const round = stills.push({ ...still, viewBox: viewBoxOf(sheet.frame) }) - 1;
    for (const [layer, tracks] of layers) {
      const parts = sheet.layers.get(layer);
      for (const key of parts?.keys() ?? []) if (!tracks.has(key)) tracks.set(key, []);
      for (const [key, track] of tracks) {
        const last = track.at(-1)?.[1] ?? '';
        const markup = parts?.get(key) ?? (layer === 'defs' ? last : '');
        if (markup !== last) track.push([round, markup]);
      }
    }
  }
  return { stills, layers: layers.map(([layer, tracks]) => [layer, [...tracks.values()]]) };
}
