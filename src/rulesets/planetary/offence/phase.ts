import type { PlanetaryGame } from '../types.ts';
import { playMissions } from './games.ts';
import { openAll } from './opening.ts';
import { offence } from './orders.ts';
import { resolve } from './resolution.ts';

export function playOffence(game: PlanetaryGame): void {
  game.phase('offence');
  const stage = offence.take(game, {
    checkedOnArrival: true,
    audience: (faction, given) => (given?.orders.some(({ verb }) => verb === 'drop') ? [faction] : 'public'),
  });
  stage.run();
  const fronts = openAll(game, stage.turns);

  game.phase('missions');
  game.state.thisRound.fronts = fronts;
  const played = game.all(fronts, (front) => [front, playMissions(game, front)] as const);
  game.state.thisRound.fronts = [];

  game.phase('resolution');
  for (const [front, games] of played) resolve(game, front, games);
}
