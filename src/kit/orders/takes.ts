import { leastThat } from '../../model/figures.ts';

// The sorts of field that a verb can have: `takes.place()`, `takes.amount({ min: 1, max: 6 })` and so on.

import { findFaction, findPlace } from '../../engine/names.ts';
import { mapAll } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import type { Located, WrittenKeys } from '../../model/node.ts';
import { say, type Facts } from '../../model/phrase.ts';
import {
  askAmount,
  askOrStop,
  askPick,
  askText,
  askTextIfAny,
  askYesNo,
  factionOptions,
  placeOptions,
  stopOption,
  wordOptions,
  type Option,
} from '../../model/prompt.ts';
import * as schemas from '../../schema/scalars.ts';
import { names as nameList } from '../../schema/structures.ts';
import { askAny } from './ask-any.ts';
import type { NextField, VerbField, Turn } from './verb.ts';

type Naming = Pick<Turn, 'names'>;

interface Asked<T> {
  /** The form asks with the message `ask.<question>`. By default this is the field's key. */
  readonly question?: string;
  /** Filled into that message. */
  facts?(turn: T, keys: WrittenKeys): Facts;
}

interface Offered<T> extends Asked<T> {
  /** The options, of which the form offers those that the verb's check passes. */
  among(turn: T, keys: WrittenKeys): readonly Option[];
  /** The options for those who may not see the real ones. Without this, they type a name. */
  blind?(names: Names): readonly Option[];
}

type VerbPick<T, Value> = Required<VerbField<T, Value>> & Offered<T>;

const questionOf = <T>(asked: Asked<T>, key: string, suffix = '') => say(`ask.${asked.question ?? key}${suffix}`);

const labelOf = <T>(asked: Asked<T>, { key, turn, keys }: NextField<T>) =>
  say(`ask.${asked.question ?? key}`, asked.facts?.(turn, keys));

const legalOptions = <T>(field: Offered<T>, { turn, keys, isLegal }: NextField<T>): Option[] =>
  field.among(turn, keys).filter(({ value }) => isLegal(value));

/** Anything that goes by a name, such as one of the faction's armies. */
export function thing<T extends Naming, Value>(
  offered: Offered<T> & { find(typed: Located<string>, turn: T): Value },
): VerbPick<T, Value> {
  return {
    ...offered,
    schema: schemas.name,
    trials: (turn, keys) => offered.among(turn, keys).map(({ value }) => value),
    ask: (next) => askOrStop(labelOf(offered, next), legalOptions(offered, next).concat(next.stop ?? [])),
    askBlind: (key, names) =>
      offered.blind ? askPick(questionOf(offered, key), offered.blind(names)) : askText(questionOf(offered, key), '…'),
  };
}

function oneOf(options: (names: Names) => Option[], find: (names: Names, typed: Located<string>) => string) {
  return <T extends Naming>(offered?: Partial<Offered<T>>): VerbPick<T, string> =>
    thing({
      among: ({ names }) => options(names),
      blind: options,
      find: (typed, { names }) => find(names, typed),
      ...offered,
    });
}

/** A place's id. A form lets the player tap it on the map. */
export const place = oneOf((names) => placeOptions(new Set(names.place.values())), findPlace);

export const faction = oneOf((names) => factionOptions(new Set(names.faction.values())), findFaction);

/** One of some fixed words, each shown by the message `<prefix>.<word>`. */
export function word<T extends Naming, const Word extends string>(
  words: readonly Word[],
  {
    prefix = 'word',
    spellings,
    ...offered
  }: Partial<Offered<T>> & { prefix?: string; spellings?: Record<string, NoInfer<Word>> } = {},
): VerbPick<T, Word> {
  const options = () => wordOptions(prefix, words);
  const picked = thing<T, unknown>({ among: options, blind: options, find: (typed) => typed, ...offered });
  return { ...picked, schema: schemas.word(words, spellings), find: (typed: Word) => typed };
}

