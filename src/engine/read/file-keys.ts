import { givenTwice, type Diagnostic } from '../../model/diagnostic.ts';
import { isEmpty, isGiven, type Entry, type Mapping } from '../../model/node.ts';
import type { Language } from '../../model/phrase.ts';
import type { SourceFile } from '../../model/source-file.ts';
import { date, moment } from '../../schema/date.ts';
import { converter, type Output, type Schema, type Shape } from '../../schema/read.ts';
import { anything, name, text, yesNo } from '../../schema/scalars.ts';
import { fields, filledIn, list, mappingFrom, otherKeys } from '../../schema/structures.ts';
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
  return { ...headingKeys(language), rolls: answers, choices: answers, options: mapping.optional(), rest: otherKeys };
}

const roundKeys = {
  phase: name.optional(),
  battle: mapping.optional(),
  battles: list(mapping).default([]),
  rulings: list(mapping).default([]),
};

/** The stages of a round, or of the set-up, each with the shape of one faction's entry. */
export const stagesOf = ({ keys }: RuleSet, round: number | undefined): Shape =>
  (round === 0 ? keys.setUpStages : keys.stages) ?? {};

export const setUpFileSchema = (language: Language) => fields(sharedKeys(language));

export function roundFileSchema(language: Language, rules: RuleSet): Schema<FileKeys> {
  return fields({
    ...sharedKeys(language),
    ...roundKeys,
    ...rules.keys.round,
    ...(rules.takesUnlistedGames && { open: yesNo.optional(), closed: yesNo.optional() }),
  }) as Schema<FileKeys>;
}

/** One file's keys. Its stages, and a set-up file's other keys, are in `rest`. */
export type FileKeys = Output<ReturnType<typeof sharedKeys>> &
  Partial<Output<typeof roundKeys>> & { open?: boolean; closed?: boolean };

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
