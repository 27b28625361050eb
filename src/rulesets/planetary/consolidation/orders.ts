import type { Step } from '../../../kit/orders/grammar.ts';
import { planetaryStage } from '../stage.ts';
import { balanceOf, collectIncome, type Account } from './account.ts';
import { bribe } from './bribery.ts';
import { build, expand, recruit, scrap } from './construction.ts';
import { feedOtherHives, hive } from './hives.ts';
import { disband, payUpkeep } from './upkeep.ts';

// No mutiny is foreseen: one can only leave more to spend.
export const STEPS = {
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
