import type { Battle } from '../../model/battle.ts';
import { isEvent, type Event } from '../../model/event.ts';
import { isRef, type Facts, type Phrase } from '../../model/phrase.ts';

/** The games that one round had at one place, or one game that had no place. */
export interface Fight {
  readonly battles: Battle[];
  /** The files that tell of its games. */
  readonly files: Set<string | undefined>;
  /** The phases in which it has had consequences so far. */
  readonly aftermath: Set<string>;
}

/** What the organiser and the factions' own books did is never part of a fight. */
const APART = new Set(['rulings', 'house-rules', 'joining', 'logs']);

function idOf({ facts }: Event, key: 'place' | 'from' | 'who'): string | undefined {
  // A roll or a choice has its place in its question.
  const { question } = facts as { question?: Partial<Phrase> };
  const fact = (facts as Facts)[key] ?? question?.facts?.[key];
  return isRef(fact) && (key === 'who') === (fact.ref !== 'place') ? fact.id : undefined;
}

const newFight = (): Fight => ({ battles: [], files: new Set(), aftermath: new Set() });

/** The fight that each of a round's events belongs to, as a cause, a game or a consequence. */
export function fightsOf(events: readonly Event[]): Map<Event, Fight> {
  const byPlace = new Map<string | undefined, Fight>();
  for (const event of events)
    if (isEvent(event, 'battle') && event.facts.place !== undefined) byPlace.set(event.facts.place, newFight());
  const byFaction = new Map<string | undefined, Fight>();
  let last: { fight: Fight; phase: string } | undefined;

  function fightFor(event: Event): Fight | undefined {
    const [place, from, who] = [idOf(event, 'place'), idOf(event, 'from'), idOf(event, 'who')];
    const [there, left, own] = [byPlace.get(place), byPlace.get(from), byFaction.get(who)];
    const follows = last?.phase === event.phase ? last.fight : undefined;
    // A game's own record may hand over any place.
    if (follows?.files.has(event.cause?.file) && (!there || event.type === 'owner')) return follows;
    if (left?.battles.length) return left;
    return place === undefined && own?.aftermath.has(event.phase) ? own : there;
  }

  const fights = new Map<Event, Fight>();
  for (const event of events) {
    if (isEvent(event, 'battle')) {
      const fight = byPlace.get(event.facts.place) ?? newFight();
      fight.battles.push(event.facts);
      fight.aftermath.add(event.phase);
      for (const file of [event.cause?.file, ...event.facts.reports]) fight.files.add(file);
      for (const faction of event.facts.between) byFaction.set(faction, fight);
      last = { fight, phase: event.phase };
      fights.set(event, fight);
    } else {
      const fight = APART.has(event.rule) ? undefined : fightFor(event);
      if (fight?.battles.length) fight.aftermath.add(event.phase);
      if (fight) fights.set(event, fight);
    }
  }
  return fights;
}
