import { takeOrders, type TakenOrders } from '../../kit/orders/take.ts';
import { fail, mapAll } from '../../model/diagnostic.ts';
import { sum } from '../../model/figures.ts';
import { groupBy, Groups } from '../../model/groups.ts';
import { known, toId } from '../../model/id.ts';
import { factionRef, placeRef, say } from '../../model/phrase.ts';
import { basketOf, spending, spentBy, type Basket, type Purchase, type Purse } from './purchases.ts';
import type { SectorGame } from './types.ts';

function pursesOf(game: SectorGame): (faction: string) => Purse {
  const playersOf = (faction: string) => known(game.factions, faction).players.map((player) => toId(player) || player);
  const byPlayer = new Groups<string, string>();
  for (const faction of game.playing) for (const player of playersOf(faction)) byPlayer.add(player, faction);
  return (faction) => ({
    faction,
    armoury: game.figure(faction, 'armoury'),
    kin: [...new Set(playersOf(faction).flatMap((player) => byPlayer.of(player)))].filter((id) => id !== faction),
    worlds: game.options.fortifying
      ? new Map(Array.from(game.placesOf(faction), (planet) => [planet, known(game.state.worlds, planet)]))
      : undefined,
  });
}

function pay(game: SectorGame, payer: string, purchase: Purchase): void {
  const [cost, cause] = [purchase.cost, purchase.order.at];
  const who = factionRef(payer);
  const debit = { who: payer, track: 'armoury', amount: -cost };
  if (purchase.verb === 'spend') return game.post({ ...debit, why: purchase.on ?? say('why.spend') }, { cause });
  if (purchase.verb === 'give') {
    game.post({ ...debit, why: say('why.give', { to: factionRef(purchase.to) }) }, { cause });
    return game.post({ who: purchase.to, track: 'armoury', amount: cost, why: say('why.gift', { who }) }, { cause });
  }
  const { verb, planet, world } = purchase;
  const [place, note] = [placeRef(planet), { rule: 'fortifying', cause }];
  game.post({ ...debit, why: say(`why.${verb}`, { place }) }, note);
  game.state.worlds.set(planet, world);
  if (verb === 'fortify') game.emit('fortified', { who, place, defence: world.defence }, note);
  else game.emit('restored', { who, place }, note);
}

/** Fails for each faction that overspends, unless faulty orders leave it unknown what gifts it would have had. */
function refuseDebts({ turns: baskets, faulty }: TakenOrders<Basket>): void {
  const gifts = groupBy(
    baskets.flatMap(({ bought }) => bought),
    (each) => (each.verb === 'give' ? each.to : null),
  );
  const unsure = new Set([...faulty].flatMap(({ faction, kin }) => [faction, ...kin]));
  mapAll(baskets, (basket) => {
    const { faction, armoury, bought } = basket;
    const has = armoury + sum(gifts.of(faction).map(({ cost }) => cost));
    const [spent, last] = [spentBy(basket), bought.at(-1)?.order];
    if (spent <= has || !last || unsure.has(faction)) return;
    fail(
      'illegal-order',
      last.at,
      `"${faction}" cannot pay for "${last.typed}": its orders cost ${spent} armoury in all, and it has ${has}.`,
      `Spend ${spent - has} less, or have another faction of the same player give it that much.`,
    );
  });
}

export function spend(game: SectorGame): void {
  game.phase('spending');
  const purseOf = pursesOf(game);
  const purses = new Map(game.playing.map((faction) => [faction, purseOf(faction)]));
  const taken = takeOrders(game, spending, {
    factions: game.playing,
    optional: true,
    context: (faction) => known(purses, faction),
    turnOf: (faction) => basketOf(known(purses, faction), game.names),
  });
  taken.run();
  refuseDebts(taken);
  // Gifts go first, so that a ledger shows them arriving before they are spent.
  for (const gifts of [true, false])
    for (const { faction, bought } of taken.turns)
      for (const purchase of bought) if ((purchase.verb === 'give') === gifts) pay(game, faction, purchase);
  for (const purse of purses.values()) purse.armoury = game.figure(purse.faction, 'armoury');
}
