import { consolidationKinds } from '../forms/consolidation.ts';
import { announceSince } from '../news.ts';
import { askOrders } from '../stage.ts';
import type { PlanetaryGame } from '../types.ts';
import { collectIncome, storeTheRest } from './account.ts';
import { quote } from './bribery.ts';
import { feedOtherHives, rollMutinies } from './hives.ts';
import { consolidation, STEPS } from './procedure.ts';
import { payUpkeep } from './upkeep.ts';

export function playConsolidation(game: PlanetaryGame): void {
  game.phase('support');
  const stage = askOrders(game, consolidation, consolidationKinds);
  const accounts = stage.turns.map(([account]) => account);
  for (const [{ start, faction }, orders] of stage.turns)
    for (const order of orders)
      if (order.verb === 'bribe') game.attempt(() => quote(start(), faction, order.argument.at, order));
  for (const army of game.state.armies.all()) army.markers = Math.max(0, army.markers - 1);

  accounts.forEach(collectIncome);
  stage.run(STEPS.provide);
  accounts.forEach(feedOtherHives);
  rollMutinies(game, accounts);
  stage.run(STEPS.disband);
  accounts.forEach(payUpkeep);
  stage.run(STEPS.construct);
  announceSince(game, stage.start);

  game.phase('bribery');
  stage.run(STEPS.bribe);
  accounts.forEach(storeTheRest);
}
