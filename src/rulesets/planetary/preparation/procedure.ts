import { keys } from '../keys.ts';
import type { Procedure, Step } from '../procedure.ts';
import { demobilise, recall } from './demobilise.ts';
import { assign, foreseeReturns, raise, reinforce } from './mobilise.ts';
import { espionageMission, reconMission, sabotage, sabotageMission, scout, spy } from './plans.ts';
import { disembark, embark } from './transport.ts';
import type { Planner, Verbs } from './turn.ts';

export const STEPS = {
  mobilise: { id: 'mobilise', verbs: [['raise'], ['reinforce'], ['assign']] },
  disembark: { id: 'disembark', verbs: [['disembark']], foresee: foreseeReturns },
  embark: { id: 'embark', verbs: [['embark']] },
  demobilise: { id: 'demobilise', verbs: [['recall'], ['demobilise']] },
  scout: { id: 'scout', verbs: [['scout', 'recon-mission']] },
  spy: { id: 'spy', verbs: [['spy', 'sabotage', 'espionage-mission', 'sabotage-mission']] },
} satisfies Record<string, Step<Planner, Verbs>>;

export const preparation: Procedure<Planner, Verbs> = {
  stage: 'preparation',
  schema: keys.stages.preparation,
  steps: Object.values(STEPS),
  judges: {
    raise,
    reinforce,
    assign,
    disembark,
    embark,
    recall,
    demobilise,
    scout,
    'recon-mission': reconMission,
    spy,
    sabotage,
    'espionage-mission': espionageMission,
    'sabotage-mission': sabotageMission,
  },
  begin: (game) => (faction) => ({
    game,
    faction,
    scouting: { attempts: [], raid: undefined },
    spying: { attempts: [], raid: undefined },
  }),
};
