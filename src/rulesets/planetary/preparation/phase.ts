import { announceSince } from '../news.ts';
import { turnOrder } from '../stage.ts';
import type { PlanetaryGame } from '../types.ts';
import { spyAndSabotage } from './espionage.ts';
import { rollReturns } from './mobilise.ts';
import { preparation, STEPS } from './orders.ts';
import { reconnoitre } from './reconnaissance.ts';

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
