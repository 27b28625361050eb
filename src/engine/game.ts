import type { Audience } from '../model/audience.ts';
import type { BattleEntry, Outcome } from '../model/battle.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { About, Faction, Names, Place, Side, Track } from '../model/entities.ts';
import type { Note } from '../model/event.ts';
import type { ShownFixture } from '../model/league.ts';
import type { Located, Location, Mapping, Node } from '../model/node.ts';
import type { Option } from '../model/option.ts';
import type { Fact, Ref, Term } from '../model/phrase.ts';
import type { BattleSlot, Kind } from '../model/question.ts';
import type { Options, Own, RuleTypes, Ruling } from './rule-types.ts';

/**
 * A campaign under way, as its rule set sees it. Asking for something gives its answer. If the
 * answer is not written yet, the call does not return: replay stops there and the question is pending.
 */
export interface Game<T extends RuleTypes = RuleTypes> {
  readonly setting: T['setting'];
  readonly state: T['state'];
  /** As they stand in this round. */
  readonly options: Options<T>;
  readonly about: About;
  readonly names: Names;
  /** 0 during set-up. */
  readonly round: number;
  readonly isLastRound: boolean;
  /** Whether a file of the round says `closed: true`. */
  readonly isClosed: boolean;
  /** Every faction of the set-up, in listed order. */
  readonly factions: ReadonlyMap<string, Faction>;
  /** Those that have joined, leavers included, in listed order. */
  readonly joined: readonly string[];
  /** Those that play this round, in listed order. */
  readonly playing: readonly string[];
  /** With their factions as they stand. */
  readonly sides: ReadonlyMap<string, Side>;
  /** Those that exist in this round, in board order. */
  readonly places: ReadonlyMap<string, Place>;
  readonly tracks: readonly Track[];

  /** Starts a part of the round. Its events stand under the message `phase.<id>` and the rule `id`. */
  phase(id: string): void;
  emit<Type extends keyof T['events'] & string>(type: Type, facts: T['events'][Type], note?: Note): void;
  isWaived(faction: string, rule: string): boolean;

  ownerOf(place: string): string | null;
  /** In the order gained. */
  placesOf(faction: string): ReadonlySet<string>;
  /** Owners are public, so the note's audience counts for nothing. */
  setOwner(place: string, to: string | null, note?: Note): void;
  /** The name must be among the rule set's `renamings`. */
  renamePlace(place: string, name: string, note?: Note): void;
  /** Moves a faction to a side, whose figures include its own from then on, unless it is a guest. */
  changeSide(faction: string, to: string, note?: Note, isGuest?: boolean): void;
  /** A faction's figure; or a side's, which includes its factions'. */
  figure(who: string, track: string): number;
  /** Changes the figure of a faction or side. Its track decides who may know. */
  post(posting: PostingRequest, note?: Note): void;

  /** Waits for every faction asked. Gives the answers of those that did not pass, in the order asked. */
  stage<Context, Answer>(request: StageRequest<Context, Answer>): Map<string, Located<Answer>>;
  battle<Context = undefined, Answer = undefined>(request: BattleRequest<T, Context, Answer>): BattleResult<T, Answer>;
  /** The round's files, in order of their names. */
  files(): readonly RoundFile<Own<T, 'round'>>[];
  /** The round's entries, in file-name order, whether or not anything has asked for them. */
  entries(): readonly BattleEntry<Own<T, 'battle'>>[];
  /** Offers a form for games that nobody listed. Call it before `entries`. */
  invite<Context>(kind: Kind<Context, unknown, BattleEntry<Own<T, 'battle'>>>, context: Context): void;
  /** The round's rulings, whether or not they have been applied. */
  rulings(): readonly Ruling<T>[];
  /**
   * Waits, with nothing pending, while the round has no file or is `open`. Unless it has run its course, which by
   * default takes a game, it also waits for `closed: true` or a file in a later round.
   */
  waitWhileOpen(hasRunItsCourse?: boolean): void;
  die(request: DiceRequest): Located<number>;
  /** A random pick. Gives the option's value. */
  pick(request: PickRequest): Located<string>;
  /** Dice for a briefing, which never hold the round up. */
  offerDie(request: DiceRequest): Located<number> | undefined;
  offerPick(request: PickRequest): Located<string> | undefined;
  /** A player's choice among options. With a `fallback` it never holds the round up. */
  choose(request: PickRequest & { readonly fallback?: string | undefined }): Chosen<string>;
  /** A choice of the rule set's own kind. */
  decide<Context, Answer>(request: DecisionRequest<Context, Answer>): Chosen<Answer>;
  /** The text written for a roll, without asking for it. */
  peekRoll(key: Key): string | undefined;
  /** Runs branches side by side, so that all that they wait for is pending at once. */
  all<Item, Result>(items: Iterable<Item>, branch: (item: Item) => Result): Result[];

  /** Records a warning, or an error that lets replay look for more until the next stage or the round's end. */
  report(diagnostic: Diagnostic): void;
  /** Runs `work`; if it fails, reports that and goes on. */
  attempt<Result>(work: () => Result): Result | undefined;
}

/** `own` holds the rule set's keys. */
export interface RoundFile<OwnKeys> {
  readonly node: Mapping;
  readonly date: string | undefined;
  readonly sent: string | undefined;
  readonly own: OwnKeys;
}

export interface PostingRequest {
  readonly who: string;
  readonly track: string;
  readonly amount: number;
  readonly why: Fact;
  readonly terms?: readonly Term[] | undefined;
}

