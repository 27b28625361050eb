import { fail, mapAll } from '../../model/diagnostic.ts';
import { sum } from '../../model/figures.ts';
import { Groups } from '../../model/groups.ts';
import { known, toId } from '../../model/id.ts';
import { factionRef, placeRef, say } from '../../model/phrase.ts';
import { spendingKind, type Purchase, type Purse } from './purchases.ts';
import type { SectorGame } from './types.ts';

function pursesOf(game: SectorGame): (faction: string) => Purse {
  const playersOf = (faction: string) => known(game.factions, faction).players.map((player) => toId(player) || player);
  const rosters = new Groups<string, string>();
  for (const faction of game.playing) for (const player of playersOf(faction)) rosters.add(player, faction);
  return (faction) => ({
    armoury: game.figure(faction, 'armoury'),
    kin: [...new Set(playersOf(faction).flatMap((player) => rosters.of(player)))].filter((id) => id !== faction),
    worlds: game.options.fortifying
      ? new Map(Array.from(game.placesOf(faction), (planet) => [planet, known(game.state.worlds, planet)]))
      : undefined,
  });
}

function pay(game: SectorGame, payer: string, purchase: Purchase): void {
  const { cost, at: cause } = purchase;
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

/** Those that cannot pay. Where a roster's orders were refused, it is not known what it gives to its kin. */
function refuseDebts(
  purses: ReadonlyMap<string, Purse>,
  baskets: ReadonlyMap<string, readonly Purchase[]>,
  refused: ReadonlySet<Purse>,
): void {
  const gifts = new Map<string, number>();
  for (const purchase of [...baskets.values()].flat())
    if (purchase.verb === 'give') gifts.set(purchase.to, (gifts.get(purchase.to) ?? 0) + purchase.cost);
  mapAll(baskets, ([faction, bought]) => {
    const { armoury, kin } = known(purses, faction);
    const [has, last] = [armoury + (gifts.get(faction) ?? 0), bought.at(-1)];
    const spent = sum(bought.map(({ cost }) => cost));
    if (spent <= has || !last || kin.some((other) => refused.has(known(purses, other)))) return;
    fail(
      'illegal-order',
      last.at,
      `"${faction}" cannot pay for "${last.typed}": its orders cost ${spent} armoury in all, and it has ${has}.`,
      `Spend ${spent - has} less, or have another roster of the same player give it that much.`,
    );
  });
}

/** What each faction buys, in listed order. */
function askSpending(game: SectorGame, purses: ReadonlyMap<string, Purse>): Map<string, Purchase[]> {
  const [baskets, refused] = [new Map<string, Purchase[]>(), new Set<Purse>()];
  const ask = () =>
    void game.stage({
      stage: 'spending',
      factions: game.playing,
      optional: true,
      context: (faction) => known(purses, faction),
      kind: {
        ...spendingKind,
        judge(node, purse, names) {
          refused.add(purse);
          const bought = spendingKind.judge(node, purse, names);
          refused.delete(purse);
          return bought;
        },
      },
      receive: (faction, bought) => void baskets.set(faction, bought),
    });
  // Side by side, so that one faction's illegal order does not hide another's debt.
  game.all([ask, () => refuseDebts(purses, baskets, refused)], (step) => step());
  return baskets;
}

export function spend(game: SectorGame): void {
  game.phase('spending');
  const purseOf = pursesOf(game);
  const purses = new Map(game.playing.map((faction) => [faction, purseOf(faction)]));
  const baskets = askSpending(game, purses);
  // Gifts go first, so that a ledger shows them arriving before they are spent.
  for (const gifts of [true, false])
    for (const [faction, bought] of baskets)
      for (const purchase of bought) if ((purchase.verb === 'give') === gifts) pay(game, faction, purchase);
  for (const [faction, purse] of purses) purse.armoury = game.figure(faction, 'armoury');
}
