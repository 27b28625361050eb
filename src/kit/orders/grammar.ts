import type { Written, WrittenKeys } from '../../model/node.ts';
import type { Facts } from '../../model/phrase.ts';
import { nothing, orderList, type Dialect } from '../../schema/orders.ts';
import type { Schema } from '../../schema/read.ts';
import { fields, shorthand } from '../../schema/structures.ts';
import type { GivenOrder, Verb, Verbs } from './verb.ts';

/** Verbs that run together, with no die between them. */
export interface Step<T> {
  /** A form heads it with the message `step.<id>`. */
  readonly id: string;
  /** In the order in which they run. Those of one list run as they are written. */
  readonly verbs: readonly (readonly string[])[];
  /** What a form takes to have happened before this step, such as income being paid. */
  foresee?(turn: T): void;
}

export interface StageRules<T> extends Dialect<string> {
  /** Its key in the files. */
  readonly id: string;
  readonly verbs: Verbs<T>;
  /** By default, all orders run as they are written. */
  readonly steps?: readonly Step<T>[];
  /** How many orders a faction may give. */
  readonly most?: number;
  /** Each order starts where the last ended, so those after an illegal one are checked only for their names. */
  readonly chained?: boolean;
  /** Filled into the messages `step.<id>` and `order.<id>`, beside the `count` of orders so far. */
  facts?(turn: T, step: string): Facts;
}

export const stepsOf = <T>({ steps, verbs }: StageRules<T>): readonly Step<T>[] =>
  steps ?? [{ id: 'any', verbs: [Object.keys(verbs)] }];

export const verbOf = <T>({ verbs }: StageRules<T>, { verb }: { readonly verb: string }): Verb<T> => verbs[verb] ?? {};

const isOptional = (schema: Schema): boolean => schema.safeParse(undefined).success;

/** The field that may be written with no key, as in `claim B2`. */
function loneKeyOf<T>(verb: Verb<T>): string | undefined {
  const [first, ...rest] = Object.entries(verb.fields ?? {});
  return rest.every(([, { schema }]) => isOptional(schema)) ? first?.[0] : undefined;
}

function argumentOf<T>(verb: Verb<T>): Schema {
  const schemas = Object.entries(verb.fields ?? {}).map(([key, { schema }]) => [key, schema] as const);
  if (schemas.length === 0) return nothing;
  const [shape, lone] = [Object.fromEntries(schemas), loneKeyOf(verb)];
  const schema = lone === undefined ? fields(shape) : shorthand(lone, shape);
  if (!schemas.every(([, each]) => isOptional(each))) return schema;
  return schema.default(Object.fromEntries(schemas.map(([key, each]) => [key, each.parse(undefined)])));
}

/** Reads a faction's entry. */
export function grammarOf<T>(rules: StageRules<T>): Schema<GivenOrder[]> {
  const shape = Object.fromEntries(Object.entries(rules.verbs).map(([id, verb]) => [id, argumentOf(verb)]));
  return orderList(shape, rules) as Schema<GivenOrder[]>;
}

/** Writes one order as briefly as it can be read. */
export function writeOrder<T>(rules: StageRules<T>, verb: string, keys: WrittenKeys): Written {
  const [first, second] = Object.keys(keys);
  if (first === undefined) return verb;
  const isImplied = verb === rules.implied;
  if (isImplied && rules.pair) return { [keys[rules.pair[0]] as string]: keys[rules.pair[1]] };
  const lone = second === undefined && first === loneKeyOf(verbOf(rules, { verb })) ? keys[first] : undefined;
  if (typeof lone === 'string' && /^[\w -]+$/.test(lone)) return isImplied ? lone : `${verb} ${lone}`;
  return isImplied ? keys : { [verb]: lone ?? keys };
}

/** Writes a faction's entry. */
export function writeEntry<T>({ pair, most }: StageRules<T>, orders: readonly Written[]): Written {
  const [first] = orders;
  if (first === undefined) return 'pass';
  if (orders.every((order) => typeof order === 'string')) return orders.join(', ');
  if (pair) return Object.assign({}, ...orders) as WrittenKeys;
  return most === 1 ? first : orders;
}
