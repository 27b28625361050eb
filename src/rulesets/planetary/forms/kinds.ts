import { passes } from '../../../model/diagnostic.ts';
import type { Names } from '../../../model/entities.ts';
import { toId } from '../../../model/id.ts';
import { nodeOf, NOWHERE, type Written, type WrittenKeys } from '../../../model/node.ts';
import { say, type Fact } from '../../../model/phrase.ts';
import { askOrStop, stopOption, type Steps } from '../../../model/prompt.ts';
import { read, type Shape } from '../../../schema/read.ts';
import { theatreOf, type Knowledge } from '../knowledge.ts';
import { judgeOrder, type Procedure, type Step, type Turn } from '../procedure.ts';
import { rehearse, type StageKinds } from '../stage.ts';
import type { Draft, Field } from './fields.ts';

/** One way of giving an order, which a form calls by the message `order.<id>`. */
export interface OrderForm<T extends Turn, Verb> {
  /** By default, the verb. */
  readonly id?: string;
  readonly verb: Verb;
  /** How likely a bot is to give it, against 3 for going on, which grows with each order given. */
  readonly weight: number;
  /** A lone field is written with no key. */
  readonly fields: readonly Field[];
  /** Saves trying every target when the faction has nothing to spend on any. */
  readonly isSpent?: (turn: T) => boolean;
}

export interface Menu<T extends Turn, Verbs extends Shape> {
  readonly procedure: Procedure<T, Verbs>;
  readonly forms: readonly OrderForm<T, keyof Verbs & string>[];
  /** What is left to spend, for the message `step.<id>`. */
  readonly left: (turn: T, step: string) => number;
}

const idOfForm = ({ id, verb }: { id?: string; verb: string }): string => id ?? verb;

function orderOf({ verb, fields }: { verb: string; fields: readonly Field[] }, keys: WrittenKeys): WrittenKeys {
  return { [verb]: fields.length === 1 ? Object.values(keys)[0] : keys };
}

/** Gives the form taken, or nothing once the player moves on. */
function* askForm<Form extends OrderForm<never, string>>(
  label: Fact,
  forms: readonly Form[],
  stop: Fact,
  given: number,
) {
  const among = forms.map((form) => ({
    value: idOfForm(form),
    label: say(`order.${idOfForm(form)}`),
    weight: form.weight,
  }));
  const reply = yield* askOrStop(label, [...among, stopOption(stop, 3 * (given + 1))]);
  return forms.find((form) => idOfForm(form) === reply);
}

/** One faction's orders, each carried out on a copy of its view as soon as it is given. */
class Composer<T extends Turn, Verbs extends Shape> {
  readonly orders: Written[] = [];
  readonly #used = new Set<string>();
  readonly #menu: Menu<T, Verbs>;
  readonly #turn: T;
  readonly #name: string;

  constructor(menu: Menu<T, Verbs>, turn: T, name: string) {
    this.#menu = menu;
    this.#turn = turn;
    this.#name = name;
  }

  #draft(keys: WrittenKeys): Draft {
    return { game: this.#turn.game, faction: this.#turn.faction, name: this.#name, keys, used: this.#used };
  }

  #judge(order: WrittenKeys) {
    const { procedure } = this.#menu;
    return read(nodeOf(order, NOWHERE), procedure.schema).map((each) => judgeOrder(procedure, this.#turn, each));
  }

  /** Whether the fields from `next` on can be filled so that the order is legal. */
  #canFinish(form: OrderForm<T, string>, keys: WrittenKeys, next: number): boolean {
    const field = form.fields[next];
    if (!field) return passes(() => this.#judge(orderOf(form, keys)));
    return field
      .trials(this.#draft(keys))
      .some((value) => this.#canFinish(form, { ...keys, [field.key]: value }, next + 1));
  }

  *#give(form: OrderForm<T, string>): Steps<void> {
    let keys: WrittenKeys = {};
    for (const [index, field] of form.fields.entries()) {
      const soFar = keys;
      const value = yield* field.ask(this.#draft(soFar), (tried) =>
        this.#canFinish(form, { ...soFar, [field.key]: tried }, index + 1),
      );
      if (value !== undefined) keys = { ...keys, [field.key]: value };
    }
    const order = orderOf(form, keys);
    for (const effect of this.#judge(order)) effect();
    if (typeof keys['army'] === 'string') this.#used.add(toId(keys['army']));
    this.orders.push(order);
  }

  *take(step: Step<T, Verbs>, isLast: boolean): Steps<void> {
    const { forms, left } = this.#menu;
    step.foresee?.(this.#turn);
    const own = forms.filter(({ verb }) => step.verbs.flat().includes(verb));
    for (let given = 0; ; given++) {
      const possible = own.filter((form) => !form.isSpent?.(this.#turn) && this.#canFinish(form, {}, 0));
      if (possible.length === 0) return;
      const label = say(`step.${step.id}`, { left: left(this.#turn, step.id) });
      const form = yield* askForm(label, possible, say(isLast ? 'pick.done' : 'pick.go-on'), given);
      if (!form) return;
      yield* this.#give(form);
    }
  }
}

function* composeBlind(forms: readonly OrderForm<never, string>[], names: Names): Steps<Written> {
  const orders: Written[] = [];
  for (
    let form;
    (form = yield* askForm(say('step.any'), forms, say(orders.length > 0 ? 'pick.done' : 'pick.pass'), orders.length));
  ) {
    let keys: WrittenKeys = {};
    for (const field of form.fields) {
      const value = yield* field.askBlind(names);
      if (value !== undefined) keys = { ...keys, [field.key]: value };
    }
    orders.push(orderOf(form, keys));
  }
  return orders.length > 0 ? orders : 'pass';
}

export function kindsOf<T extends Turn, Verbs extends Shape>(menu: Menu<T, Verbs>): StageKinds<Verbs> {
  const { procedure } = menu;
  const { stage, schema, steps } = procedure;
  const turnOf = (view: Knowledge, names: Names) =>
    procedure.begin(theatreOf(view.survey, names, view), view.survey)(view.faction);
  return {
    full: {
      name: stage,
      judge(node, view, names) {
        const orders = read(node, schema);
        rehearse(procedure, turnOf(view, names), orders);
        return orders;
      },
      *compose(view, names) {
        const composer = new Composer(menu, turnOf(view, names), view.name);
        for (const step of steps) yield* composer.take(step, step === steps.at(-1));
        return composer.orders.length > 0 ? composer.orders : 'pass';
      },
    },
    blind: {
      name: `blind-${stage}`,
      judge: (node) => read(node, schema),
      compose: (_, names) => composeBlind(menu.forms, names),
    },
  };
}
