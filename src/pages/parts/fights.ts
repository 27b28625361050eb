import type { Battle } from '../../model/battle.ts';
import { isEvent, type Event } from '../../model/event.ts';
import { known } from '../../model/id.ts';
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

/**
 * An attack that came to no game has no heading of its own. All that followed at its place is moved up to the event
 * that `opensFight`, and into its phase.
 */
export function withGamelessFightsJoined(events: readonly Event[], fights: ReadonlyMap<Event, Fight>): Event[] {
  const opened = new Map<string | undefined, Event[]>();
  const pieces: Event[][] = [];
  for (const event of events) {
    const place = idOf(event, 'place');
    const isLoose = !fights.has(event) && !APART.has(event.rule);
    const piece = isLoose ? (opened.get(place) ?? opened.get(idOf(event, 'from'))) : undefined;
    if (isLoose && (event.facts as Facts)['opensFight']) pieces.push(known(opened.set(place, [event]), place));
    else if (piece?.[0]) piece.push({ ...event, phase: piece[0].phase });
    else pieces.push([event]);
  }
  return pieces.flat();
}
