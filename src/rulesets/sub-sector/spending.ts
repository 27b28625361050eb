import { factionRef, fail, known, mapAll, placeRef, say, toId } from '../../index.ts';
import { spendingKind, type Purchase, type Purse } from './purchases.ts';
import type { Campaign } from './types.ts';

function pursesOf(game: Campaign): (faction: string) => Purse {
  const playersOf = (faction: string) => known(game.factions, faction).players.map((player) => toId(player) || player);
  const rosters = new Map<string, string[]>();
  for (const faction of game.playing)
    for (const player of playersOf(faction)) if (!rosters.get(player)?.push(faction)) rosters.set(player, [faction]);
  return (faction) => ({
    armoury: game.figure(faction, 'armoury'),
    kin: [...new Set(playersOf(faction).flatMap((player) => known(rosters, player)))].filter((id) => id !== faction),
    worlds: game.options.fortifying
      ? new Map(Array.from(game.placesOf(faction), (planet) => [planet, known(game.state.worlds, planet)]))
      : undefined,
  });
}

function pay(game: Campaign, payer: string, purchase: Purchase): void {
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

function refuseDebt(game: Campaign, faction: string, bought: readonly Purchase[]): void {
  const short = -game.figure(faction, 'armoury');
  const last = bought.at(-1);
  if (short <= 0 || !last) return;
  const spent = bought.reduce((sum, { cost }) => sum + cost, 0);
  fail(
    'illegal-order',
    last.at,
    `"${faction}" cannot pay for "${last.typed}": its orders cost ${spent} armoury in all, and it has ${spent - short}.`,
    `Spend ${short} less, or have another roster of the same player give it that much.`,
  );
}

export function spend(game: Campaign): void {
  game.phase('spending');
  const request = { stage: 'spending', factions: game.playing, kind: spendingKind, optional: true };
  const purseOf = pursesOf(game);
  const purses = new Map(game.playing.map((faction) => [faction, purseOf(faction)]));
  const answers = game.stage({ ...request, context: (faction) => known(purses, faction) });
  // Gifts go first, so that a ledger shows them arriving before they are spent.
  for (const gifts of [true, false])
    for (const [faction, { value }] of answers)
      for (const purchase of value) if ((purchase.verb === 'give') === gifts) pay(game, faction, purchase);
  for (const [faction, purse] of purses) purse.armoury = game.figure(faction, 'armoury');
  mapAll(answers, ([faction, { value }]) => refuseDebt(game, faction, value));
}
