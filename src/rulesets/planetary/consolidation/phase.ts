import { announceSince } from '../news.ts';
import type { PlanetaryGame } from '../types.ts';
import { collectIncome, storeTheRest } from './account.ts';
import { feedOtherHives, rollMutinies } from './hives.ts';
import { consolidation, STEPS } from './orders.ts';
import { payUpkeep } from './upkeep.ts';

export function playConsolidation(game: PlanetaryGame): void {
  game.phase('support');
  const stage = consolidation.take(game);
  const accounts = stage.turns;
  stage.lookUp('bribe');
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
