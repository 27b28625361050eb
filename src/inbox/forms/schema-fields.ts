import { attempt, type Diagnostic } from '../../model/diagnostic.ts';
import { field, type Field, type Fields } from '../../model/field.ts';
import { keysOrNothing, nodeOf, NOWHERE, writtenOf, type Written, type WrittenKeys } from '../../model/node.ts';
import { say, type Fact } from '../../model/phrase.ts';
import { wordOptions, yesNoOptions } from '../../model/prompt.ts';
import { acceptedWithin, read, type Accepted, type Schema, type Shape } from '../../schema/read.ts';
import { otherKeys } from '../../schema/structures.ts';
import { readSourceFile } from '../../source/read.ts';

function takenBy(schema: Schema): Accepted | undefined {
  const accepted = acceptedWithin(schema);
  const [only, other] = accepted && 'anyOf' in accepted ? accepted.anyOf : [];
  return only && !other ? takenBy(only) : accepted;
}

/** The fixed words that a schema takes, each in one spelling. */
function wordsOf(schema: Schema): string[] | undefined {
  const accepted = takenBy(schema);
  const spellings = accepted && 'json' in accepted ? (accepted.json['enum'] as unknown[] | undefined) : undefined;
  return spellings && [...new Set(spellings.map((each) => String(read(nodeOf(String(each), NOWHERE), schema))))];
}

function fieldFor(label: Fact, schema: Schema): Field {
  const [accepted, words] = [takenBy(schema), wordsOf(schema)];
  if (words) return field.pick(label, words.includes('true') ? yesNoOptions() : wordOptions('word', words));
  if (accepted && 'keys' in accepted && !accepted.open) return field.group(label, fieldsFor('option', accepted.keys));
  const several = accepted && 'items' in accepted && wordsOf(accepted.items);
  if (several) return field.several(label, wordOptions('word', several));
  const {
    type,
    minimum: min = 0,
    maximum: max = 0,
  } = (accepted && 'json' in accepted ? accepted.json : {}) as {
    type?: string;
    minimum?: number;
    maximum?: number;
  };
  if (type === 'integer' || type === 'number') return field.number(label, { min, max, decimals: type === 'number' });
  return field.text(label, { note: type === 'string' ? undefined : say('form.as-in-a-file') });
}

/** A field for each key that a rule set reads, named by the message `<prefix>.<key>`. */
export const fieldsFor = (prefix: string, shape: Shape): Fields =>
  Object.fromEntries(
    Object.entries(shape).map(([key, schema]) => [
      key,
      schema === otherKeys ? undefined : fieldFor(say(`${prefix}.${key}`), schema),
    ]),
  );

/** A text in brackets is a list, or keys, as it would be in a file. */
function valueFrom(value: unknown): Written | undefined {
  if (value === false) return undefined;
  if (Array.isArray(value)) return value.length > 0 ? (value as string[]) : undefined;
  if (typeof value === 'object' && value !== null) return keysFrom(value);
  if (typeof value !== 'string' || !/^[[{]/.test(value)) return value as Written | undefined;
  const node = readSourceFile('campaign.md', `---\nvalue: ${value}\n---\n`).file?.data?.entries[0]?.value;
  return node ? writtenOf(node) : value;
}

/** What the fields of `fieldsFor` came to, without the blank ones. Nothing if all are. */
export function keysFrom(values: object): WrittenKeys | undefined {
  return keysOrNothing(Object.entries(values).map(([key, value]) => [key, valueFrom(value)]));
}

/** The first fault that a schema finds in some keys, in words. */
export function faultIn(keys: WrittenKeys, schema: Schema): string | undefined {
  const faults: Diagnostic[] = [];
  attempt(faults, () => read(nodeOf(keys, NOWHERE), schema));
  return faults[0] && `${faults[0].message} ${faults[0].hint}`;
}
