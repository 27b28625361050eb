import { passes } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import { nodeOf, NOWHERE, type Node, type Written, type WrittenKeys } from '../../model/node.ts';
import { say, type Fact, type Facts } from '../../model/phrase.ts';
import { askOrStop, askText, stopOption, type Option, type Steps } from '../../model/prompt.ts';
import { stepsOf, verbOf, writeEntry, writeOrder, type StageRules } from './grammar.ts';
import { carryOut, check, type VerbField, type GivenOrder, type FieldReply } from './verb.ts';

/** One item in a form's menu of orders. */
interface MenuItem<T> {
  readonly id: string;
  readonly verb: string;
  readonly weight: number;
  readonly fields: readonly (readonly [string, VerbField<T>])[];
}

const menuOf = <T>({ verbs }: StageRules<T>): MenuItem<T>[] =>
  Object.entries(verbs).flatMap(([verb, { fields = {}, forms = { [verb]: fields }, weight = 3 }]) =>
    Object.entries(forms).map(([id, asked]) => ({ id, verb, weight, fields: Object.entries(asked) })),
  );

const withReply = (keys: WrittenKeys, key: string, reply: FieldReply): WrittenKeys =>
  reply === undefined ? keys : { ...keys, [key]: reply };

const finishing = (orders: readonly Written[]): Fact => say(orders.length > 0 ? 'pick.done' : 'pick.pass');

function* askMenu<T>(step: string, menu: readonly MenuItem<T>[], stop: Option, facts: Facts) {
  const among = menu.map(({ id, weight }) => ({ value: id, label: say(`order.${id}`, facts), weight }));
  const reply = yield* askOrStop(say(`step.${step}`, facts), [...among, stop]);
  return menu.find(({ id }) => id === reply);
}

/** Asks for one faction's orders. Each is carried out on `turn` as it is given, so that the next is offered only what is left. */
export function* composeOrders<T>(
  rules: StageRules<T>,
  readEntry: (node: Node) => GivenOrder[],
  turn: T,
): Steps<Written> {
  const orders: Written[] = [];
  const readBack = ({ verb }: MenuItem<T>, keys: WrittenKeys) =>
    readEntry(nodeOf(writeOrder(rules, verb, keys), NOWHERE));

  /** Whether the fields from `next` on can be filled so that the order is legal. */
  function canFinish(item: MenuItem<T>, keys: WrittenKeys, next: number): boolean {
    const [key = '', field] = item.fields[next] ?? [];
    return field
      ? field.trials(turn, keys).some((reply) => canFinish(item, withReply(keys, key, reply), next + 1))
      : passes(() => readBack(item, keys).map(({ argument }) => check(verbOf(rules, item), turn, argument)));
  }

  /** Gives whether an order was made. With `stop`, its first question lets the player make none. */
  function* give(item: MenuItem<T>, stop?: Option): Steps<boolean> {
    let keys: WrittenKeys = {};
    for (const [index, [key, field]] of item.fields.entries()) {
      const [soFar, wayOut] = [keys, index === 0 ? stop : undefined];
      const isLegal = (reply: FieldReply) => canFinish(item, withReply(soFar, key, reply), index + 1);
      const reply = yield* field.ask({ turn, key, keys, isLegal, stop: wayOut });
      if (wayOut && reply === undefined) return false;
      keys = withReply(keys, key, reply);
    }
    for (const order of readBack(item, keys)) carryOut(verbOf(rules, item), turn, order);
    orders.push(writeOrder(rules, item.verb, keys));
    return true;
  }

  const [menu, steps] = [menuOf(rules), stepsOf(rules)];
  const [only] = menu;
  // A menu of one is skipped, if its first question is a pick.
  const skipsMenu = only && menu.length === 1 && 'among' in (only.fields[0]?.[1] ?? {});
  for (const step of steps) {
    step.foresee?.(turn);
    const own = menu.filter(({ verb }) => step.verbs.flat().includes(verb));
    for (let count = 0; orders.length < (rules.most ?? Infinity); count++) {
      const possible = own.filter((item) => !verbOf(rules, item).isSpent?.(turn) && canFinish(item, {}, 0));
      if (possible.length === 0) break;
      const label = step === steps.at(-1) ? finishing(orders) : say('pick.go-on');
      const facts = { count, ...rules.facts?.(turn, step.id) };
      const item = skipsMenu ? only : yield* askMenu(step.id, possible, stopOption(label, 3 * (count + 1)), facts);
      if (!item || !(yield* give(item, skipsMenu ? stopOption(label, count + 1) : undefined))) break;
    }
  }
  return writeEntry(rules, orders);
}

/** Asks for orders with no knowledge of what is legal. */
export function* composeBlind<T>(rules: StageRules<T>, names: Names): Steps<Written> {
  const orders: Written[] = [];
  for (let count = 0; count < (rules.most ?? Infinity); count++) {
    const item = yield* askMenu('any', menuOf(rules), stopOption(finishing(orders), 3 * (count + 1)), { count });
    if (!item) break;
    let keys: WrittenKeys = {};
    for (const [key, field] of item.fields)
      keys = withReply(keys, key, yield* field.askBlind?.(key, names) ?? askText(say(`ask.${key}`), '…'));
    orders.push(writeOrder(rules, item.verb, keys));
  }
  return writeEntry(rules, orders);
}
