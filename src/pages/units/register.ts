import type { RoundHistory } from '../../engine/history.ts';
import type { Battle } from '../../model/battle.ts';
import { isEvent, type Event } from '../../model/event.ts';
import { groupBy, Groups } from '../../model/groups.ts';
import { onceEach } from '../../model/once.ts';
import { isUnitRef, type Facts, type UnitRef } from '../../model/phrase.ts';
import { unitsShown, type ShownUnit } from '../../model/unit.ts';
import type { Campaign } from '../parts/campaign.ts';

/** A unit as it stands now. */
export interface RegisteredUnit {
  readonly id: string;
  readonly shown: ShownUnit;
}

export const unitsIn = (round: RoundHistory | undefined): Readonly<Record<string, ShownUnit | undefined>> =>
  unitsShown(round?.state);

export const refOf = ({ id, shown }: RegisteredUnit): UnitRef => ({ unit: id, name: shown.name });

/** The unit that an event is about, if any. */
export function unitOf({ facts }: Event): UnitRef | undefined {
  const { unit } = facts as Facts;
  return isUnitRef(unit) ? unit : undefined;
}

/** Every unit that has served, in order of recruitment. */
export const unitsOf = onceEach(({ history }: Campaign) => {
  const now = unitsIn(history.latest);
  const ids = new Set([...history.register.names.values()].flatMap((ids) => [...ids.values()]));
  const all = [...ids].flatMap((id): RegisteredUnit[] => (now[id] ? [{ id, shown: now[id] }] : []));
  return {
    all,
    byFaction: groupBy(all, ({ shown }) => shown.faction),
    byCaptor: groupBy(all, ({ shown }) => shown.captor),
  };
});

/** Something that happened to a unit, and the game in which it did. */
export interface Deed {
  readonly event: Event;
  readonly battle: Battle | undefined;
}

const OF_GAMES = new Set(['units', 'effects']);

/** By unit. What a game does to units is recorded straight after it. */
export const deedsOf = onceEach(({ history }: Campaign) => {
  const deeds = new Groups<string, Deed>();
  for (const { events } of history.rounds) {
    let last: { battle: Battle; phase: string } | undefined;
    for (const event of events) {
      if (isEvent(event, 'battle')) last = { battle: event.facts, phase: event.phase };
      const battle = last?.phase === event.phase && OF_GAMES.has(event.rule) ? last.battle : undefined;
      const ref = unitOf(event);
      if (ref) deeds.add(ref.unit, { event, battle });
    }
  }
  return deeds;
});
