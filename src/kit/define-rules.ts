import type { Game } from '../engine/game.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import type { Keys, RuleTypes } from '../engine/rule-types.ts';
import type { Viewer } from '../model/audience.ts';
import type { Facts } from '../model/phrase.ts';
import { combine } from './combine.ts';
import type { Feature, FeatureSetUp, Share, Types } from './feature.ts';

/** The types of all these features together. */
type TypesOf<Features> = Features extends readonly [Feature<infer First>, ...infer Rest]
  ? First & TypesOf<Rest>
  : Types<object>;

/** The types of a rule set, worked out from what it says. */
type Inferred<Features, OwnKeys extends Keys, Setting, State, Shown extends object = object> = TypesOf<Features> &
  Types<{ keys: OwnKeys; setting: Setting; state: State; shown: Shown; events: Record<string, Facts> }>;

/** A rule set as its author writes it: its features, and parts of its own, which count as one feature more. */
export interface OwnRules<
  Features = [],
  OwnKeys extends Keys = Keys,
  Setting = unknown,
  State = unknown,
  Shown extends object = object,
> extends Omit<Feature<Inferred<Features, OwnKeys, Setting, State, Shown>>, 'keys' | 'prepare' | 'show'> {
  readonly features?: Features;
  readonly keys?: OwnKeys;
  prepare?(setUp: FeatureSetUp<Inferred<Features, OwnKeys, unknown, unknown>>): Share<Setting, State>;
  show?(game: Game<Inferred<Features, OwnKeys, Setting, State>>, viewer: Viewer): Shown;
}

/** Makes a rule set of features and parts of its own, typed from its `features`, `keys`, `prepare` and `show`. */
export function defineRules<
  const Features extends readonly object[] = [],
  OwnKeys extends Keys = object,
  Setting = unknown,
  State = unknown,
  Shown extends object = object,
>({
  features,
  ...own
}: OwnRules<Features, OwnKeys, Setting, State, Shown>): Defined<Inferred<Features, OwnKeys, Setting, State, Shown>> {
  const all = combine([...(features ?? []), own] as Feature[]);
  return { id: '', keys: {}, ...all, words: { en: {}, ...all.words } } as never;
}

/** A rule set, which may in turn be a feature of another. */
export type Defined<T extends RuleTypes> = RuleSet<T> & Feature<T>;
