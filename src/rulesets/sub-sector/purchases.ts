import { orderStage } from '../../kit/orders/stage.ts';
import * as takes from '../../kit/orders/takes.ts';
import { refuse, verbsFor, type Cited, type Turn } from '../../kit/orders/verb.ts';
import type { Names } from '../../model/entities.ts';
import { sum } from '../../model/figures.ts';
import { factionOptions, placeOptions } from '../../model/prompt.ts';
import { retyped, type World } from './worlds.ts';

export const COSTS = { fortify: 500, restore: 1500 } as const;
export const MOST_DEFENCE = 3;

type Work = keyof typeof COSTS;

export interface Purse {
  readonly faction: string;
  /** Raised by the round's gifts once they are known, so that a form still on offer can spend them. */
  armoury: number;
  /** The other playing factions of the same player. */
  readonly kin: readonly string[];
  /** The faction's own planets. Absent unless the campaign has `fortifying`. */
  readonly worlds: ReadonlyMap<string, World> | undefined;
}

export type Purchase = { readonly cost: number; readonly order: Cited } & (
  | { readonly verb: 'spend'; readonly on: string | undefined }
  | { readonly verb: 'give'; readonly to: string }
  | { readonly verb: Work; readonly planet: string; readonly world: World }
);

/** What a faction has bought so far, and its planets as that leaves them. */
export interface Basket extends Turn, Purse {
  readonly worlds: Map<string, World> | undefined;
  readonly bought: Purchase[];
}

export const basketOf = (purse: Purse, names: Names): Basket => ({
  ...purse,
  names,
  worlds: purse.worlds && new Map(purse.worlds),
  bought: [],
});

export const spentBy = ({ bought }: Basket): number => sum(bought.map(({ cost }) => cost));
const leftIn = (basket: Basket): number => basket.armoury - spentBy(basket);

const verb = verbsFor<Basket>();

// Only a form keeps to what is left. Replay counts the cost once all have answered, since a gift can be spent at once.
const armoury = takes.amount({ min: 1, question: 'amount', most: leftIn });

const spend = verb({
  weight: 1,
  fields: { armoury, on: takes.text({ question: 'purpose', example: 'Repairs' }) },
  effect: ({ bought }, { armoury: cost, on }, order) => bought.push({ verb: 'spend', on, cost, order }),
});

const give = verb({
  weight: 1,
  fields: { to: takes.faction({ question: 'recipient', among: ({ kin }: Basket) => factionOptions(kin) }), armoury },
  check({ kin }, { to }) {
    if (!kin.includes(to))
      refuse(
        'a gift goes to another playing faction of the same player',
        kin.length > 0
          ? `It can give to: ${kin.join(', ')}.`
          : 'Give both factions the same "player" in the set-up, or move the armoury by rulings.',
      );
  },
  effect: ({ bought }, { to, armoury: cost }, order) => bought.push({ verb: 'give', to, cost, order }),
});

/** `after` gives the planet as the work leaves it, or refuses. */
const building = (work: Work, after: (world: World, basket: Basket) => World) =>
  verb({
    weight: 2,
    fields: {
      planet: takes.place({ question: work, among: ({ worlds }: Basket) => placeOptions(worlds?.keys() ?? []) }),
    },
    isSpent: (basket) => leftIn(basket) < COSTS[work],
    check(basket, { planet }) {
      if (!basket.worlds) refuse('it needs the option "fortifying"', 'Add "fortifying: true" to the options.');
      return { world: after(basket.worlds.get(planet) ?? refuse('the faction does not own that planet'), basket) };
    },
    effect({ worlds, bought }, { planet, world }, order) {
      worlds?.set(planet, world);
      bought.push({ verb: work, planet, world, cost: COSTS[work], order });
    },
  });

const fortify = building('fortify', (world) =>
  world.defence < MOST_DEFENCE
    ? { ...world, defence: world.defence + 1 }
    : refuse(`its defence is ${world.defence} already, and fortifying stops at ${MOST_DEFENCE}`),
);

const restore = building('restore', (world, { bought }) => {
  if (world.type !== 'ravaged') refuse('only a ravaged world can be restored');
  if (bought.some((each) => each.verb === 'restore')) refuse('a faction restores only one planet in a round');
  return retyped(world, 'fortress');
});

export const spending = orderStage({
  id: 'spending',
  verbs: { spend, give, fortify, restore },
  begin: basketOf,
  facts: (basket) => ({ left: leftIn(basket), ...COSTS }),
});
