import { givenTwice, type Diagnostic } from '../../model/diagnostic.ts';
import { isEmpty, isGiven, type Entry, type Mapping } from '../../model/node.ts';
import type { Language } from '../../model/phrase.ts';
import type { SourceFile } from '../../model/source-file.ts';
import { date, moment } from '../../schema/date.ts';
import { deadline } from '../../schema/deadline.ts';
import { converter, type Output, type Schema, type Shape } from '../../schema/read.ts';
import { anything, name, text, yesNo } from '../../schema/scalars.ts';
import { fields, filledIn, list, located, mappingFrom, names, otherKeys } from '../../schema/structures.ts';
import type { RoundFile } from '../game.ts';
import type { RuleSet } from '../rule-set.ts';

const mapping: Schema<Mapping> = converter(mappingFrom, { json: { type: 'object' } });

/** The keys that belong to their own file, and never clash. */
export const headingKeys = (language: Language) => ({
  title: text.optional(),
  date: date(language).optional(),
  author: text.optional(),
  sent: moment.optional(),
});

export const HEADING_KEYS = Object.keys(headingKeys('en'));

const answers = filledIn(anything).default([]);

function sharedKeys(language: Language) {
  return {
    ...headingKeys(language),
    /** The faction in whose name its story is told. */
    'dispatch-of': name.optional(),
    rolls: answers,
    choices: answers,
    /** For a choice that several factions add to: those that have. */
    'answered-by': filledIn(names(text)).default([]),
    options: mapping.optional(),
    rest: otherKeys,
  };
}

const roundKeys = (language: Language) => ({
  phase: name.optional(),
  deadline: located(deadline(language)).optional(),
  battle: mapping.optional(),
  battles: list(mapping).default([]),
  rulings: list(mapping).default([]),
  /** The game, reported elsewhere, of which its story is another account. */
  retells: mapping.optional(),
});

/** Those of a round that takes any game. */
const openRoundKeys = {
  open: yesNo.optional(),
  closed: yesNo.optional(),
  /** Factions that have no more games to play. */
  done: names(name).optional(),
  /** The faction that listed its `battle`. */
  challenger: name.optional(),
  accepted: yesNo.optional(),
};

/** The stages of a round, or of the set-up, each with the shape of one faction's entry. */
export const stagesOf = ({ keys }: RuleSet, round: number | undefined): Shape =>
  (round === 0 ? keys.setUpStages : keys.stages) ?? {};

export const setUpFileSchema = (language: Language) => fields(sharedKeys(language));

export const roundFileKeys = (language: Language, rules: RuleSet): Shape => ({
  ...sharedKeys(language),
  ...roundKeys(language),
  ...rules.keys.round,
  ...(rules.takesUnlistedGames && openRoundKeys),
});

export const roundFileSchema = (language: Language, rules: RuleSet) =>
  fields(roundFileKeys(language, rules)) as Schema<FileKeys>;

/** One file's keys. Its stages, and a set-up file's other keys, are in `rest`. */
type FileKeys = Output<ReturnType<typeof sharedKeys>> &
  Partial<Output<ReturnType<typeof roundKeys> & typeof openRoundKeys>>;

export interface KeyedFile {
  readonly source: SourceFile;
  readonly keys: FileKeys;
}

/** The entries of several files as one list. A key that is given in two is a fault. */
export function joinEntries(entries: readonly Entry[], diagnostics: Diagnostic[]): Entry[] {
  const joined = new Map<string, Entry>();
  for (const entry of entries) {
    const earlier = joined.get(entry.id);
    if (!earlier || isEmpty(earlier.value)) joined.set(entry.id, entry);
    else if (isGiven(entry)) diagnostics.push(givenTwice(`"${entry.key}"`, earlier.at, entry.at));
  }
  return [...joined.values()];
}

export const roundFileOf = ({ source, keys }: KeyedFile): RoundFile<object> => ({
  node: source.data as Mapping,
  date: keys.date,
  sent: keys.sent,
  own: keys,
});
