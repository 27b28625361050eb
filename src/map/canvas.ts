import type { Fact } from '../model/phrase.ts';
import type { Region } from '../model/scene.ts';
import type { MapContext } from './context.ts';
import type { DrawnMap } from './drawn-map.ts';
import type { Bounds } from './geometry.ts';
import type { GroundInUse } from './ground-file.ts';

/** Something that happened at a place, which is marked on any rule set's board. */
export interface Happening {
  readonly kind: 'battle' | 'pending' | 'forfeit' | 'capture';
  /** The winner, or the new holder. */
  readonly faction?: string | undefined;
  readonly label: Fact;
}

export interface DrawOptions {
  /** Starts each id, to tell this map from others on its page. Letters and digits. */
  readonly prefix?: string | undefined;
  /** By place. */
  readonly happenings?: ReadonlyMap<string, readonly Happening[]> | undefined;
  /** The part to show. What stands outside it is scenery. */
  readonly frame?: Bounds | undefined;
  /** The ground of the whole board. Without it, the scene's regions are drawn on land of their own. */
  readonly ground?: GroundInUse | undefined;
  /** Whether the board is small enough for every name to be made legible on a phone. */
  readonly legible?: boolean | undefined;
  /** A place to ring. */
  readonly focus?: string | undefined;
  /** `art` has no links or table, and `outline` no lettering or pieces either. */
  readonly detail?: 'full' | 'art' | 'outline' | undefined;
  /** The club's picture, for a scene that `stretched` has fitted to it. */
  readonly picture?: (Bounds & { readonly src: string }) | undefined;
}

/** What each part of the renderer works with. */
export interface Canvas {
  readonly map: DrawnMap;
  readonly context: MapContext;
  readonly options: DrawOptions;
  readonly regionCalled: (id: string) => Region | undefined;
}

/** What lets a holder's parts be highlighted. */
export const belonging = (...holders: (string | null | undefined)[]) => ({
  'data-of': holders.filter(Boolean).join(' ') || undefined,
});

export const happeningsAt = ({ options }: Canvas, { place }: Region): readonly Happening[] =>
  (place !== undefined && options.happenings?.get(place)) || [];
