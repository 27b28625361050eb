import type { Step } from '../../../kit/orders/grammar.ts';
import { announceSince } from '../news.ts';
import { planetaryStage } from '../stage.ts';
import type { PlanetaryGame } from '../types.ts';
import { balanceOf, collectIncome, storeTheRest, type Account } from './account.ts';
import { bribe } from './bribery.ts';
import { build, expand, recruit, scrap } from './construction.ts';
import { feedOtherHives, hive, rollMutinies } from './hives.ts';
import { disband, payUpkeep } from './upkeep.ts';

// A form assumes that no hive city mutinies. A mutiny only leaves more to spend, so its orders stay legal.
const STEPS = {
  provide: { id: 'provide', verbs: [['scrap'], ['hive']], foresee: collectIncome },
  disband: { id: 'disband', verbs: [['disband']], foresee: feedOtherHives },
  construct: { id: 'construct', verbs: [['recruit'], ['expand'], ['build']], foresee: payUpkeep },
  bribe: { id: 'bribe', verbs: [['bribe']] },
} satisfies Record<string, Step<Account>>;

export const consolidation = planetaryStage<Account>(
  {
    id: 'consolidation',
    verbs: { scrap, hive, disband, recruit, expand, build, bribe },
    steps: Object.values(STEPS),
    facts: (account) => ({ left: balanceOf(account) }),
  },
  () => ({ terms: [], hives: new Map() }),
);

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
