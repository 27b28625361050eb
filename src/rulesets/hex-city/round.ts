import { factionRef } from '../../model/phrase.ts';
import { settle } from './aftermath.ts';
import { relocate } from './deployment.ts';
import { playGames } from './games.ts';
import { isFrozen } from './hexes.ts';
import { manoeuvre } from './manoeuvres.ts';
import { askOrders } from './orders.ts';
import { retreat } from './retreat.ts';
import { score } from './scoring.ts';
import type { CityGame } from './types.ts';

export function begin({ state }: CityGame): void {
  state.lastInitiative = state.initiative;
  state.initiative = [];
  state.sabotaged = state.sabotagedNext;
  state.sabotagedNext = new Set();
  state.loot = new Map();
  state.missions = new Map();
}

function setInitiative(game: CityGame): void {
  const { state } = game;
  game.phase('initiative');
  const playing = new Set(game.playing);
  const lastOrder = new Set([...state.lastInitiative.filter((faction) => playing.has(faction)), ...playing]);
  state.initiative = [...lastOrder].sort(
    (a, b) => game.figure(a, 'points') - game.figure(b, 'points') || game.placesOf(a).size - game.placesOf(b).size,
  );
  game.emit('initiative', { order: state.initiative.map(factionRef) });
}

export function round(game: CityGame): void {
  for (const [faction, hex] of game.state.tokens) if (!isFrozen(game, faction)) game.state.origins.set(faction, hex);
  setInitiative(game);
  const plans = askOrders(game);
  const contests = manoeuvre(game, plans);
  const survivors = playGames(game, contests);
  const results = settle(game, contests, survivors);
  retreat(game, results);
  score(game);
  if (!game.isLastRound) relocate(game);
}
