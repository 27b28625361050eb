import type { Game } from '../../engine/game.ts';
import { groupBy, type Groups } from '../../model/groups.ts';
import { known } from '../../model/id.ts';
import type { Output } from '../../schema/read.ts';
import { whole, yesNo } from '../../schema/scalars.ts';
import { linkedTo } from '../board/sites.ts';
import type { Board } from '../board/types.ts';
import type { Types } from '../feature.ts';
import type { Meetings } from '../games/meetings.ts';
import { areHostile } from '../sides/sides.ts';
import { isInService, rosterOf, type Rosters, type Unit } from '../units/unit.ts';

export const optionKeys = { marches: whole({ min: 0, max: 100 }).default(0), garrisons: yesNo.default(false) };

export type MarchOptions = Output<typeof optionKeys>;

export type Marches = Board &
  Rosters &
  Meetings &
  Types<{
    keys: { options: typeof optionKeys };
    /** Where each army that has marched this round set out from. */
    state: { readonly origins: Map<Unit, string> };
  }>;

/** A unit that stands on the map, and is free to march. */
export type Army = Unit & { at: string };

export const isArmy = (unit: Unit): unit is Army => unit.at !== null && unit.captor === null && isInService(unit);

/** In listed order of faction, and then in order of recruitment. */
export const armiesIn = (game: Game<Marches>): Army[] =>
  game.playing.flatMap((faction) => rosterOf(game, faction).units.filter(isArmy));

export const armiesByPlace = (game: Game<Marches>): Groups<string, Army> => groupBy(armiesIn(game), ({ at }) => at);

/** The places next to one that an army may enter. */
export const waysFrom = ({ setting, places }: Game<Marches>, place: string): string[] =>
  linkedTo(setting, place).filter((next) => places.has(next) && !known(setting.sites, next).impassable);

/** Whether a faction hostile to this one holds a place, or has an army on it. */
export function isBarred(game: Game<Marches>, armies: Groups<string, Army>, place: string, faction: string): boolean {
  const present = [game.ownerOf(place), ...armies.of(place).map((army) => army.faction)];
  return present.some((other) => other !== null && areHostile(game, faction, other));
}

/** A shortest way to each place that an army can reach, from its own place onwards. The nearest come first. */
export function routesOf(
  game: Game<Marches>,
  armies: Groups<string, Army>,
  { at, faction }: Army,
): Map<string, string[]> {
  const routes = new Map([[at, [at]]]);
  for (const [place, route] of routes) {
    if (route.length > game.options.marches || (place !== at && isBarred(game, armies, place, faction))) continue;
    for (const next of waysFrom(game, place)) if (!routes.has(next)) routes.set(next, [...route, next]);
  }
  return routes;
}
