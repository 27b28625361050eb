import type { HexBoard } from '../../boards/hex.ts';
import type { Game } from '../../engine/game.ts';
import type { Sight } from '../../engine/rule-set.ts';
import type { RuleTypes } from '../../engine/rule-types.ts';
import type { Location } from '../../model/node.ts';
import type { Fact, Ref } from '../../model/phrase.ts';
import type { Archetype, keys } from './keys.ts';

export interface District {
  readonly name: string | undefined;
  readonly label: string | undefined;
  readonly points: number;
  /** For each faction that a key of `points-for` fits, the highest such value. */
  readonly pointsFor: ReadonlyMap<string, number>;
  readonly sector: string | undefined;
  readonly benefit: string | undefined;
  readonly missions: readonly string[];
  readonly defenderAdvantage: boolean;
  readonly killzone: string | undefined;
}

export interface Team {
  readonly archetypes: readonly Archetype[];
  readonly start: string | undefined;
  readonly allegiances: readonly string[];
  readonly tags: readonly string[];
}

export interface HexSet {
  readonly name: string;
  readonly hexes: readonly string[];
  readonly points: number;
}

export interface City {
  readonly board: HexBoard;
  readonly districts: ReadonlyMap<string, District>;
  readonly teams: ReadonlyMap<string, Team>;
  readonly outer: ReadonlySet<string>;
  readonly barracks: string | undefined;
  readonly gates: readonly string[];
  /** The set that each hex is in, if any. */
  readonly setOf: ReadonlyMap<string, HexSet>;
}

export interface PathStep {
  readonly to: string;
  /** Whether the order reckoned with a wall here. */
  readonly passesWall: boolean;
}

/** What an order comes to. */
export type Deed =
  | { readonly verb: 'secure' }
  | { readonly verb: 'fortify' }
  | { readonly verb: 'move' | 'recon' | 'infiltrate'; readonly path: readonly PathStep[] }
  | { readonly verb: 'destroy' | 'rebuild'; readonly wallTo: string | undefined }
  | { readonly verb: 'loot'; readonly points: string | undefined; readonly benefit: string | undefined }
  | { readonly verb: 'sabotage'; readonly target: string };

export type VerbName = Deed['verb'];

/** `from` is where the token was meant to stand. */
export type Action = Deed & { readonly from: string; readonly cause: Location };

export type Movement = Extract<Action, { path: unknown }>;
export type Work = Exclude<Action, Movement>;

export interface Held {
  readonly actions: readonly Action[];
  /** Whether the first of them had made a step when it was stopped. */
  readonly hasStepped: boolean;
}

/** The fight for one hex. It outlives its round only if a game is postponed, and the hex is then frozen. */
export interface Contest {
  readonly seats: readonly string[];
  /** The winner of each game played, by its place in the bracket; null if it had none. */
  readonly results: Map<string, string | null>;
  /** Those that lost or drew a game. */
  readonly beaten: Set<string>;
}

export interface CityState {
  readonly tokens: Map<string, string>;
  readonly origins: Map<string, string>;
  readonly walls: Set<string>;
  readonly breaches: Set<string>;
  readonly ruins: Set<string>;
  readonly fortifications: Map<string, { readonly builder: string; readonly items: number }>;
  readonly held: Map<string, Held>;
  readonly frozen: Map<string, Contest>;
  /** The part of each faction's points that came from scoring its hexes. */
  readonly scored: Map<string, number>;
  initiative: readonly string[];
  lastInitiative: readonly string[];
  /** Those that pay less this round, and those that will next round. */
  sabotaged: ReadonlySet<string>;
  sabotagedNext: Set<string>;
  loot: Map<string, { readonly points: Set<string>; readonly benefit: Set<string> }>;
  missions: Map<string, string>;
}

export interface Shown {
  initiative: readonly string[];
  walls: readonly string[];
  breaches: readonly string[];
  frozen: readonly string[];
  sabotaged: readonly string[];
  missions: Readonly<Record<string, string>>;
  factions: Readonly<Record<string, { at: string | null; hexes: number; benefits: readonly string[] }>>;
  places: Readonly<Record<string, { ruined: boolean; fortified: number; builder?: string }>>;
}

interface WhoAndWhere {
  who: Ref;
  place: Ref;
}

export interface Events {
  deployed: WhoAndWhere;
  initiative: { order: Ref[] };
  moved: WhoAndWhere & { how: Movement['verb']; from: Ref; via: Ref[]; back: boolean; wall: boolean };
  blocked: WhoAndWhere & { frozen: boolean };
  contact: WhoAndWhere & { rivals: Ref[] };
  lapsed: { who: Ref; actions: Fact[]; why: 'overtaken' | 'stopped' | 'beaten' };
  fortified: WhoAndWhere & { items: number };
  ruined: WhoAndWhere;
  rebuilt: WhoAndWhere;
  'wall-fell': WhoAndWhere & { beyond: Ref };
  'wall-rose': WhoAndWhere & { beyond: Ref };
  looted: WhoAndWhere & { what: 'points' | 'benefit' | 'both' };
  sabotaged: WhoAndWhere;
  'hex-won': WhoAndWhere;
  'hex-undecided': { place: Ref };
  frozen: { place: Ref };
  'fortifications-lost': WhoAndWhere;
  retreated: WhoAndWhere & { from: Ref };
  relocated: WhoAndWhere;
  'token-ruled': WhoAndWhere & { from: Ref };
  'ruin-ruled': { place: Ref; ruined: boolean };
}

export interface HexCity extends RuleTypes {
  keys: typeof keys;
  setting: City;
  state: CityState;
  shown: Shown;
  events: Events;
}

export type CityGame = Game<HexCity>;
export type CitySight = Sight<HexCity>;
