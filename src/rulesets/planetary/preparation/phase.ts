import { preparationKinds } from '../forms/preparation.ts';
import { announceSince } from '../news.ts';
import { askOrders, turnOrder } from '../stage.ts';
import type { PlanetaryGame } from '../types.ts';
import { spyAndSabotage } from './espionage.ts';
import { rollReturns } from './mobilise.ts';
import { preparation, STEPS } from './procedure.ts';
import { reconnoitre } from './reconnaissance.ts';

export function playPreparation(game: PlanetaryGame): void {
  game.phase('mobilisation');
  const stage = askOrders(game, preparation, preparationKinds);
  const turns = stage.turns.map(([turn]) => turn);
  stage.run(STEPS.mobilise);
  rollReturns(game, turnOrder(game));
  for (const step of [STEPS.disembark, STEPS.embark, STEPS.demobilise, STEPS.scout, STEPS.spy]) stage.run(step);
  const mobilised = announceSince(game, stage.start);

  game.phase('reconnaissance');
  const fought = reconnoitre(game, turns);
  const scouted = announceSince(game, mobilised);

  game.phase('espionage');
  spyAndSabotage(game, turns, fought);
  announceSince(game, scouted);
}
