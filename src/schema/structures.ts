import * as z from 'zod';
import { addAll, attempt, error, fail, Fault, mapAll, passes, type Diagnostic } from '../model/diagnostic.ts';
import { toId } from '../model/id.ts';
import {
  inline,
  isEmpty,
  mappingWith,
  type Entry,
  type Located,
  type Location,
  type Mapping,
  type Node,
} from '../model/node.ts';
import { lazily } from '../model/once.ts';
import { suggest } from '../model/suggest.ts';
import { converter, read, type Output, type Schema, type Shape } from './read.ts';

/** `example` is what might stand between its brackets. */
export function mappingFrom(node: Node, example = 'name: value'): Mapping {
  if (node.kind === 'map') return node;
  if (isEmpty(node)) return { kind: 'map', entries: [], at: node.at };
  const hint =
    node.kind === 'list'
      ? 'Write each on a line of its own as "key: value", with no dash or square brackets.'
      : `Say what each value is for, as { ${example} }, with a space after the colon.`;
  fail('wrong-shape', node.at, `Expected keys and values here, but found "${inline(node).slice(0, 80)}".`, hint);
}

export const isNote = (key: string): boolean => /^x-/i.test(key);

/** In a shape, takes every key that the shape does not know, as a mapping to be read later. */
export const otherKeys: Schema<Mapping> = converter(mappingFrom, { json: {} });

/** Fixed keys. An unknown one is a fault unless it starts with `x-`, and an empty one is not given. */
export function fields<S extends Shape>(shape: S): Schema<Output<S>> {
  const rest = Object.keys(shape).find((key) => shape[key] === otherKeys);
  const keys = Object.keys(shape).filter((key) => key !== rest);
  const object = lazily(() => z.object(shape));
  return converter(
    (node) => {
      const mapping = mappingFrom(node, `${keys[0] ?? 'name'}: value`);
      const given: Record<string, Node> = {};
      const others: Entry[] = [];
      for (const entry of mapping.entries) {
        if (entry.id === rest || !Object.hasOwn(shape, entry.id)) others.push(entry);
        else if (!isEmpty(entry.value)) given[entry.id] = entry.value;
      }
      if (rest) given[rest] = { ...mapping, entries: others, alsoKnown: keys };
      const unknown = rest ? [] : others.filter((entry) => !isNote(entry.key));
      if (unknown.length === 0) return read(mapping, object(), given) as Output<S>;
      const diagnostics = unknown.map((entry) => unknownKey(entry, [...keys, ...(mapping.alsoKnown ?? [])]));
      const own: Diagnostic[] = [];
      attempt(own, () => read(mapping, object(), given));
      // A misspelt key also leaves the right one missing, which needs no message of its own.
      addAll(
        diagnostics,
        own.filter(({ code }) => code !== 'missing-key'),
      );
      throw new Fault(diagnostics);
    },
    { keys: shape, open: rest !== undefined },
  );
}

function unknownKey({ key, at }: Entry, keys: readonly string[]): Diagnostic {
  const hint = suggest(key, keys);
  const otherwise = hint.endsWith('?')
    ? ''
    : ` If it belongs under another key, indent it below that one. To keep it as a note, call it "x-${key}".`;
  return error('unknown-key', at, `"${key}" is not a key that can stand here.`, hint + otherwise);
}

/** A key that the user chose, with its value. */
export interface Named<T> {
  readonly id: string;
  readonly key: Located<string>;
  readonly value: T;
}

/** `X-Wing` may be a name, so among names a note is told by its words, which stand where no words belong. */
function isNoteAmongNames({ key, value }: Entry, schema: Schema): boolean {
  if (!key.startsWith('x-') || value.kind !== 'text') return false;
  return /^\p{L}/u.test(value.text) && !passes(() => read(value, schema));
}

function namedEntries<T>(schema: Schema<T>, isGiven: (entry: Entry) => boolean, example?: string): Schema<Named<T>[]> {
  return converter(
    (node) =>
      mapAll(
        mappingFrom(node, example).entries.filter((entry) => isGiven(entry) && !isNoteAmongNames(entry, schema)),
        ({ id, key, at, value }) => ({ id: idOf(key, at, id), key: { value: key, at }, value: read(value, schema) }),
      ),
    { values: schema },
  );
}