/** The words of a key, such as `['relocate', factionRef(id)]`. A user may write a ref by any of its names. */
export type Key = readonly (string | number | Ref)[];

export interface KeyedRequest {
  readonly key: Key;
  /** What is being decided, for the chronicle and the form: "Where Da Krumpas regroup". */
  readonly title: Fact;
  readonly by?: string | undefined;
  /** Where there is no `by`, the factions that may send the answer. */
  readonly anyOf?: readonly string[] | undefined;
  /** Set where each of `anyOf` adds its own items to one list: whose each item is, by its id. */
  readonly parts?: ReadonlyMap<string, string> | undefined;
  /** Who may know of the question and its answer. */
  readonly audience?: Audience | undefined;
  /** Leaves the answer out of the chronicle, where the rule set tells it in its own words. */
  readonly quiet?: boolean | undefined;
  /** Marks a choice whose default is the only possible answer. It may be written, but is neither offered nor told. */
  readonly foregone?: boolean | undefined;
}

export interface DiceRequest extends KeyedRequest {
  readonly sides: number;
  /** How many are rolled, of which the total is written. By default, one. */
  readonly count?: number | undefined;
}

export interface PickRequest extends KeyedRequest {
  readonly among: readonly Option[];
}

/** A kind and its context, for those who may not see the real one. It checks an answer's shape alone. */
export interface Blind<Input = never> {
  readonly kind: Kind<never, unknown, Input>;
  readonly context: unknown;
  /** Fuller contexts, for factions that know a part of the secret. */
  readonly byFaction?: ReadonlyMap<string, unknown> | undefined;
}

interface KindRequest<Context, Answer, Input> {
  readonly kind: Kind<Context, Answer, Input>;
  /** Plain data: objects, arrays, maps and sets. */
  readonly context: Context;
  /** Set where the context is secret: who may see it, and what everyone else is asked. */
  readonly secret?: { readonly audience: Audience; readonly blind?: Blind | undefined } | undefined;
}

export interface DecisionRequest<Context, Answer>
  extends KeyedRequest, Omit<KindRequest<Context, Answer, never>, 'kind'> {
  readonly kind: Kind<Context, Answer>;
  readonly fallback?: Answer | undefined;
  /** The answer in the chronicle. Without this, it is left for the rule set to tell. */
  readonly tell?: ((answer: Answer) => Fact) | undefined;
}

interface Chosen<Answer> {
  readonly value: Answer;
  /** Absent where the default was taken. */
  readonly at: Location | undefined;
}

export interface StageRequest<Context, Answer> {
  /** Its key in the files. The message `stage.<stage>` names it. */
  readonly stage: string;
  readonly factions: readonly string[];
  readonly kind: Kind<Context, Answer>;
  context(faction: string): Context;
  /** Set where each context is its faction's secret: what everyone else is asked. */
  readonly blind?: ((faction: string) => Blind) | undefined;
  /** Who may know an entry, and so its dispatch, once the stage has closed. `answer` is absent for a pass. */
  readonly audience?: ((faction: string, answer: Answer | undefined) => Audience) | undefined;
  /** Takes each legal answer at once, for a state that shows it to its sender while others are awaited. */
  readonly receive?: ((faction: string, answer: Answer) => void) | undefined;
  /**
   * Set where an entry can be judged only as it runs, since dice or others' orders bear on it. Replay then reads it
   * with this and leaves the kind's `judge` to forms. Faults that it reports do not keep the stage from closing.
   */
  readonly readUnjudged?: ((entry: Node, faction: string) => Answer) | undefined;
  /** It never waits: a faction with no entry passes. */
  readonly optional?: boolean | undefined;
  /** A game's outcome that is written before it closes is a fault. */
  readonly precedesGames?: boolean | undefined;
  /** `pass` is not an answer. */
  readonly compulsory?: boolean | undefined;
  /** Factions that may only pass, each with the reason, which completes "… can give no orders: ". */
  readonly excused?: ReadonlyMap<string, string> | undefined;
}

export interface BattleRequest<T extends RuleTypes, Context, Answer>
  extends Omit<BattleSlot, 'kind' | 'fixture'>, Partial<KindRequest<Context, Answer, BattleEntry<Own<T, 'battle'>>>> {
  /** The very entry, from `entries`. Otherwise it is the first unused one that agrees and `fits`. */
  readonly entry?: BattleEntry | undefined;
  fits?(entry: BattleEntry<Own<T, 'battle'>>): boolean;
  /** A listed game with no outcome, of which `entry` turns out to be the result. */
  readonly listing?: BattleEntry | undefined;
  /** The fixture that it is for, with the name that picks that. */
  readonly fixture?: (ShownFixture & { readonly name: string | undefined }) | undefined;
  /** What the rules call this game, such as "The retreat". */
  readonly name?: Fact | undefined;
  /** Who may know of the game, its entry and its report. */
  readonly audience?: Audience | undefined;
  /** Who may read the report, where an entry with an outcome can hold more than the game discloses. */
  readonly reportAudience?: ((answer: Answer) => Audience) | undefined;
}

export interface BattleResult<T extends RuleTypes, Answer> extends Outcome {
  /** Who may know of the game. */
  readonly audience: Audience;
  readonly place: string | undefined;
  readonly between: readonly string[];
  readonly entry: BattleEntry<Own<T, 'battle'>>;
  /** What the kind's `judge` made of the entry. */
  readonly answer: Answer;
  readonly at: Location;
}
