import { addAll, attempt, suggest, type Diagnostic } from '../model/diagnostic.ts';
import type { Location, Node } from '../model/node.ts';
import { read, type Schema } from './read.ts';

/** Keys that are only ever shown, so that no rule depends on them. */
const DECORATION = ['title', 'date', 'author', 'phase', 'theme', 'colour', 'color', 'emblem', 'army', 'roster'];
const MEANT_AS_DECORATION = new Set(DECORATION.map((key) => suggest(key, [key])));

const spot = ({ file, line, column }: Location): string => `${file}:${line}:${column}`;

function withoutFaultyDecoration(node: Node, faults: ReadonlyMap<string, Diagnostic>): Node {
  if (node.kind !== 'map') return node;
  const sound = node.entries.filter(({ id, at, value }) =>
    DECORATION.includes(id) ? !faults.has(spot(value.at)) : !MEANT_AS_DECORATION.has(faults.get(spot(at))?.hint ?? ''),
  );
  return {
    ...node,
    entries: sound.map((entry) => ({ ...entry, value: withoutFaultyDecoration(entry.value, faults) })),
  };
}

/** Reports every fault, but still gives a value where all of them are in a date, a colour or the like. */
export function readForgiving<T>(node: Node, schema: Schema<T>, diagnostics: Diagnostic[]): T | undefined {
  const faults: Diagnostic[] = [];
  const value = attempt(faults, () => read(node, schema));
  if (faults.length === 0) return value;
  addAll(diagnostics, faults);
  const rest = withoutFaultyDecoration(node, new Map(faults.map((fault) => [spot(fault), fault])));
  return attempt([], () => read(rest, schema));
}
