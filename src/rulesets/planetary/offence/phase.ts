import { offenceKinds } from '../forms/offence.ts';
import { askOrders } from '../stage.ts';
import type { PlanetaryGame } from '../types.ts';
import { playMissions } from './games.ts';
import { openAll } from './opening.ts';
import { offence } from './orders.ts';
import { resolve } from './resolution.ts';

export function playOffence(game: PlanetaryGame): void {
  game.phase('offence');
  const stage = askOrders(game, offence, offenceKinds, (faction, orders) =>
    orders?.some(({ verb }) => verb === 'drop') ? [faction] : 'public',
  );
  for (const step of offence.steps) stage.run(step);
  const fronts = openAll(
    game,
    stage.turns.map(([turn]) => turn),
  );

  game.phase('missions');
  game.state.thisRound.fronts = fronts;
  const played = game.all(fronts, (front) => [front, playMissions(game, front)] as const);
  game.state.thisRound.fronts = [];

  game.phase('resolution');
  for (const [front, games] of played) resolve(game, front, games);
}
