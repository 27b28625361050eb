import type { Code } from '../../model/codes.ts';
import { error, fail, mapAll, passes, rewording, type Diagnostic } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import { nodeOf, NOWHERE, type Location, type Written, type WrittenKeys } from '../../model/node.ts';
import type { Option, Steps } from '../../model/prompt.ts';
import { suggest } from '../../model/suggest.ts';
import type { Order } from '../../schema/orders.ts';
import { read, type Schema, type Shape } from '../../schema/read.ts';

/** One faction's part in a stage. A rule set adds what its verbs look at and change. */
export interface Turn {
  readonly faction: string;
  readonly names: Names;
}

/** What a form writes for a field. Nothing leaves the key out. */
export type FieldReply = Written | undefined;

/** A field about to be asked for. */
export interface NextField<T> {
  readonly turn: T;
  readonly key: string;
  /** The replies to the fields before it. */
  readonly keys: WrittenKeys;
  /** Whether the order can still be completed with this reply. */
  readonly isLegal: (reply: FieldReply) => boolean;
  /** Set where a pick stands in for the menu of verbs, and so must offer a way out. */
  readonly stop?: Option | undefined;
}

/** One key of an order: how it is read, and how a form asks for it. */
export interface VerbField<T = Turn, Value = unknown> {
  readonly schema: Schema;
  /** Looks up what the schema has read. It may fail or `refuse`. */
  find(typed: unknown, turn: T): Value;
  /** Replies to try, among which is a legal one if there is any. */
  trials(turn: T, keys: WrittenKeys): readonly FieldReply[];
  ask(next: NextField<T>): Steps<FieldReply>;
  /** Asks someone who may not be shown what is legal. By default, they type it. */
  askBlind?(key: string, names: Names): Steps<FieldReply>;
}

export type VerbFields<T = Turn> = Readonly<Record<string, VerbField<T>>>;
export type VerbValues<F> = {
  readonly [Key in keyof F]: F[Key] extends { find(...all: never): infer Value } ? Value : never;
};

/** An order as it was typed, and where. */
export interface Cited {
  readonly typed: string;
  readonly at: Location;
}

/** One thing that a faction can order. Reading, the form, the hint and the bot all come from this. */
export interface Verb<T = Turn, F = VerbFields<T>, Checked = unknown, Acting = T> {
  /** If all but the first are optional, the first may be written with no key: `claim B2`. */
  readonly fields?: F;
  /** Calls `refuse` if the order is illegal, and changes nothing. Keys that it returns join the values of `effect`. */
  check?(turn: T, values: VerbValues<F>): Checked;
  effect?(turn: Acting, values: VerbValues<F> & (Checked extends object ? Checked : unknown), order: Cited): void;
  /** The ways in which a form asks for it, each called by the message `order.<id>`. By default, one with every field. */
  readonly forms?: Readonly<Record<string, VerbFields<T>>>;
  /** How likely a bot is to give it: 3 by default. */
  readonly weight?: number;
  /** Keeps it out of the form, without trying every target. */
  isSpent?(turn: T): boolean;
  /** The field that names something new. If the order fails, later orders that use that name get no fault of their own. */
  readonly makes?: string;
}

export type Verbs<T = Turn> = Readonly<Record<string, Verb<T>>>;

/** Gives a `verb` function that types each record for one sort of turn. */
export const verbsFor =
  <T extends Turn, Acting = T>() =>
  <F extends VerbFields<T>, Checked>(verb: Verb<T, F, Checked, Acting>) =>
    verb;

/** A check does not know where its order stands, so `refusing` fills that in. */
const UNPLACED: Location = { file: '', line: 0, column: 0 };

/** Says why an order is illegal. Without a hint, the message lists what would be legal. */
export function refuse(cause: string, hint = ''): never {
  fail('illegal-order', UNPLACED, cause, hint);
}

type Typed = Readonly<Record<string, unknown>>;

export function valuesOf<T>({ fields = {} }: Verb<T>, turn: T, typed: Typed): Typed {
  const values: Record<string, unknown> = {};
  mapAll(Object.entries(fields), ([key, field]) => (values[key] = field.find(typed[key], turn)));
  return values;
}

/** Fails if an order is illegal, and otherwise gives the values for its effect. */
export function check<T>(verb: Verb<T>, turn: T, typed: Typed): Typed {
  const values = valuesOf(verb, turn, typed);
  return Object.assign(values, verb.check?.(turn, values));
}

const USUAL_HINT = 'Change it, or remove it.';

function hintFor<T>(verb: Verb<T>, turn: T, typed: Typed): string {
  for (const [key, field] of Object.entries(verb.fields ?? {})) {
    const isLegal = (reply: string) =>
      passes(() => check(verb, turn, { ...typed, [key]: read(nodeOf(reply, NOWHERE), field.schema) }));
    const legal = field
      .trials(turn, {})
      .filter((reply): reply is string => typeof reply === 'string' && isLegal(reply));
    if (legal.length > 0) return suggest('', legal);
  }
  return USUAL_HINT;
}

export type GivenOrder = Order<Shape> & { readonly argument: Typed };

/** Runs `work`, and puts its refusals at the line of what was typed. */
export function refusing<Result>(
  code: Code,
  { typed, at }: Cited,
  work: () => Result,
  hint = () => USUAL_HINT,
): Result {
  const place = (fault: Diagnostic) =>
    error(code, at, `"${typed}" cannot be carried out: ${fault.message}.`, fault.hint || hint());
  return rewording((fault) => (fault.line === UNPLACED.line ? place(fault) : fault), work);
}

/** Runs `check` or `valuesOf` on an order that stands in a file. */
export const checkAtItsLine = <T>(verb: Verb<T>, turn: T, order: GivenOrder, work = check<T>): Typed =>
  refusing(
    'illegal-order',
    order,
    () => work(verb, turn, order.argument),
    () => hintFor(verb, turn, order.argument),
  );

export function carryOut<T>(verb: Verb<T>, turn: T, order: GivenOrder): void {
  const values = checkAtItsLine(verb, turn, order);
  verb.effect?.(turn, values, order);
}
