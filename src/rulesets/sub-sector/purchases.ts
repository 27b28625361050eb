import { findFaction, findPlace } from '../../engine/names.ts';
import { fail, mapAll } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import type { Location, Written } from '../../model/node.ts';
import { say } from '../../model/phrase.ts';
import { askAmount, askPick, askText, factionOptions, placeOptions, type Steps } from '../../model/prompt.ts';
import type { Kind } from '../../model/question.ts';
import { read, type Output } from '../../schema/read.ts';
import { purchases } from './keys.ts';
import { retyped, type World } from './worlds.ts';

export const COSTS = { fortify: 500, restore: 1500 } as const;
export const MOST_DEFENCE = 3;

type Work = keyof typeof COSTS;
const WORKS: readonly Work[] = ['fortify', 'restore'];

export interface Purse {
  /** Raised by the round's gifts once they are known, so that a form still on offer can spend them. */
  armoury: number;
  /** The other playing rosters of the same player. */
  readonly kin: readonly string[];
  /** The faction's own planets. Absent unless the campaign has `fortifying`. */
  readonly worlds: ReadonlyMap<string, World> | undefined;
}

export type Purchase = { readonly cost: number; readonly typed: string; readonly at: Location } & (
  | { readonly verb: 'spend'; readonly on: string | undefined }
  | { readonly verb: 'give'; readonly to: string }
  | { readonly verb: Work; readonly planet: string; readonly world: World }
);

/** A faction's planets, as its orders so far have left them. */
class Estate {
  readonly #worlds: Map<string, World>;
  #hasRestored = false;

  constructor({ worlds }: Purse) {
    this.#worlds = new Map(worlds);
  }

  /** The planet after the work, or why the work cannot be done. */
  #after(work: Work, planet: string): World | string {
    const world = this.#worlds.get(planet);
    if (!world) return 'the faction does not own that planet';
    if (work === 'fortify')
      return world.defence < MOST_DEFENCE
        ? { ...world, defence: world.defence + 1 }
        : `its defence is ${world.defence} already, and fortifying stops at ${MOST_DEFENCE}`;
    if (world.type !== 'ravaged') return 'only a ravaged world can be restored';
    return this.#hasRestored ? 'a faction restores only one planet in a round' : retyped(world, 'fortress');
  }

  sitesFor(work: Work): string[] {
    return [...this.#worlds.keys()].filter((planet) => typeof this.#after(work, planet) !== 'string');
  }

  build(work: Work, planet: string): World | string {
    const world = this.#after(work, planet);
    if (typeof world === 'string') return world;
    this.#worlds.set(planet, world);
    this.#hasRestored ||= work === 'restore';
    return world;
  }
}

function judgePurchase(order: Output<typeof purchases>[number], purse: Purse, estate: Estate, names: Names): Purchase {
  const { typed, at } = order;
  if (order.verb === 'spend') return { verb: 'spend', on: order.argument.on, cost: order.argument.armoury, typed, at };
  if (order.verb === 'give') {
    const { to: named, armoury: cost } = order.argument;
    const to = findFaction(names, named);
    if (purse.kin.includes(to)) return { verb: 'give', to, cost, typed, at };
    fail(
      'illegal-order',
      named.at,
      `This faction cannot give to "${named.value}": a gift goes to another playing roster of the same player.`,
      purse.kin.length > 0
        ? `It can give to: ${purse.kin.join(', ')}.`
        : 'Give both rosters the same "player" in the set-up, or move the armoury by rulings.',
    );
  }
  if (!purse.worlds)
    fail('illegal-order', at, `"${typed}" needs the option "fortifying".`, 'Add "fortifying: true" to the options.');
  const planet = findPlace(names, order.argument);
  const world = estate.build(order.verb, planet);
  if (typeof world === 'string')
    fail('illegal-order', at, `"${typed}" cannot be done: ${world}.`, 'Remove this order.');
  return { verb: order.verb, planet, world, cost: COSTS[order.verb], typed, at };
}

function* composePurchase(verb: string, left: number, { kin }: Purse, estate: Estate): Steps<[Written, number]> {
  const work = WORKS.find((each) => each === verb);
  if (work) {
    const planet = yield* askPick(say(`ask.${work}`), placeOptions(estate.sitesFor(work)));
    estate.build(work, planet);
    return [`${work} ${planet}`, COSTS[work]];
  }
  const to = verb === 'give' ? yield* askPick(say('ask.recipient'), factionOptions(kin)) : undefined;
  const armoury = yield* askAmount(say('ask.amount'), 1, left);
  if (to !== undefined) return [{ give: { to, armoury } }, armoury];
  const on = yield* askText(say('ask.purpose'), 'Repairs');
  return [{ spend: { armoury, on: on.trim() || undefined } }, armoury];
}

function* composePurchases(purse: Purse): Steps<Written> {
  const estate = new Estate(purse);
  const orders: Written[] = [];
  for (let left = purse.armoury; ;) {
    const works = WORKS.filter((work) => COSTS[work] <= left && estate.sitesFor(work).length > 0);
    const payments = left > 0 ? ['spend', ...(purse.kin.length > 0 ? ['give'] : [])] : [];
    const verb = yield* askPick(say('ask.spending', { left }), [
      ...payments.map((value) => ({ value, label: say(`buy.${value}`) })),
      ...works.map((value) => ({ value, label: say(`buy.${value}`, { cost: COSTS[value] }), weight: 2 })),
      { value: 'done', label: say('buy.done', { any: orders.length > 0 }), weight: 3 },
    ]);
    if (verb === 'done') return orders.length > 0 ? orders : 'pass';
    const [order, cost] = yield* composePurchase(verb, left, purse, estate);
    orders.push(order);
    left -= cost;
  }
}

/** Whether the faction can pay is judged once all have answered, since a gift can be spent at once. */
export const spendingKind: Kind<Purse, Purchase[]> = {
  name: 'spending',
  judge(node, purse, names) {
    const estate = new Estate(purse);
    return mapAll(read(node, purchases), (order) => judgePurchase(order, purse, estate, names));
  },
  compose: composePurchases,
};
