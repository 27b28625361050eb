import type { Audience } from '../../model/audience.ts';
import { attempt, mapAll, type Diagnostic } from '../../model/diagnostic.ts';
import { toId } from '../../model/id.ts';
import type { Node, Located } from '../../model/node.ts';
import type { Kind } from '../../model/question.ts';
import type { Order } from '../../schema/orders.ts';
import { read, type Shape } from '../../schema/read.ts';
import { surveyOf, knowledgeOf, type Survey, type Knowledge } from './knowledge.ts';
import { judgeOrder, type Procedure, type Step, type Turn } from './procedure.ts';
import type { PlanetaryGame } from './types.ts';

/** The listed order, begun one faction later each round. */
export function turnOrder({ playing, round }: PlanetaryGame): string[] {
  const first = (round - 1) % playing.length;
  return [...playing.slice(first), ...playing.slice(0, first)];
}

export interface StageKinds<Verbs extends Shape> {
  /** For the faction itself, which can try its orders out on its own view. */
  readonly full: Kind<Knowledge, Order<Verbs>[]>;
  readonly blind: Kind<null, Order<Verbs>[]>;
}

/** A stage that has closed. */
export interface Stage<T extends Turn, Verbs extends Shape> {
  readonly start: Survey;
  /** In turn order. */
  readonly turns: readonly (readonly [T, readonly Order<Verbs>[]])[];
  /** Judges a step's orders as they run. An illegal one is reported and passed over. */
  run(step: Step<T, Verbs>): void;
}

/** The ids of the names in an order. */
function namesIn({ argument }: { readonly argument: unknown }): string[] {
  const isName = (value: unknown): value is Located<string> => value instanceof Object && 'value' in value;
  const values: unknown[] = argument instanceof Object ? Object.values(argument) : [];
  return [argument, ...values].filter(isName).map(({ value }) => toId(value));
}

/** The ids of the armies in an entry that could not be read. */
function armiesIn(node: Node): string[] {
  if (node.kind !== 'map') return node.kind === 'list' ? node.items.flatMap(armiesIn) : [];
  return node.entries.flatMap(({ id, value }) =>
    id === 'army' && value.kind === 'text' ? toId(value.text) : armiesIn(value),
  );
}

export function askOrders<T extends Turn, Verbs extends Shape>(
  game: PlanetaryGame,
  procedure: Procedure<T, Verbs>,
  kinds: StageKinds<Verbs>,
  audience?: (faction: string, orders: readonly Order<Verbs>[] | undefined) => Audience,
): Stage<T, Verbs> {
  const start = surveyOf(game);
  const turnOf = procedure.begin(game, start);
  // An order aimed at an army that could not be raised is only a consequence of that fault.
  const unmade = new Set<string>();
  const faults: Diagnostic[] = [];
  function readShape(node: Node): Order<Verbs>[] {
    if (node.kind === 'list') return node.items.flatMap(readShape);
    const orders = attempt(faults, () => read(node, procedure.schema));
    if (!orders) for (const army of armiesIn(node)) unmade.add(army);
    return orders ?? [];
  }

  let written;
  try {
    written = game.stage({
      stage: procedure.stage,
      factions: game.playing,
      // What is legal can turn on dice and on others' orders, so replay takes only the shape for now.
      kind: { ...kinds.full, judge: readShape },
      context: (faction) => knowledgeOf(game, start, faction),
      blind: () => ({ kind: kinds.blind, context: null }),
      audience,
      receive(faction, orders) {
        if (procedure.judgedOnArrival) attempt(faults, () => rehearse(procedure, turnOf(faction), orders));
      },
    });
  } finally {
    // Reported any sooner, these would keep the stage from closing, and so the others' faults from being found.
    for (const fault of faults) game.report(fault);
  }
  const turns = turnOrder(game).map((faction) => [turnOf(faction), written.get(faction)?.value ?? []] as const);

  function runOrder(turn: T, order: Order<Verbs>): void {
    if (unmade.size > 0 && namesIn(order).some((id) => unmade.has(id))) return;
    const effect = game.attempt(() => judgeOrder(procedure, turn, order));
    const [army] = effect || order.verb !== 'raise' ? [] : namesIn(order);
    if (army && !game.state.armies.get(army) && !game.state.characters.get(army)) unmade.add(army);
    effect?.();
  }

  return {
    start,
    turns,
    run(step) {
      for (const verbs of step.verbs)
        for (const [turn, orders] of turns)
          for (const order of orders) if (verbs.includes(order.verb)) runOrder(turn, order);
    },
  };
}

/** Runs one faction's orders from first to last, failing with every fault of the first step that has any. */
export function rehearse<T extends Turn, Verbs extends Shape>(
  procedure: Procedure<T, Verbs>,
  turn: T,
  orders: readonly Order<Verbs>[],
): void {
  for (const step of procedure.steps) {
    step.foresee?.(turn);
    const due = step.verbs.flatMap((verbs) => orders.filter(({ verb }) => verbs.includes(verb)));
    mapAll(due, (order) => judgeOrder(procedure, turn, order)());
  }
}
