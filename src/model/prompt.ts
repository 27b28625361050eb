import type { Fields, Values } from './field.ts';
import type { Option, Range } from './option.ts';
import { factionRef, placeRef, say, sideRef, type Fact } from './phrase.ts';
import { enteredIn, readFields, type Screen } from './screen.ts';

export type { Option };

/** One step of a form. */
export type Prompt =
  | { readonly kind: 'pick'; readonly label: Fact; readonly among: readonly Option[] }
  /** `usual` is the part of the range that a bot keeps to. */
  | ({ readonly kind: 'amount'; readonly label: Fact; readonly usual?: Range | undefined } & Range)
  /** `example` is the field's placeholder, and what a bot types. */
  | { readonly kind: 'text'; readonly label: Fact; readonly example: string; readonly mayBeBlank?: boolean }
  | Screen;

/**
 * Builds an answer a step at a time. A partial answer is the list of replies so far: running the
 * generator over them gives the legal next step. Forms, dice and bots all drive the same one.
 */
export type Steps<Result> = Generator<Prompt, Result, string>;

export function* askPick(label: Fact, among: readonly Option[]): Steps<string> {
  return yield { kind: 'pick', label, among };
}

export function* askAmount(label: Fact, min: number, max: number, usual?: Range): Steps<number> {
  return Number(yield { kind: 'amount', label, min, max, ...(usual && { usual }) });
}

export function* askText(label: Fact, example: string): Steps<string> {
  return yield { kind: 'text', label, example };
}

/** A text that may be left blank. */
export function* askTextIfAny(label: Fact, example = ''): Steps<string> {
  return yield { kind: 'text', label, example, mayBeBlank: true };
}

/** Asks for many things on one screen. The fields come from `field`, and their values come back under the same keys. */
export function* askScreen<Of extends Fields>(
  label: Fact,
  fields: Of,
  more?: Pick<Screen<Values<Of>>, 'check' | 'tally'>,
): Steps<Values<Of>> {
  return readFields(fields, enteredIn(yield { kind: 'screen', label, fields, ...more })).value as Values<Of>;
}

/** `odds` is how many times likelier a bot is to say yes than no. */
export const yesNoOptions = (odds = 1): Option[] => [
  { value: 'yes', label: say('answer.yes'), weight: odds },
  { value: 'no', label: say('answer.no'), weight: 1 },
];

export function* askYesNo(label: Fact, odds = 1): Steps<boolean> {
  return (yield* askPick(label, yesNoOptions(odds))) === 'yes';
}

/** No id has a colon, so this cannot be taken for one. */
const STOP = ':stop';

/** The option of picking nothing, for `askOrStop`. */
export const stopOption = (label: Fact, weight = 1): Option => ({ value: STOP, label, weight });

/** A pick with a `stopOption` among its options. Gives nothing if that is taken. */
export function* askOrStop(label: Fact, among: readonly Option[]): Steps<string | undefined> {
  const reply = yield* askPick(label, among);
  return reply === STOP ? undefined : reply;
}

export const factionOptions = (ids: Iterable<string>): Option[] =>
  Array.from(ids, (id) => ({ value: id, label: factionRef(id) }));

export const sideOptions = (ids: Iterable<string>): Option[] =>
  Array.from(ids, (id) => ({ value: id, label: sideRef(id) }));

export const placeOptions = (ids: Iterable<string>): Option[] =>
  Array.from(ids, (id) => ({ value: id, label: placeRef(id) }));

/** Fixed words, each shown by the message `<prefix>.<word>`. */
export const wordOptions = (prefix: string, words: Iterable<string>): Option[] =>
  Array.from(words, (word) => ({ value: word, label: say(`${prefix}.${word}`) }));

/** A user's own words, shown as typed. */
export const textOptions = (texts: Iterable<string>): Option[] =>
  Array.from(texts, (text) => ({ value: text, label: text }));
