import type { Game } from '../../engine/game.ts';
import type { Groups } from '../../model/groups.ts';
import { known } from '../../model/id.ts';
import { placeRef } from '../../model/phrase.ts';
import type { Meeting } from '../games/meetings.ts';
import { areHostile } from '../sides/sides.ts';
import { about } from '../units/change.ts';
import type { Unit } from '../units/unit.ts';
import { armiesByPlace, armiesIn, isBarred, waysFrom, type Army, type Marches } from './armies.ts';

function mustFallBack(game: Game<Marches>, army: Army, { outcome }: Meeting): boolean {
  if (!outcome || outcome.result === 'postponed') return false;
  if (outcome.result !== 'won') return game.state.origins.has(army);
  return outcome.winners.every((winner) => areHostile(game, army.faction, winner));
}

function refugeOf(game: Game<Marches>, standing: Groups<string, Army>, unit: Unit, field: string): string | undefined {
  const isOpen = (place: string) => !isBarred(game, standing, place, unit.faction);
  const origin = game.state.origins.get(unit);
  if (origin !== undefined && isOpen(origin) && !known(game.setting.sites, origin).impassable) return origin;
  const held = new Set(waysFrom(game, field).filter((place) => game.ownerOf(place) === unit.faction && isOpen(place)));
  return [...game.places.keys()].find((place) => held.has(place));
}

/** Once the games are over, the armies that must leave a meeting are all lifted, and then put down one by one. */
export function fallBack(game: Game<Marches>): void {
  const meetings = new Map(game.state.meetings?.map((meeting) => [meeting.at, meeting]));
  if (meetings.size === 0) return;
  game.phase('falling-back');
  const lifted = armiesIn(game).flatMap((army): { unit: Unit; field: string }[] => {
    const meeting = meetings.get(army.at);
    return meeting && mustFallBack(game, army, meeting) ? [{ unit: army, field: army.at }] : [];
  });
  for (const { unit } of lifted) unit.at = null;
  const standing = armiesByPlace(game);
  for (const { unit, field } of lifted) {
    const refuge = refugeOf(game, standing, unit, field);
    const facts = { ...about(unit), from: placeRef(field) };
    if (refuge === undefined) game.emit('driven-off', facts);
    else {
      standing.add(refuge, Object.assign(unit, { at: refuge }));
      game.emit('fell-back', { ...facts, place: placeRef(refuge) });
    }
  }
}
