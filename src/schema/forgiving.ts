import { addAll, attempt, type Diagnostic } from '../model/diagnostic.ts';
import type { Entry, Location, Node } from '../model/node.ts';
import { suggest } from '../model/suggest.ts';
import { read, type Schema } from './read.ts';

/** Whether reading may go on without a faulty key. `path` holds the ids of the keys down to it, its own last. */
export type Dispensable = (path: readonly string[], fault: Diagnostic) => boolean;

/** Keys that are only ever shown, so that no rule depends on them. */
const DECORATION = ['title', 'date', 'author', 'phase', 'theme', 'colour', 'color', 'emblem', 'army', 'roster'];
const MEANT_AS_DECORATION = new Set(DECORATION.map((key) => suggest(key, [key])));

export const isDecoration: Dispensable = (path, { code, hint }) =>
  code === 'unknown-key' ? MEANT_AS_DECORATION.has(hint) : DECORATION.includes(path.at(-1) ?? '');

const spot = ({ file, line, column }: Location): string => `${file}:${line}:${column}`;

function withoutFaultyKeys(root: Node, faults: readonly Diagnostic[], isDispensable: Dispensable): Node {
  const faultAt = new Map(faults.map((fault) => [spot(fault), fault]));
  function faultIn({ at, value }: Entry): Diagnostic | undefined {
    const values = value.kind === 'list' ? value.items : value.kind === 'text' ? [value] : [];
    return [at, ...values.map((each) => each.at)].map((each) => faultAt.get(spot(each))).find(Boolean);
  }
  function prune(node: Node, above: readonly string[]): Node {
    if (node.kind !== 'map') return node;
    const entries = node.entries.flatMap((entry) => {
      const [path, fault] = [[...above, entry.id], faultIn(entry)];
      return fault && isDispensable(path, fault) ? [] : [{ ...entry, value: prune(entry.value, path) }];
    });
    return { ...node, entries };
  }
  return prune(root, []);
}

/** Reports every fault, but still gives a value where all of them are in keys that it can do without. */
export function readForgiving<T>(
  node: Node,
  schema: Schema<T>,
  diagnostics: Diagnostic[],
  isDispensable = isDecoration,
): T | undefined {
  const faults: Diagnostic[] = [];
  const value = attempt(faults, () => read(node, schema));
  if (faults.length === 0) return value;
  addAll(diagnostics, faults);
  return attempt([], () => read(withoutFaultyKeys(node, faults, isDispensable), schema));
}