/** Keys that the user chooses, such as factions or places, in the order written. One that is left empty exists. */
export const named = <T>(schema: Schema<T>): Schema<Named<T>[]> => namedEntries(schema, () => true);

/** Values under names, such as each faction's score. One that is left empty is not given. */
export const filledIn = <T>(schema: Schema<T>, example?: string): Schema<Named<T>[]> =>
  namedEntries(schema, ({ value }) => !isEmpty(value), example);

export function idOf(typed: string, at: Location, id = toId(typed)): string {
  return (
    id ||
    fail('bad-name', at, `"${typed}" has no letter or digit to know it by.`, 'Add a letter or a digit to the name.')
  );
}

/** A list, in which one item needs no dash. */
export function list<T>(item: Schema<T>): Schema<T[]> {
  return converter((node) => mapAll(node.kind === 'list' ? node.items : [node], (each) => read(each, item)), {
    items: item,
  });
}

/** A list of names, for which one name or comma-separated text serves too. */
export function names<T>(item: Schema<T>): Schema<T[]> {
  const items = list(item);
  return converter(
    (node) => {
      if (node.kind !== 'text') return read(node, items);
      const parts = node.text.split(',').map((part) => part.trim());
      return mapAll(parts.filter(Boolean), (part) => read({ ...node, text: part }, item));
    },
    { items: item },
  );
}

const MOST_PARTS = 6;

/** What `names` gave, with neighbours joined again wherever only the two or more together are a known name. */
export function rejoined(parts: readonly Located<string>[], isKnown: (typed: string) => boolean): Located<string>[] {
  if (parts.every(({ value }) => isKnown(value))) return [...parts];
  const texts = parts.map(({ value }) => value);
  let next = 0;
  return parts.flatMap(({ at }, start) => {
    if (start < next) return [];
    next = Math.min(start + MOST_PARTS, parts.length);
    const joined = () => texts.slice(start, next).join(', ');
    while (next > start + 1 && !isKnown(joined())) next--;
    return [{ value: joined(), at }];
  });
}

/** A schema whose value is checked further, or made into another. `refine` calls `fail` on what it cannot take. */
export function refined<A, B>(schema: Schema<A>, refine: (value: A, node: Node) => B): Schema<B> {
  return converter((node) => refine(read(node, schema), node), { anyOf: [schema] });
}

/** A list or names, of which there may be only so many. `what` says what they are. */
export function atMost<T>(most: number, what: string, schema: Schema<T[]>): Schema<T[]> {
  return refined(schema, (items, { at }) => {
    const message = `There are ${items.length} ${what}; the limit is ${most}.`;
    return items.length <= most ? items : fail('too-large', at, message, 'Remove some.');
  });
}

/** A value with its place in the file. */
export const located = <T>(schema: Schema<T>): Schema<Located<T>> =>
  refined(schema, (value, { at }) => ({ value, at }));

/** One schema for text and another for a list or keys. */
export function textOr<A, B>(forText: Schema<A>, otherwise: Schema<B>): Schema<A | B> {
  return converter((node) => (node.kind === 'text' ? read(node, forText) : read(node, otherwise)), {
    anyOf: [forText, otherwise],
  });
}

/** `fields`, for which a lone value stands for one of its keys: `Tallow: hive` for `Tallow: { type: hive }`. */
export function shorthand<S extends Shape>(key: keyof S & string, shape: S): Schema<Output<S>> {
  const whole = fields(shape);
  return converter((node) => read(node.kind === 'map' ? node : mappingWith({ [key]: node }, node.at), whole), {
    anyOf: [shape[key] as Schema, whole],
  });
}

/** One fixed word, such as `none` or `all`, or else a value. */
export function wordOr<const Word extends string, T>(special: Word, schema: Schema<T>): Schema<Word | T> {
  return converter((node) => (node.kind === 'text' && toId(node.text) === special ? special : read(node, schema)), {
    anyOf: [converter(() => special, { json: { const: special } }), schema],
  });
}
