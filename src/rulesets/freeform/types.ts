import type { HexBoard } from '../../boards/hex.ts';
import type { StarSystem } from '../../boards/systems.ts';
import type { Options, Own, RuleTypes } from '../../engine/rule-set.ts';
import type { BattleEntry } from '../../model/battle.ts';
import type { Track } from '../../model/entities.ts';
import type { Located } from '../../model/node.ts';
import type { Ref } from '../../model/phrase.ts';
import type { Point } from '../../model/scene.ts';
import type { keys } from './keys.ts';

/** Figures by their track's id. */
export type Figures = ReadonlyMap<string, number>;

/** A place, with what the map says of it. */
export interface Site {
  readonly id: string;
  readonly name: string;
  readonly type: string | undefined;
  readonly benefit: string | undefined;
  /** What it pays, or lends while it is held. */
  readonly worth: Figures;
  /** Those written by hand, on either of the two places. */
  readonly links: readonly string[];
  /** Linked by the board itself: hexes that touch, or the planets of its system, itself among them. */
  readonly beside: readonly string[];
  /** In percent. */
  readonly position: Point | undefined;
  readonly outline: readonly Point[] | undefined;
}

export type Board =
  | { readonly kind: 'none' }
  | { readonly kind: 'hexes'; readonly hexes: HexBoard }
  | { readonly kind: 'systems'; readonly systems: readonly StarSystem[] }
  | { readonly kind: 'places'; readonly image: Located<string> | undefined };

export interface Setting {
  readonly board: Board;
  readonly sites: ReadonlyMap<string, Site>;
  readonly tracks: readonly Track[];
  /** What each faction starts with. */
  readonly starts: ReadonlyMap<string, Figures>;
  /** The side of each faction that has one, guests included. */
  readonly sideOf: ReadonlyMap<string, string>;
  readonly guests: readonly string[];
}

const RECORD_KEYS = ['played', 'wins', 'draws', 'losses', 'scored', 'difference'] as const;
export type GameRecord = Record<(typeof RECORD_KEYS)[number], number>;

/** A faction's numbers in the state, besides its tracks and rank. */
export const COUNTS = ['places', ...RECORD_KEYS] as const;

export interface Loan {
  readonly to: string;
  readonly figures: Figures;
}

export interface Standing extends Readonly<Record<string, number | null>> {
  readonly rank: number | null;
}

export interface Freeform extends RuleTypes {
  keys: typeof keys;
  setting: Setting;
  state: {
    readonly records: Map<string, GameRecord>;
    /** By place. */
    readonly loans: Map<string, Loan>;
    /** Those that a ruling has named as the campaign's winners. */
    victors: readonly string[] | undefined;
  };
  shown: { factions: Record<string, Standing>; sides: Record<string, Standing> };
  events: {
    defended: { who: Ref; place: Ref };
    'left-to-ally': { ally: Ref; place: Ref };
    'out-of-reach': { who: Ref[]; place: Ref };
    declared: { winners: Ref[] };
  };
}

export type HouseRules = Options<Freeform>;
export type GameEntry = BattleEntry<Own<Freeform, 'battle'>>;
