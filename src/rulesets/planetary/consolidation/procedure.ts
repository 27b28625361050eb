import { lazily } from '../../../model/once.ts';
import { keys } from '../keys.ts';
import { theatreOf } from '../knowledge.ts';
import type { Procedure, Step } from '../procedure.ts';
import { collectIncome, type Account, type Verbs } from './account.ts';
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
} satisfies Record<string, Step<Account, Verbs>>;

export const consolidation: Procedure<Account, Verbs> = {
  stage: 'consolidation',
  schema: keys.stages.consolidation,
  steps: Object.values(STEPS),
  judges: { scrap, hive, disband, recruit, expand, build, bribe },
  begin(game, survey) {
    const start = lazily(() => theatreOf(survey, game.names));
    return (faction) => ({ game, faction, start, terms: [], hives: new Map() });
  },
};
