import { byId, toId } from './id.ts';

/** `file` is relative to the campaign's folder, with forward slashes. Lines and columns count from 1. */
export interface Location {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export interface Located<T> {
  readonly value: T;
  readonly at: Location;
}

/** Front-matter as typed: every scalar is text, and an empty value is empty text. */
export type Node = Scalar | List | Mapping;

export interface Scalar {
  readonly kind: 'text';
  readonly text: string;
  readonly at: Location;
}

export interface List {
  readonly kind: 'list';
  readonly items: readonly Node[];
  readonly at: Location;
}

export interface Mapping {
  readonly kind: 'map';
  readonly entries: readonly Entry[];
  readonly at: Location;
  /** Keys that another schema has already taken from this mapping; they serve as hints. */
  readonly alsoKnown?: readonly string[];
}

export interface Entry {
  readonly key: string;
  readonly id: string;
  readonly at: Location;
  readonly value: Node;
}

/** Front-matter that a form, a bot or a generator writes. */
export type Written = string | number | boolean | readonly Written[] | WrittenKeys;
export interface WrittenKeys {
  readonly [key: string]: Written | undefined;
}

export const startOf = (file: string): Location => ({ file, line: 1, column: 1 });

/** For a node that stands in no file. */
export const NOWHERE = startOf('');

export const isEmpty = (node: Node): boolean => node.kind === 'text' && node.text === '';

/** Whether an entry says anything: it is neither left empty nor a note of the club's own. */
export const isGiven = ({ id, value }: Entry): boolean => !id.startsWith('x-') && !isEmpty(value);

export const entriesOf = (node: Node | undefined): readonly Entry[] => (node?.kind === 'map' ? node.entries : []);

/** A list's items. One thing alone stands for a list of one. */
export const itemsOf = (node: Node | undefined): readonly Node[] =>
  node?.kind === 'list' ? node.items : node && !isEmpty(node) ? [node] : [];

export const entryOf = (node: Node | undefined, id: string): Entry | undefined =>
  node?.kind === 'map' ? node.entries.find((entry) => entry.id === id) : undefined;

export const valueUnder = (node: Node | undefined, id: string): Node | undefined => entryOf(node, id)?.value;

/** Whether a mapping says anything under a key. */
export const hasKey = (node: Node | undefined, id: string): boolean =>
  entriesOf(node).some((entry) => entry.id === id && isGiven(entry));

/** Where the value under a path of keys and indexes stands, or else the nearest thing that holds it. */
export function locate(node: Node, ...path: readonly PropertyKey[]): Location {
  let found = node;
  for (const step of path) {
    const next = found.kind === 'list' ? found.items[Number(step)] : valueUnder(found, toId(String(step)));
    if (!next) break;
    found = next;
  }
  return found.at;
}

export const isList = (value: Written): value is readonly Written[] => Array.isArray(value);

/** Some keys of a file, or nothing in place of none. */
export function keysOrNothing(entries: readonly (readonly [string, Written | undefined])[]): WrittenKeys | undefined {
  const given = entries.filter(([, value]) => value !== undefined);
  return given.length > 0 ? byId(given) : undefined;
}

/** The node that reading `value` from a file would give. */
export function nodeOf(value: Written, at: Location): Node {
  if (typeof value !== 'object') return { kind: 'text', text: String(value), at };
  if (isList(value)) return { kind: 'list', items: value.map((item) => nodeOf(item, at)), at };
  return mappingOf(value, at);
}

export function mappingOf(keys: WrittenKeys, at: Location): Mapping {
  const entries = Object.entries(keys).flatMap(([key, value]) =>
    value === undefined ? [] : [{ key, id: toId(key), at, value: nodeOf(value, at) }],
  );
  return { kind: 'map', entries, at };
}

/** A mapping that puts these nodes under keys that nobody typed. */
export function mappingWith(nodes: Readonly<Record<string, Node>>, at: Location): Mapping {
  return { kind: 'map', at, entries: Object.entries(nodes).map(([id, value]) => ({ key: id, id, at, value })) };
}

/** What to write, for a file to read as this node. */
export function writtenOf(node: Node): Written {
  if (node.kind === 'text') return node.text;
  if (node.kind === 'list') return node.items.map(writtenOf);
  return byId(node.entries.map(({ key, value }) => [key, writtenOf(value)]));
}

/** A node on one line, for quoting it. */
export function inline(node: Node): string {
  if (node.kind === 'text') return node.text;
  if (node.kind === 'list') return `[${node.items.map(inline).join(', ')}]`;
  return `{ ${node.entries.map(({ key, value }) => `${key}: ${inline(value)}`).join(', ')} }`;
}
