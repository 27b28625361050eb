import type { Game, StageRequest } from '../../engine/game.ts';
import { attempt, type Diagnostic } from '../../model/diagnostic.ts';
import { toId } from '../../model/id.ts';
import type { Node } from '../../model/node.ts';
import { read } from '../../schema/read.ts';
import { stepsOf, verbOf, type Step } from './grammar.ts';
import { tryOut, type Orders, type OrderStage } from './stage.ts';
import { carryOut, checkAtItsLine, valuesOf, type GivenOrder } from './verb.ts';

export interface OrdersRequest<Context, T> extends Omit<
  StageRequest<Context, Orders<T>>,
  'stage' | 'kind' | 'readUnjudged'
> {
  /** A faction's turn in the campaign itself. */
  turnOf(faction: string): T;
  /** The order in which factions act, if it is not that of `factions`. */
  readonly turnOrder?: readonly string[];
  /** The orders change nothing but their own turn, so their faults need not wait for the last entry. */
  readonly checkedOnArrival?: boolean;
}

/** A stage that has closed. An illegal order is reported as it runs, and passed over. */
export interface TakenOrders<T> {
  readonly turns: readonly T[];
  /** The turns that have had a faulty order. */
  readonly faulty: ReadonlySet<T>;
  /** Runs these steps, or else all. */
  run(...steps: readonly Step<T>[]): void;
  /** Looks up the fields of one verb's orders, to report their faults ahead of their step. */
  lookUp(verb: string): void;
}

/** The ids of the texts in a node, or only of those under one key. */
function textsIn(node: Node, key?: string): string[] {
  if (node.kind === 'text') return key === undefined ? [toId(node.text)] : [];
  if (node.kind === 'list') return node.items.flatMap((item) => textsIn(item, key));
  return node.entries.flatMap(({ id, value }) => textsIn(value, id === key ? undefined : key));
}

/** Asks for orders that can be checked only as they run, since dice or others' orders bear on them. */
export function takeOrders<Context, T>(
  game: Pick<Game, 'stage' | 'report' | 'attempt'>,
  stage: OrderStage<Context, T>,
  request: OrdersRequest<Context, T>,
): TakenOrders<T> {
  const [faulty, unmade] = [new Set<T>(), new Set<string>()];
  function noteFault(turn: T, node: Node, verbs = Object.values(stage.verbs)): void {
    faulty.add(turn);
    for (const { makes } of verbs) for (const id of makes ? textsIn(node, makes) : []) unmade.add(id);
  }

  function readEach(node: Node, turn: T): GivenOrder[] {
    if (node.kind === 'list') return node.items.flatMap((item) => readEach(item, turn));
    const orders = game.attempt(() => read(node, stage.schema));
    if (!orders) noteFault(turn, node);
    return orders ?? [];
  }

  const written = game.stage({
    ...request,
    stage: stage.id,
    kind: stage.kind,
    readUnjudged(node, faction) {
      const turn = request.turnOf(faction);
      const orders = readEach(node, turn);
      if (request.checkedOnArrival) game.attempt(() => tryOut(stage, request.turnOf(faction), orders));
      return { turn, orders };
    },
  });
  const all = (request.turnOrder ?? request.factions).map(
    (faction) => written.get(faction)?.value ?? { turn: request.turnOf(faction), orders: [] },
  );

  function forEach(verbs: readonly string[], work: (turn: T, order: GivenOrder) => unknown): void {
    for (const { turn, orders } of all) for (const order of orders) if (verbs.includes(order.verb)) work(turn, order);
  }

  function runOrder(turn: T, order: GivenOrder): void {
    const faults: Diagnostic[] = [];
    attempt(faults, () => carryOut(verbOf(stage, order), turn, order));
    if (faults.length === 0) return;
    const namesUnmade = textsIn(order.node).some((id) => unmade.has(id));
    for (const fault of faults) if (!namesUnmade || fault.code !== 'unknown-name') game.report(fault);
    noteFault(turn, order.node, [verbOf(stage, order)]);
  }

  return {
    turns: all.map(({ turn }) => turn),
    faulty,
    run(...steps) {
      for (const step of steps.length > 0 ? steps : stepsOf(stage))
        for (const verbs of step.verbs) forEach(verbs, runOrder);
    },
    lookUp: (verb) =>
      forEach([verb], (turn, order) => game.attempt(() => checkAtItsLine(verbOf(stage, order), turn, order, valuesOf))),
  };
}
