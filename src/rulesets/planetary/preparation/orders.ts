import type { Step } from '../../../kit/orders/grammar.ts';
import { planetaryStage } from '../stage.ts';
import { demobilise, recall } from './demobilise.ts';
import { assign, foreseeReturns, raise, reinforce } from './mobilise.ts';
import { covertVerbs, scoutsLeft, spiesLeft } from './plans.ts';
import { disembark, embark } from './transport.ts';
import { reserveOf, type Planner } from './turn.ts';

export const STEPS = {
  mobilise: { id: 'mobilise', verbs: [['raise'], ['reinforce'], ['assign']] },
  disembark: { id: 'disembark', verbs: [['disembark']], foresee: foreseeReturns },
  embark: { id: 'embark', verbs: [['embark']] },
  demobilise: { id: 'demobilise', verbs: [['recall'], ['demobilise']] },
  scout: { id: 'scout', verbs: [['scout', 'recon-mission']] },
  spy: { id: 'spy', verbs: [['spy', 'sabotage', 'espionage-mission', 'sabotage-mission']] },
} satisfies Record<string, Step<Planner>>;

export const preparation = planetaryStage<Planner>(
  {
    id: 'preparation',
    verbs: { raise, reinforce, assign, disembark, embark, recall, demobilise, ...covertVerbs },
    spellings: { demobilize: 'demobilise' },
    steps: Object.values(STEPS),
    facts: (turn, step) => ({ left: (step === 'scout' ? scoutsLeft : step === 'spy' ? spiesLeft : reserveOf)(turn) }),
  },
  () => ({ scouting: { attempts: [], raid: undefined }, spying: { attempts: [], raid: undefined } }),
);
