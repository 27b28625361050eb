import { sideRef } from '../../model/phrase.ts';
import { enemyOf, holderOf, planetCount } from './sides.ts';
import type { SectorGame, SubSector } from './types.ts';

type Victory = readonly [side: string, by: SubSector['events']['triumph']['by']];

function victoryIn(game: SectorGame): Victory | undefined {
  const { setting } = game;
  const { siege, goal } = setting;
  if (siege?.forge !== undefined) {
    if (holderOf(game, siege.forge) === siege.invaders) return [siege.invaders, 'forge'];
    return game.isLastRound ? [siege.defenders, 'endurance'] : undefined;
  }
  if (siege && planetCount(game, siege.invaders) === setting.planets.size) return [siege.invaders, 'conquest'];
  const honourOf = (side: string) => game.figure(side, 'honour');
  const leader = setting.sides.find((side) => honourOf(side) > honourOf(enemyOf(setting, side)));
  return leader !== undefined && goal !== undefined && honourOf(leader) >= goal ? [leader, 'honour'] : undefined;
}

/** The side that wins by its variant's own condition. Failing that, Honour decides after the last round. */
export function winners(game: SectorGame): string[] | undefined {
  const triumph = victoryIn(game);
  if (!triumph) return undefined;
  const [side, by] = triumph;
  game.emit('triumph', { side: sideRef(side), by });
  return [side];
}
