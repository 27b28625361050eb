import type { StageRules } from '../../kit/orders/grammar.ts';
import { orderStage } from '../../kit/orders/stage.ts';
import { takeOrders, type OrdersRequest } from '../../kit/orders/take.ts';
import type { Names } from '../../model/entities.ts';
import { onceEach } from '../../model/once.ts';
import { knowledgeOf, seenIn, viewFrom, type Knowledge, type Seen } from './knowledge.ts';
import type { PlanetaryTurn } from './turn.ts';
import type { GameView, PlanetaryGame } from './types.ts';

/** The listed order, begun one faction later each round. */
export function turnOrder({ playing, round }: PlanetaryGame): string[] {
  const first = (round - 1) % playing.length;
  return [...playing.slice(first), ...playing.slice(0, first)];
}

const sharedViewOf = onceEach((names: Names) => onceEach((seen: Seen) => viewFrom(seen, names)));

/** One of the three stages. `extra` gives what its turns keep count of. */
export function planetaryStage<T extends PlanetaryTurn>(
  rules: StageRules<T>,
  extra: () => Omit<T, keyof PlanetaryTurn>,
) {
  const turnIn = (game: GameView, seen: Seen, faction: string) =>
    ({ game, faction, names: game.names, start: () => sharedViewOf(game.names)(seen), ...extra() }) as T;
  const stage = orderStage({
    ...rules,
    begin: (known: Knowledge, names) => turnIn(viewFrom(known.seen, names, known), known.seen, known.faction),
  });

  function take(game: PlanetaryGame, more?: Pick<OrdersRequest<Knowledge, T>, 'audience' | 'checkedOnArrival'>) {
    const start = seenIn(game);
    const taken = takeOrders(game, stage, {
      factions: game.playing,
      turnOrder: turnOrder(game),
      turnOf: (faction) => turnIn(game, start, faction),
      context: (faction) => knowledgeOf(game, start, faction),
      blind: () => ({ kind: stage.blind, context: null }),
      ...more,
    });
    return { ...taken, start };
  }
  return { feature: stage.feature, take };
}
