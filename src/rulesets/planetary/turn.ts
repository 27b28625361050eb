import type { Cited, Turn } from '../../kit/orders/verb.ts';
import { factionRef, say } from '../../model/phrase.ts';
import { secretTo } from './forces.ts';
import type { GameView } from './types.ts';

/** One faction's part in a stage. Each stage adds what it must keep count of. */
export interface PlanetaryTurn extends Turn {
  readonly game: GameView;
  /** What everyone could see as the stage started. */
  readonly start: () => GameView;
}

export function lapse({ game, faction }: PlanetaryTurn, { typed, at }: Cited, why: string): void {
  game.emit('lapsed', { who: factionRef(faction), order: typed, why: say(`lapse.${why}`) }, secretTo(faction, at));
}
