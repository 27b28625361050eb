import type { Battle } from '../../model/battle.ts';
import { isEvent, type Event } from '../../model/event.ts';
import { groupBy } from '../../model/groups.ts';
import { known } from '../../model/id.ts';
import { onceEach } from '../../model/once.ts';
import { sideOf, type Campaign } from './campaign.ts';
import { indexOf } from './event-index.ts';

/** Each faction's changes of side and, if there are any, where every event stands among all. */
const changesIn = onceEach(({ history }: Campaign) => {
  const events = history.sides.size > 0 ? history.rounds.flatMap((round) => round.events) : [];
  const changes = events.filter((event) => isEvent(event, 'changed-sides'));
  const order = new Map(changes.length > 0 ? events.map((event, index) => [event, index]) : []);
  return { byFaction: groupBy(changes, ({ facts }) => facts.who.id), order };
});

/** The id of the side that a faction fought for as an event left things. */
export function sideAfter(campaign: Campaign, faction: string, event: Event): string | undefined {
  const { byFaction, order } = changesIn(campaign);
  const next = byFaction.of(faction).find((change) => known(order, change) > known(order, event));
  return next ? next.facts.from?.id : sideOf(campaign, faction)?.id;
}

export const sideInGame = (campaign: Campaign, faction: string, battle: Battle): string | undefined =>
  sideAfter(campaign, faction, known(indexOf(campaign).battleEvents, battle));

/** The factions that have left a side, and not come back. */
export const formerMembersOf = (campaign: Campaign, side: string): string[] =>
  [...changesIn(campaign).byFaction]
    .filter(
      ([faction, changes]) =>
        sideOf(campaign, faction)?.id !== side && changes.some(({ facts }) => facts.from?.id === side),
    )
    .map(([faction]) => faction);
