import type { Prepared, RuleSet, SetUp } from '../engine/rule-set.ts';
import type { RuleTypes } from '../engine/rule-types.ts';
import { mapAll } from '../model/diagnostic.ts';
import { groupBy } from '../model/groups.ts';
import { byId, isRecord } from '../model/id.ts';
import type { Feature, Share } from './feature.ts';

type Run = (...given: unknown[]) => unknown;
type Keyed = Record<string, unknown>;

/** Makes one part from those of several features, in their order. */
type Joiner = (parts: never[]) => unknown;

/** Later keys replace earlier ones, but for those that hold keys themselves, down to `depth`. */
function merged(parts: readonly unknown[], depth: number): Keyed {
  const all = byId<unknown>([]);
  for (const part of parts)
    for (const [key, value] of Object.entries(part as Keyed))
      all[key] = depth > 1 && isRecord(all[key]) && isRecord(value) ? merged([all[key], value], depth - 1) : value;
  return all;
}

const resultsOf =
  (join: (results: unknown[]) => unknown) =>
  (parts: Run[]): Run =>
  (...given) =>
    join(parts.map((part) => part(...given)));

const firstResult = (results: unknown[]) => results.find((result) => result !== undefined);
const inTurn = resultsOf(firstResult);
const gathered = resultsOf((results) => results.flat());
const listed = (parts: unknown[][]) => parts.flat();

const untilOneAnswers =
  (parts: Run[]): Run =>
  (...given) =>
    parts.reduce<unknown>((answer, part) => answer ?? part(...given), undefined);

/** Every check runs, so that their faults are reported together. */
const allChecks =
  (parts: Run[]): Run =>
  (...given) =>
    void mapAll(parts, (part) => part(...given));

/** A part that is not listed here is the last that is given. */
const JOINERS: Partial<Record<keyof RuleSet, Joiner>> = {
  keys: (parts) => merged(parts, 2),
  words: (parts) => merged(parts, 2),
  symbols: (parts) => merged(parts, 1),
  tools: (parts) => merged(parts, 1),
  kinds: listed,
  waivable: listed,
  rulings: listed,
  forms: listed,

  checkOptions: allChecks,
  checkEntry: allChecks,
  checkFile: allChecks,
  join: inTurn,
  leave: inTurn,
  begin: inTurn,
  round: inTurn,
  beforeBattle: inTurn,
  afterBattle: inTurn,
  ownerChanged: inTurn,
  applyRuling: inTurn,
  end: inTurn,
  winners: untilOneAnswers,

  show: resultsOf((results) => merged(results, 3)),
  league: resultsOf((results) => merged(results, 1)),
  draw: (parts: Run[]) => (sight: unknown, under: unknown) => parts.reduce((scene, draw) => draw(sight, scene), under),
  renamings: gathered,
  pictures: gathered,
  briefing: gathered,
  panel: gathered,
  rulebook: gathered,
  optionsInWords: resultsOf((results) => merged(results, 1)),
};

type Whole = Required<Prepared<RuleTypes>>;

const NOTHING: Whole = { setting: undefined, state: undefined, tracks: [], places: [], sides: [] };

// The first keeps its identity, so a rule set's lone setting or state may be any value at all.
const joined = (first: unknown, next: unknown) =>
  first === undefined || next === undefined ? (next ?? first) : Object.assign(first ?? {}, next);

const plus = (whole: Whole, share: Share<unknown, unknown>): Whole => ({
  setting: joined(whole.setting, share.setting),
  state: joined(whole.state, share.state),
  tracks: [...whole.tracks, ...(share.tracks ?? [])],
  places: [...whole.places, ...(share.places ?? [])],
  sides: [...whole.sides, ...(share.sides ?? [])],
});

function prepareAll(features: readonly Feature[], setUp: SetUp<RuleTypes> & { earlier?: Whole }): Whole {
  let own = NOTHING;
  for (const feature of features) {
    const share = feature.prepare?.({ ...setUp, earlier: plus(setUp.earlier ?? NOTHING, own) }) ?? {};
    // An async `prepare` is a mistake in a club's rules. It is passed on, for their loader to report.
    if (share instanceof Promise) return share as never;
    own = plus(own, share);
  }
  return own;
}

/** One feature that does the work of several, in their order. */
export function combine(features: readonly Feature[]): Partial<RuleSet> {
  const given = groupBy(features.flatMap<[string, unknown]>(Object.entries), ([name, part]) =>
    part === undefined ? null : name,
  );
  const parts = Array.from(given, ([name, entries]) => {
    const all = entries.map(([, part]) => part);
    const join = all.length > 1 ? JOINERS[name as keyof RuleSet] : undefined;
    return [name, join ? join(all as never[]) : all.at(-1)] as const;
  });
  return { ...Object.fromEntries(parts), prepare: (setUp) => prepareAll(features, setUp) };
}
