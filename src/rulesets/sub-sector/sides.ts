import { sum } from '../../model/figures.ts';
import { known } from '../../model/id.ts';
import type { SectorGame, Setting } from './types.ts';

export const sideOf = ({ members }: Setting, faction: string): string => known(members, faction).side;

export const enemyOf = ({ sides: [first, second] }: Pick<Setting, 'sides'>, side: string): string =>
  side === first ? second : first;

export const membersOf = (setting: Setting, side: string, factions: readonly string[]): string[] =>
  factions.filter((faction) => sideOf(setting, faction) === side);

/** The side whose planet it is. The forge of a System War is the defenders' while nobody owns it. */
export function holderOf(game: SectorGame, planet: string): string | null {
  const { setting } = game;
  const owner = game.ownerOf(planet);
  if (owner !== null) return sideOf(setting, owner);
  return setting.siege?.forge === planet ? setting.siege.defenders : null;
}

/** How many planets a side's factions own. */
export const planetCount = (game: SectorGame, side: string): number =>
  sum(known(game.sides, side).factions.map((faction) => game.placesOf(faction).size));

/** How many planets open the way to the forge of a System War: half of the others. */
export const planetsToReachForge = ({ planets }: Setting): number => Math.ceil((planets.size - 1) / 2);
