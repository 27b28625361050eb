import { isEvent, type Event } from '../../model/event.ts';
import { exactly, sum } from '../../model/figures.ts';
import { groupBy } from '../../model/groups.ts';
import { isRef, type Fact, type Facts } from '../../model/phrase.ts';
import { someOf } from '../parts/sentences.ts';
import { unitOf } from './register.ts';

const MOST_NAMED = 4;
/** A passage tells this many lesser changes to one faction's units one by one, and sums up any more. */
const MOST_CHANGES = 8;
/** A round with more events about units than this sums up all its lesser changes. */
const CROWDED = 80;

/** What befalls several units alike is one sentence, the message `event.several.<type>`. These facts must then agree. */
const SHARED = new Map(
  Object.entries({
    recruited: [],
    'unit-dead': [],
    'unit-retired': [],
    'unit-captured': ['captor'],
    'unit-limited': ['figure', 'limit'],
    'unit-level': ['level'],
  }),
);

const factsOf = ({ facts }: Event): Facts => facts as Facts;

export function factionOf(event: Event): string | undefined {
  const { who } = factsOf(event);
  return isRef(who) ? who.id : undefined;
}

const aFewOf = (all: readonly Fact[]): Fact[] => someOf(all, MOST_NAMED, 'lead.more-units');

/** Events with the same likeness may be told as one. */
function likenessOf(event: Event): string | undefined {
  const [who, facts, { type }] = [factionOf(event), factsOf(event), event];
  if (type === 'logged' || type === 'faction-gained' || type === 'faction-lost') return `${who} ${type}`;
  if (isEvent(event, 'posting'))
    return event.rule === 'logs' ? `${who} ${event.facts.track} ${event.facts.amount > 0}` : undefined;
  if (!unitOf(event)) return undefined;
  const shared = SHARED.get(type);
  return JSON.stringify([who, shared && [type, shared.map((key) => facts[key])]]);
}

function asOne([first, ...others]: readonly Event[], mostChanges: number): Event[] {
  if (!first) return [];
  const all = [first, ...others];
  const each = (key: string) => aFewOf([...new Set(all.flatMap((event) => factsOf(event)[key] ?? []))]);
  const merged = (type: string, facts: Facts) => [{ ...first, type, facts: { ...factsOf(first), ...facts } }];
  if (others.length === 0) return all;
  if (first.type === 'posting')
    return merged('posting', { amount: exactly(sum(all.map((event) => Number(factsOf(event)['amount'])))) });
  if (!unitOf(first)) return merged(first.type, { why: each('why'), marks: each('marks') });
  const units = [...new Map(all.flatMap((event) => unitOf(event) ?? []).map((ref) => [ref.unit, ref])).values()];
  const facts = { units: aFewOf(units), count: units.length };
  if (SHARED.has(first.type)) return units.length > 1 ? merged(`several.${first.type}`, facts) : [first];
  return all.length > mostChanges ? merged('several.changed', facts) : all;
}

export const isUnitsPosting = ({ type }: Event): boolean => type === 'unit-posting';

/** Whether a round has too much about its units for any lesser change to be told. */
export const isCrowded = (events: readonly Event[]): boolean =>
  events.filter((event) => unitOf(event) && !isUnitsPosting(event)).length > CROWDED;

/** Events with those of each faction's units and log drawn together, so that their telling stays short. */
export function condensed(events: readonly Event[], crowded = isCrowded(events)): Event[] {
  const told = events.filter((event) => !isUnitsPosting(event));
  const alike = groupBy(told, (event) => likenessOf(event) ?? event);
  const standsFor = new Map<Event, Event>();
  for (const group of alike.values())
    asOne(group, crowded ? 1 : MOST_CHANGES).forEach((event, index) => standsFor.set(group[index] as Event, event));
  return told.flatMap((event) => standsFor.get(event) ?? []);
}
