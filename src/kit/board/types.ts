import type { HexBoard } from '../../boards/hex.ts';
import type { StarSystem } from '../../boards/systems.ts';
import type { Track } from '../../model/entities.ts';
import type { Located } from '../../model/node.ts';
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
    readonly sites: ReadonlyMap<string, Site>;
    /** Those that a place may be worth. */
    readonly tracks: readonly Track[];
    readonly sideOf?: ReadonlyMap<string, string>;
  };
}>;
