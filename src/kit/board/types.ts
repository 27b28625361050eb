import type { HexBoard } from '../../boards/hex.ts';
import type { StarSystem } from '../../boards/systems.ts';
import type { Track } from '../../model/entities.ts';
import type { Located } from '../../model/node.ts';
import type { Fact, Ref } from '../../model/phrase.ts';
import type { Look, Point } from '../../model/scene.ts';
import type { Output, Schema } from '../../schema/read.ts';
import type { Types } from '../feature.ts';
import type { Formula } from '../formulas/formula.ts';
import type { TrackFigures } from '../tracks/figures.ts';
import { map } from './keys.ts';

/** A place, with what the map says of it. */
export interface Site {
  readonly id: string;
  readonly name: string;
  readonly type: string | undefined;
  readonly benefit: string | undefined;
  /** No army may enter or pass it. */
  readonly impassable: boolean;
  /** What it pays, or lends while it is held. */
  readonly worth: TrackFigures;
  /** What it pays on other tracks, worked out each round. */
  readonly formulas: ReadonlyMap<string, Formula>;
  /** Those written by hand, on either of the two places. */
  readonly links: readonly string[];
  /** Linked by the board itself: hexes that touch, or the planets of its system, itself among them. */
  readonly beside: readonly string[];
  /** In percent. */
  readonly position: Point | undefined;
  readonly outline: readonly Point[] | undefined;
}

/** What the state shows of a place, besides its owner. */
export interface ShownSite {
  readonly name: string;
  readonly type: string | null;
  readonly benefit: string | null;
  /** By track: a number, or a formula as typed. */
  readonly pays: Readonly<Record<string, number | string>>;
}

export type Layout =
  | { readonly kind: 'none' }
  | { readonly kind: 'hexes'; readonly hexes: HexBoard }
  | { readonly kind: 'systems'; readonly systems: readonly StarSystem[] }
  | {
      readonly kind: 'places';
      readonly image: Located<string> | undefined;
      readonly look?: Look | 'plain' | undefined;
    };

export type Board = Types<{
  keys: { setUp: { map: Schema<Output<typeof map> | undefined> } };
  setting: {
    readonly layout: Layout;
    /** As the set-up gives them, with those that have yet to appear. */
    readonly sites: ReadonlyMap<string, Site>;
    /** Those that a place may be worth. */
    readonly tracks: readonly Track[];
  };
  /** The sites as they stand. */
  state: { readonly sites: Map<string, Site> };
  shown: { places: Record<string, ShownSite> };
  events: { 'place-changed': { place: Ref; news: Fact[] } };
}>;
