import { fail, mapAll, rewording } from '../model/diagnostic.ts';
import { toId } from '../model/id.ts';
import { plainId } from '../model/name-match.ts';
import { inline, isEmpty, mappingWith, nodeOf, type Location, type Node, type Scalar } from '../model/node.ts';
import { suggest } from '../model/suggest.ts';
import { converter, read, type Output, type Schema, type Shape } from './read.ts';
import { isNote } from './structures.ts';

/** One order: its verb, what its verb's schema made of the argument, and the whole of it as typed. */
export type Order<Verbs extends Shape> = {
  [Verb in keyof Verbs & string]: {
    readonly verb: Verb;
    readonly argument: Output<Verbs[Verb]>;
    /** The argument as it was written. */
    readonly node: Node;
    readonly typed: string;
    readonly at: Location;
  };
}[keyof Verbs & string];

export interface Dialect<Verb> {
  /** Other spellings of the verbs, by id. */
  readonly spellings?: Readonly<Record<string, Verb>>;
  /** The verb meant by an argument that stands alone. */
  readonly implied?: Verb;
  /** Two keys of the implied verb, for which every `First Banner: B2` in an entry then stands. */
  readonly pair?: readonly [string, string];
}

/** The argument of a verb that takes none. */
export const nothing: Schema<undefined> = converter(
  (node) =>
    fail(
      'bad-value',
      node.at,
      `"${inline(node)}" is left over: this order takes nothing after it.`,
      'Remove it, or put a comma before it if it is another order.',
    ),
  { json: { type: 'null' } },
).optional();

/** Orders without the commas that belong to these names, which would cut an order in two. Names match without them. */
export function withWholeNames(node: Node, names: readonly string[] = []): Node {
  if (names.length === 0 || node.kind === 'map') return node;
  if (node.kind === 'list') return { ...node, items: node.items.map((item) => withWholeNames(item, names)) };
  const partsOf = (text: string) => text.split(/[,;]/).map((part) => `-${plainId(part)}-`);
  const joints = names.map(partsOf).flatMap((parts) => parts.slice(1).map((part, index) => `${parts[index]},${part}`));
  const typed = partsOf(node.text);
  const isInName = (index: number) => joints.some((joint) => `${typed[index]},${typed[index + 1]}`.includes(joint));
  let commas = 0;
  return { ...node, text: node.text.replace(/[,;] */g, (comma) => (isInName(commas++) ? ' ' : comma)) };
}

/** Adds to the hint of a faulty order that reads like a sentence. */
function advisingOnProse<T>(typed: string, readOrder: () => T): T {
  const filler = /\s(and|then|to)\s/i.exec(typed)?.[1];
  if (!filler) return readOrder();
  const advice = `Write only the verb and its target, without "${filler}", and put a comma between orders.`;
  return rewording((fault) => ({ ...fault, hint: `${advice} ${fault.hint}` }), readOrder);
}

/** Orders in short form (`move C4, secure`) or long. A verb's argument may be left out if its schema is optional. */
export function orderList<Verbs extends Shape>(
  verbs: Verbs,
  dialect: Dialect<keyof Verbs & string> = {},
): Schema<Order<Verbs>[]> {
  const listed = Object.keys(verbs);
  const meanings = new Map([
    ...listed.map((verb) => [verb, verb] as const),
    ...Object.entries(dialect.spellings ?? {}),
  ]);
  const mostWords = Math.max(...Array.from(meanings.keys(), (id) => id.split('-').length));

  function order(verb: string, argument: Node, typed: string, at: Location): Order<Verbs> {
    const schema = verbs[verb] as Schema;
    const omitted = isEmpty(argument) ? schema.safeParse(undefined) : undefined;
    if (omitted?.success === false)
      fail('missing-key', at, `"${typed}" does not say what it is aimed at.`, `Write the target after "${verb}".`);
    return {
      verb,
      argument: omitted ? omitted.data : read(argument, schema),
      node: argument,
      typed,
      at,
    } as Order<Verbs>;
  }

  function unknownVerb(typed: string, verb: string, at: Location): never {
    if (toId(verb) === 'pass')
      fail('illegal-order', at, `"${typed}" must stand alone.`, 'Write "pass" by itself, or leave it out.');
    fail('unknown-verb', at, `"${typed}" is not an order that these rules know.`, suggest(verb, listed));
  }

  function shortForm(node: Scalar): Order<Verbs> {
    const words = node.text.split(/\s+/);
    for (let count = Math.min(mostWords, words.length); count > 0; count--) {
      const verb = meanings.get(toId(words.slice(0, count).join(' ')));
      if (verb) return order(verb, { ...node, text: words.slice(count).join(' ') }, node.text, node.at);
    }
    if (dialect.implied) return order(dialect.implied, node, node.text, node.at);
    unknownVerb(node.text, words[0] ?? '', node.at);
  }

  function ordersIn(node: Node): Order<Verbs>[] {
    if (node.kind === 'list') return mapAll(node.items, ordersIn).flat();
    if (node.kind === 'text') {
      const parts = node.text.split(/[,;\n]/).map((part) => part.trim().replace(/\.$/, ''));
      return mapAll(parts.filter(Boolean), (text) => advisingOnProse(text, () => shortForm({ ...node, text })));
    }
    const entries = node.entries.filter(({ key }) => !isNote(key));
    const { implied, pair } = dialect;
    if (implied && pair)
      return mapAll(entries, ({ key, at, value }) => {
        const both = mappingWith({ [pair[0]]: nodeOf(key, at), [pair[1]]: value }, at);
        return order(implied, both, `${key}: ${inline(value)}`, at);
      });
    if (dialect.implied && node.entries.length > 0 && !node.entries.some(({ id }) => meanings.has(id)))
      return [order(dialect.implied, node, inline(node), node.at)];
    return mapAll(entries, ({ id, key, at, value }) =>
      order(meanings.get(id) ?? unknownVerb(key, key, at), value, `${key} ${inline(value)}`.trim(), at),
    );
  }

  const oneOrder = converter(ordersIn, {
    anyOf: [converter(ordersIn, { json: { type: 'string' } }), converter(ordersIn, { keys: verbs, open: true })],
  });
  return converter(ordersIn, { items: oneOrder });
}
