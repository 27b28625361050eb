import { ownersIn } from '../../kit/orders/owners.ts';
import type { Orders } from '../../kit/orders/stage.ts';
import { known } from '../../model/id.ts';
import { type Located } from '../../model/node.ts';
import { isFrozen } from './hexes.ts';
import { type Plan } from './plan.ts';
import type { CityGame } from './types.ts';
import { cityOrders } from './verbs.ts';

export function askOrders(game: CityGame): Map<string, Located<Orders<Plan>>> {
  const { state, setting } = game;
  game.phase('orders');
  const outlook = {
    board: setting.board,
    owners: ownersIn(game),
    ruins: state.ruins,
    walls: state.walls,
    breaches: state.breaches,
    mayMix: game.options['mix-archetypes'],
  };
  const frozen = game.playing.filter((faction) => isFrozen(game, faction));
  return game.stage({
    stage: 'orders',
    factions: game.playing.filter((faction) => !isFrozen(game, faction)),
    excused: new Map(
      frozen.map((faction) => [faction, `its team waits on ${known(state.tokens, faction)} for a postponed game`]),
    ),
    kind: cityOrders.kind,
    context: (faction) => ({
      outlook,
      faction,
      archetypes: known(setting.teams, faction).archetypes,
      origin: known(state.tokens, faction),
      anyAllowance: game.isWaived(faction, 'allowance'),
      hasTunnels: game.isWaived(faction, 'adjacency'),
    }),
  });
}
