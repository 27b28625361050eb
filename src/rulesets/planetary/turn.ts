import type { Cited, Turn as AnyTurn } from '../../kit/orders/verb.ts';
import { factionRef, say } from '../../model/phrase.ts';
import { secretTo } from './forces.ts';
import type { GameView } from './types.ts';

/** One faction's part in a stage. Each stage adds what it must keep count of. */
export interface Turn extends AnyTurn {
  readonly game: GameView;
  /** What everyone could see as the stage started. */
  readonly start: () => GameView;
}

export function lapse({ game, faction }: Turn, { typed, at }: Cited, why: string): void {
  game.emit('lapsed', { who: factionRef(faction), order: typed, why: say(`lapse.${why}`) }, secretTo(faction, at));
}
