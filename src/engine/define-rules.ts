import type { Catalogues, Facts } from '../model/phrase.ts';
import type { Keys, Prepared, RuleSet, RuleTypes, SetUp } from './rule-set.ts';

/** The types of a rule set that leaves them to be worked out from what it says. */
export interface Inferred<OwnKeys extends Keys, Setting, State> extends RuleTypes {
  keys: OwnKeys;
  setting: Setting;
  state: State;
  events: Record<string, Facts>;
}

/** A rule set of which only `round` has to be given. */
export interface OwnRules<OwnKeys extends Keys = Keys, Setting = unknown, State = unknown> extends Omit<
  RuleSet<Inferred<OwnKeys, Setting, State>>,
  'id' | 'keys' | 'prepare' | 'words'
> {
  /** By default, the name of its file. */
  readonly id?: string;
  readonly keys?: OwnKeys;
  /** Without `tracks`, the campaign counts points. */
  prepare?(
    setUp: SetUp<Inferred<OwnKeys, unknown, unknown>>,
  ): Omit<Partial<Prepared<RuleTypes>>, 'setting' | 'state'> & { readonly setting?: Setting; readonly state?: State };
  readonly words?: Partial<Catalogues>;
}

/** Fills in what a club's rule set leaves out, and types each of its functions from its `keys` and `prepare`. */
export function defineRules<OwnKeys extends Keys, Setting = undefined, State = undefined>(
  rules: OwnRules<OwnKeys, Setting, State>,
): RuleSet<Inferred<OwnKeys, Setting, State>> {
  return {
    ...rules,
    id: rules.id ?? '',
    keys: rules.keys ?? ({} as OwnKeys),
    words: { en: {}, ...rules.words },
    prepare(setUp) {
      const prepared = rules.prepare?.(setUp);
      if (prepared instanceof Promise) return prepared as never;
      return { tracks: [{ id: 'points' }], ...prepared } as Prepared<Inferred<OwnKeys, Setting, State>>;
    },
  };
}
