import type { Battle } from '../../model/battle.ts';
import { isEvent, type EngineEvents, type Event, type EventOf } from '../../model/event.ts';
import { groupBy, Groups } from '../../model/groups.ts';
import { onceEach } from '../../model/once.ts';
import type { Text } from '../../model/source-file.ts';
import type { Campaign } from './campaign.ts';

export type OwnerEvent = EventOf<EngineEvents, 'owner'>;
export type PostingEvent = EventOf<EngineEvents, 'posting'>;

/** A campaign's events and texts, sorted once so that no page has to search them. */
interface EventIndex {
  readonly battles: readonly Battle[];
  readonly battleEvents: ReadonlyMap<Battle, Event>;
  readonly battlesIn: Groups<number, Battle>;
  readonly battlesOf: Groups<string, Battle>;
  readonly battlesAt: Groups<string, Battle>;
  readonly ownersOf: Groups<string, OwnerEvent>;
  /** By the faction that gained the place, and by the one that lost it. */
  readonly handoversOf: Groups<string, OwnerEvent>;
  /** By faction or side. */
  readonly postingsOf: Groups<string, PostingEvent>;
  /** Each faction's places now. */
  readonly holdingsOf: Groups<string, string>;
  /** The rounds in which each faction sent a dispatch that has a text. */
  readonly dispatchesOf: Groups<string, { round: number; text: Text }>;
  readonly reports: ReadonlyMap<string, Text>;
  /** By `faction/<id>` or `place/<id>`. */
  readonly lore: ReadonlyMap<string, Text>;
}

export const hasBody = ({ body }: Text): boolean => /\S/.test(body);

export const indexOf = onceEach(({ history }: Campaign): EventIndex => {
  const battleEvents = new Map<Battle, Event>();
  const [battlesOf, battlesAt] = [new Groups<string, Battle>(), new Groups<string, Battle>()];
  const handovers: OwnerEvent[] = [];
  const postingsOf = new Groups<string, PostingEvent>();
  const dispatchesOf: EventIndex['dispatchesOf'] = new Groups();
  const reports = new Map<string, Text>();

  for (const { number, events, texts } of history.rounds) {
    for (const event of events) {
      if (isEvent(event, 'owner')) handovers.push(event);
      else if (isEvent(event, 'posting')) postingsOf.add(event.facts.who.id, event);
      else if (isEvent(event, 'battle')) battleEvents.set(event.facts, event);
    }
    for (const text of texts) {
      if (text.kind === 'report') reports.set(text.file, text);
      if (text.subject !== undefined && hasBody(text)) dispatchesOf.add(text.subject, { round: number, text });
    }
  }
  const handoversOf = new Groups<string, OwnerEvent>();
  for (const event of handovers)
    for (const who of [event.facts.from, event.facts.to]) if (who) handoversOf.add(who.id, event);
  const battles = [...battleEvents.keys()];
  for (const battle of battles) {
    for (const faction of battle.between) battlesOf.add(faction, battle);
    if (battle.place !== undefined) battlesAt.add(battle.place, battle);
  }
  return {
    battles,
    battleEvents,
    battlesIn: groupBy(battles, ({ round }) => round),
    battlesOf,
    battlesAt,
    ownersOf: groupBy(handovers, ({ facts }) => facts.place.id),
    handoversOf,
    postingsOf,
    holdingsOf: groupBy(history.places.keys(), (id) => history.latest.state.places[id]?.owner),
    dispatchesOf,
    reports,
    lore: new Map(history.lore.map((text) => [`${text.kind}/${String(text.subject)}`, text])),
  };
});
