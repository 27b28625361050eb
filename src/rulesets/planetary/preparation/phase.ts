import type { Step } from '../../../kit/orders/grammar.ts';
import { announceSince } from '../news.ts';
import { planetaryStage, turnOrder } from '../stage.ts';
import type { PlanetaryGame } from '../types.ts';
import { demobilise, recall } from './demobilise.ts';
import { spyAndSabotage } from './espionage.ts';
import { assign, foreseeReturns, raise, reinforce, rollReturns } from './mobilise.ts';
import { covertVerbs, scoutsLeft, spiesLeft } from './plans.ts';
import { reconnoitre } from './reconnaissance.ts';
import { disembark, embark } from './transport.ts';
import { reserveOf, type Planner } from './turn.ts';

const STEPS = {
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

export function playPreparation(game: PlanetaryGame): void {
  game.phase('mobilisation');
  const stage = preparation.take(game);
  const { turns } = stage;
  stage.run(STEPS.mobilise);
  rollReturns(game, turnOrder(game));
  stage.run(STEPS.disembark, STEPS.embark, STEPS.demobilise, STEPS.scout, STEPS.spy);
  const mobilised = announceSince(game, stage.start);

  game.phase('reconnaissance');
  const fought = reconnoitre(game, turns);
  const scouted = announceSince(game, mobilised);

  game.phase('espionage');
  spyAndSabotage(game, turns, fought);
  announceSince(game, scouted);
}
