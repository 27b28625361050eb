import { neighboursOf } from '../../boards/hex.ts';
import { mapAll, passes } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import { known } from '../../model/id.ts';
import { NOWHERE, type Located, type Written } from '../../model/node.ts';
import { say } from '../../model/phrase.ts';
import { askPick, placeOptions, wordOptions, type Option, type Steps } from '../../model/prompt.ts';
import type { Kind } from '../../model/question.ts';
import { read } from '../../schema/read.ts';
import { ARCHETYPE_OF } from './allowance.ts';
import { isFrozen } from './hexes.ts';
import { ordersSchema, type CityOrder, type Verb } from './keys.ts';
import { checkTargets, planOf, type Plan, type Situation } from './plan.ts';
import type { CityGame } from './types.ts';

const VERBS = Object.keys(ARCHETYPE_OF) as Verb[];
const named = (value: string): Located<string> => ({ value, at: NOWHERE });

/** An order that is aimed at `hexes`, as the schema would read it. For `destroy` and `rebuild`, the token's own hex means no wall. */
function orderAt(verb: Verb, here: string, hexes: readonly string[]): CityOrder {
  const targets = (verb === 'destroy' || verb === 'rebuild') && hexes[0] === here ? [] : hexes;
  const [first] = targets.map(named);
  const argument = verb === 'move' || verb === 'recon' || verb === 'infiltrate' ? targets.map(named) : first;
  return { verb, argument, typed: [verb, ...targets].join(' '), at: NOWHERE } as CityOrder;
}

/** What a faction can still do after the orders that it has given. Every question goes to the judge. */
function prospects(situation: Situation, names: Names, given: readonly CityOrder[]) {
  const { board } = situation.outlook;
  const here = planOf(situation, given, names).end;
  const isLegal = (order: CityOrder) => passes(() => planOf(situation, [...given, order], names));
  const nearby = (verb: Verb) =>
    verb === 'move' && situation.hasTunnels ? [...board.hexes.keys()] : [here, ...neighboursOf(board, here)];
  const aims = (verb: Verb) => (hex: string) =>
    !(verb === 'move' && hex === here) && isLegal(orderAt(verb, here, [hex]));
  const isPossible = (verb: Verb) =>
    verb === 'secure' || verb === 'fortify' ? isLegal(orderAt(verb, here, [])) : nearby(verb).some(aims(verb));
  return { here, isLegal, verbs: VERBS.filter(isPossible), targets: (verb: Verb) => nearby(verb).filter(aims(verb)) };
}

function* composeOrder(
  situation: Situation,
  verb: Verb,
  { here, isLegal, targets }: ReturnType<typeof prospects>,
): Steps<[CityOrder, Written]> {
  const inShort = (...hexes: string[]): [CityOrder, Written] => [
    orderAt(verb, here, hexes),
    orderAt(verb, here, hexes).typed,
  ];
  if (verb === 'secure' || verb === 'fortify') return inShort();
  const first = yield* askPick(say(`ask.${verb}`), placeOptions(targets(verb)));

  if (verb === 'loot') {
    const benefit = yield* askPick(say('ask.loot-benefit'), placeOptions(targets(verb)));
    return benefit === first ? inShort(first) : [orderAt(verb, here, [first]), { loot: { points: first, benefit } }];
  }
  if (verb !== 'recon' && verb !== 'infiltrate') return inShort(first);
  const onward = neighboursOf(situation.outlook.board, first).filter((hex) =>
    isLegal(orderAt(verb, here, [first, hex])),
  );
  const second =
    onward.length > 0
      ? yield* askPick(say('ask.second-step'), [...wordOptions('order', ['halt']), ...placeOptions(onward)])
      : 'halt';
  return second === 'halt' ? inShort(first) : inShort(first, second);
}

const LIKELIHOOD: Partial<Record<Verb, number>> = { move: 8, secure: 6, sabotage: 6 };

export const ordersKind: Kind<Situation, Plan> = {
  name: 'orders',
  judge(node, situation, names) {
    const orders = read(node, ordersSchema);
    mapAll(orders, (order) => checkTargets(names, order));
    return planOf(situation, orders, names);
  },
  *compose(situation, names) {
    const [given, written]: [CityOrder[], Written[]] = [[], []];
    for (
      let next = prospects(situation, names, given);
      next.verbs.length > 0;
      next = prospects(situation, names, given)
    ) {
      const verbs = next.verbs.map((verb): Option => ({
        value: verb,
        label: say(`order.${verb}`),
        weight: LIKELIHOOD[verb] ?? 2,
      }));
      const stop = {
        value: 'stop',
        label: say(given.length === 0 ? 'order.pass' : 'order.done'),
        weight: 1 + given.length ** 2,
      };
      const reply = yield* askPick(say('ask.action', { count: given.length }), [...verbs, stop]);
      if (reply === 'stop') break;
      const [order, text] = yield* composeOrder(situation, reply as Verb, next);
      given.push(order);
      written.push(text);
    }
    if (written.length === 0) return 'pass';
    return written.every((order) => typeof order === 'string') ? written.join(', ') : written;
  },
};

export function takeOrders(game: CityGame): Map<string, Located<Plan>> {
  const { state, setting } = game;
  game.phase('orders');
  const owners = new Map(
    game.playing.flatMap((faction) => Array.from(game.placesOf(faction), (hex) => [hex, faction] as const)),
  );
  const outlook = {
    board: setting.board,
    owners,
    ruins: state.ruins,
    walls: state.walls,
    breaches: state.breaches,
    mayMix: game.options['mix-archetypes'],
  };
  const frozen = game.playing.filter((faction) => isFrozen(game, faction));
  return game.stage({
    stage: 'orders',
    factions: game.playing.filter((faction) => !isFrozen(game, faction)),
    excused: new Map(
      frozen.map((faction) => [faction, `its team waits on ${known(state.tokens, faction)} for a postponed game`]),
    ),
    kind: ordersKind,
    context: (faction) => ({
      outlook,
      faction,
      archetypes: known(setting.teams, faction).archetypes,
      origin: known(state.tokens, faction),
      anyAllowance: game.isWaived(faction, 'allowance'),
      hasTunnels: game.isWaived(faction, 'adjacency'),
    }),
  });
}
