import type { Game } from '../engine/game.ts';
import type { Prepared, RuleSet, SetUp } from '../engine/rule-set.ts';
import type { Keys, RuleTypes } from '../engine/rule-types.ts';
import type { Viewer } from '../model/audience.ts';
import type { Catalogues } from '../model/phrase.ts';

/**
 * A feature's own `keys`, `setting`, `state`, `shown` (what `show` gives) and `events` (the facts of each type that it
 * emits). It joins those of the features that it needs with `&`.
 */
export type Types<Own extends Partial<RuleTypes>> = Own & {
  keys: object;
  setting: unknown;
  state: unknown;
  shown: object;
  events: object;
};

export interface FeatureSetUp<T extends RuleTypes> extends SetUp<T> {
  /** What the features ahead of this one have prepared. */
  readonly earlier: Required<Prepared<T>>;
}

/** A feature's share of what is prepared. Its `setting` and `state` are merged with the others'. */
export type Share<Setting, State> = Omit<Partial<Prepared<RuleTypes>>, 'setting' | 'state'> & {
  readonly setting?: Setting;
  readonly state?: State;
};

/** A piece of a rule set, with any of a rule set's parts. `combine` says how those of several work together. */
export interface Feature<T extends RuleTypes = RuleTypes> extends Partial<
  Omit<RuleSet<T>, 'keys' | 'prepare' | 'show' | 'words'>
> {
  readonly keys?: Keys;
  prepare?(setUp: FeatureSetUp<T>): Share<Partial<T['setting']>, Partial<T['state']>>;
  show?(game: Game<T>, viewer: Viewer): Partial<T['shown']>;
  readonly words?: Partial<Catalogues>;
}