/** A pick that may be left out. A form skips it where nothing else is legal. */
export function optional<T, Value>(field: VerbPick<T, Value>): VerbField<T, Value | undefined> {
  return {
    schema: field.schema.optional(),
    find: (typed, turn) => (typed === undefined ? undefined : field.find(typed, turn)),
    trials: (turn, keys) => [undefined, ...field.trials(turn, keys)],
    *ask(next) {
      const legal = legalOptions(field, next);
      if (legal.length === 0) return undefined;
      const none = next.isLegal(undefined) ? [stopOption(say('pick.none'))] : [];
      return yield* askOrStop(labelOf(field, next), [...none, ...legal]);
    },
    *askBlind(key, names) {
      return (yield* askYesNo(questionOf(field, key, '-too'))) ? yield* field.askBlind(key, names) : undefined;
    },
  };
}

/** Any number of named things, each once. */
export function several<T, Value>(field: VerbPick<T, Value>): VerbField<T, Value[]> {
  return {
    ...optional(field),
    schema: nameList(field.schema).default([]),
    find: (typed: unknown[], turn) => [...new Set(mapAll(typed, (each) => field.find(each, turn)))],
    trials: () => [undefined],
    ask: (next) => askAny(labelOf(field, next), legalOptions(field, next)),
  };
}

const LEANINGS = { low: [0, 0.5], middle: [0.2, 0.8], high: [0.5, 1] } as const;
const MOST_TRIALS = 11;

interface Amount<T> extends Asked<T> {
  readonly min: number;
  readonly max?: number;
  /** The most that a form offers, where a file may give more. */
  most?(turn: T): number;
  /** It may be left out, and is then 0. */
  readonly optional?: boolean;
  /** The part of the legal range that bots keep to. */
  readonly leaning?: keyof typeof LEANINGS;
}

/** A whole number. The legal ones must be one unbroken range, which starts within 10 of `min`. */
export function amount<T extends Naming>(range: Amount<T>): VerbField<T, number> {
  const { max = 1e9, leaning } = range;
  const min = range.optional ? 0 : range.min;
  const schema = schemas.whole({ min: range.min, max });
  const written = (number: number) => (range.optional && number === 0 ? undefined : number);
  const topFor = (turn: T) => Math.min(max, range.most?.(turn) ?? max);
  const lowest = (turn: T) =>
    Array.from({ length: Math.min(MOST_TRIALS, topFor(turn) - min + 1) }, (_, index) => min + index);
  return {
    schema: range.optional ? schema.default(0) : schema,
    find: (typed: number) => typed,
    trials: (turn) => lowest(turn).map(written),
    *ask(next) {
      const isLegal = (number: number) => next.isLegal(written(number));
      const least = lowest(next.turn).find(isLegal) ?? min;
      const most = leastThat(least + 1, topFor(next.turn), (number) => !isLegal(number)) - 1;
      const along = (part: number) => least + Math.floor((most - least) * part);
      const usual = leaning && { min: along(LEANINGS[leaning][0]), max: along(LEANINGS[leaning][1]) };
      return written(yield* askAmount(labelOf(range, next), least, most, usual));
    },
    *askBlind(key) {
      return written(yield* askAmount(questionOf(range, key), min, max));
    },
  };
}

/** The player's own words, which may be left out. */
export function text<T extends Naming>(
  asked: Asked<T> & { readonly example: string },
): VerbField<T, string | undefined> {
  function* askBlind(key: string) {
    return (yield* askTextIfAny(questionOf(asked, key), asked.example)).trim() || undefined;
  }
  return {
    schema: schemas.text.optional(),
    find: (typed: string | undefined) => typed,
    trials: () => [undefined],
    ask: ({ key }) => askBlind(key),
    askBlind,
  };
}

/** A name for something new. A form asks again until the check passes it. `example` must give a free one. */
export function newName<T extends Naming>(
  asked: Asked<T> & { example(turn: T): string },
): VerbField<T, Located<string>> {
  return {
    schema: schemas.name,
    find: (typed: Located<string>) => typed,
    trials: (turn) => [asked.example(turn)],
    *ask(next) {
      const example = asked.example(next.turn);
      let name = yield* askText(labelOf(asked, next), example);
      while (!next.isLegal(name)) name = yield* askText(say('ask.another-name'), example);
      return name;
    },
    askBlind: (key) => askText(questionOf(asked, key), '…'),
  };
}
