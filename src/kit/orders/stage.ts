import { attempt, fail, Fault, type Diagnostic } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import { lookUp } from '../../model/name-match.ts';
import { inline, mappingWith, type Node } from '../../model/node.ts';
import type { Kind } from '../../model/question.ts';
import { read, type Schema } from '../../schema/read.ts';
import type { Feature } from '../feature.ts';
import { composeBlind, composeOrders } from './compose.ts';
import { grammarOf, stepsOf, verbOf, type StageRules, type Step } from './grammar.ts';
import { carryOut, checkAtItsLine, valuesOf, type GivenOrder, type Turn } from './verb.ts';

/** A faction's orders, and its turn. */
export interface Orders<T> {
  readonly turn: T;
  readonly orders: readonly GivenOrder[];
}

export interface OrderStage<Context, T> extends StageRules<T> {
  /** Its key in the files and its kinds, for a rule set's `features`. */
  readonly feature: Pick<Feature, 'keys' | 'kinds' | 'asksForOrders'>;
  readonly schema: Schema<GivenOrder[]>;
  /** For `game.stage`. It runs the orders on a fresh turn, and gives that turn as they leave it. */
  readonly kind: Kind<Context, Orders<T>>;
  /** For those who may not see the context. It checks the shape alone. */
  readonly blind: Kind<null, GivenOrder[]>;
}

function runStep<T>(rules: StageRules<T>, step: Step<T>, turn: T, orders: readonly GivenOrder[]): void {
  const faults: Diagnostic[] = [];
  step.foresee?.(turn);
  for (const verbs of step.verbs)
    for (const order of orders.filter(({ verb }) => verbs.includes(verb))) {
      const verb = verbOf(rules, order);
      const followsFault = rules.chained && faults.length > 0;
      attempt(faults, () => (followsFault ? checkAtItsLine(verb, turn, order, valuesOf) : carryOut(verb, turn, order)));
    }
  if (faults.length > 0) throw new Fault(faults);
}

/** Runs one faction's orders from first to last, failing with the faults of the first step that has any. */
export function tryOut<T>(rules: StageRules<T>, turn: T, orders: readonly GivenOrder[]): Orders<T> {
  for (const step of stepsOf(rules)) runStep(rules, step, turn, orders);
  return { turn, orders };
}

/** A stage's verbs, with all that follows from them. `begin` makes a turn from the plain data that a faction may know. */
export function orderStage<Context, T extends Turn>(
  rules: StageRules<T> & { begin(context: Context, names: Names): T },
): OrderStage<Context, T> {
  const { id, implied, most = Infinity } = rules;
  const schema = grammarOf(rules);

  function ordersIn(node: Node, names: Names): GivenOrder[] {
    // A place's name may start with a verb.
    const isPlace = implied !== undefined && node.kind === 'text' && lookUp(names.place, node.text) !== undefined;
    const orders = read(isPlace ? mappingWith({ [implied]: node }, node.at) : node, schema);
    const extra = orders[most];
    if (extra) {
      const limit = most === 1 ? 'one order' : `${most} orders`;
      fail(
        'illegal-order',
        extra.at,
        `"${inline(node)}" is more than ${limit}.`,
        `Give ${limit} at most, or write "pass".`,
      );
    }
    return isPlace ? orders.map((order) => ({ ...order, typed: inline(node) })) : orders;
  }

  const kind: OrderStage<Context, T>['kind'] = {
    name: id,
    judge: (node, context, names) => tryOut(rules, rules.begin(context, names), ordersIn(node, names)),
    compose: (context, names) => composeOrders(rules, (node) => ordersIn(node, names), rules.begin(context, names)),
  };
  const blind: Kind<null, GivenOrder[]> = {
    name: `blind-${id}`,
    judge: (node, _, names) => ordersIn(node, names),
    compose: (_, names) => composeBlind(rules, names),
  };
  return {
    ...rules,
    schema,
    kind,
    blind,
    feature: { keys: { stages: { [id]: schema } }, kinds: [kind, blind], asksForOrders: () => true },
  };
}
