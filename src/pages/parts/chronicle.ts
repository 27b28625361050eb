import { fieldOf, type Battle } from '../../model/battle.ts';
import { isEvent, type Event } from '../../model/event.ts';
import { groupBy, runsOf } from '../../model/groups.ts';
import { known } from '../../model/id.ts';
import { say, type Facts, type Phrase } from '../../model/phrase.ts';
import type { Html } from '../../words/html.ts';
import { condensed, factionOf, isCrowded, isUnitsPosting } from '../units/condense.ts';
import { battleTitle } from './battles.ts';
import type { Campaign } from './campaign.ts';
import { citation, rulebookOf, ruleMark, type Citable } from './citations.ts';
import type { OwnerEvent } from './event-index.ts';
import { fightsOf, withGamelessFightsJoined, type Fight } from './fights.ts';
import { paragraphsOf, type Sentence } from './prose.ts';
import { amountOf, sentenceOf } from './sentences.ts';

/** What the rules wrote of one fight, or of the rest of one phase. */
export interface Passage {
  readonly heading: string;
  /** The mark that leads to the phase's rule. */
  readonly rule: Html | undefined;
  readonly paragraphs: readonly Html[];
}

const CITED = new Set(['owner', 'ruling', 'house-rule']);
const OPENERS = new Set(['ruling', 'house-rule', 'finished']);

function sentence(campaign: Campaign, event: Event, phrase: Phrase, cited: Citable): Sentence {
  return { phrase, marks: CITED.has(event.type) && citation(campaign, cited), opens: OPENERS.has(event.type) };
}

/** Places that changed hands alike, one after another, share a sentence. Each place's page cites its own line. */
function handovers(campaign: Campaign, events: readonly OwnerEvent[]): Sentence[] {
  const repeats = new Set(events.map(({ facts }) => facts.place.id)).size < events.length;
  const alike = groupBy(events, (event) =>
    repeats ? event : [event.facts.from?.id, event.facts.to?.id, event.rule].join(' '),
  );
  return [...alike.values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    const place = others.length > 0 ? [first, ...others].map(({ facts }) => facts.place) : first.facts.place;
    const oneCause = others.every(
      ({ cause }) => cause?.file === first.cause?.file && cause?.line === first.cause?.line,
    );
    const cited = { ...first, cause: oneCause ? first.cause : undefined };
    const key = first.round === 0 && !first.facts.from ? 'event.first-owner' : 'event.owner';
    return sentence(campaign, first, say(key, { ...first.facts, place }), cited);
  });
}

/** A posting is told only where a ruling or a log made it. */
function phraseOf(campaign: Campaign, event: Event): Phrase {
  if (!isEvent(event, 'posting')) return sentenceOf(campaign, event);
  const { who, track, amount } = event.facts;
  return say(event.rule === 'logs' ? 'event.booked' : 'event.ruled', {
    who,
    gained: amount > 0,
    amount: amountOf(campaign, track, Math.abs(amount)),
  });
}

/** `more` is added to the facts of each. */
function sentencesOf(campaign: Campaign, events: readonly Event[], more?: (event: Event) => Facts): Sentence[] {
  return runsOf(events, ([first], event) => first?.type === 'owner' && event.type === 'owner').flatMap((run) => {
    const owners = run.filter((event) => isEvent(event, 'owner'));
    if (owners.length > 0) return handovers(campaign, owners);
    return run.map((event) => {
      const { say: key, facts } = phraseOf(campaign, event);
      return sentence(campaign, event, say(key, { ...facts, ...more?.(event) }), event);
    });
  });
}

/** A place that one faction lost and another then claimed was taken from the first. */
function withoutVacancies(events: readonly Event[]): Event[] {
  const vacated = new Map<string, OwnerEvent>();
  const skipped = new Set<Event>();
  const joined = events.map((event): Event => {
    if (!isEvent(event, 'owner')) return event;
    const { place, to } = event.facts;
    const loss = vacated.get(place.id);
    vacated.delete(place.id);
    if (!to) vacated.set(place.id, event);
    if (!loss || loss.facts.from?.id === to?.id) return event;
    skipped.add(loss);
    return { ...event, facts: { place, to, from: loss.facts.from } };
  });
  return joined.filter((event) => !skipped.has(event));
}

function fightPassage(campaign: Campaign, { battles }: Fight, events: readonly Event[]): Passage {
  const [battle] = battles as [Battle];
  const { place, title, name } = battle;
  const isNamedForPlace = place !== undefined && (battles.length > 1 || (title ?? name) === undefined);
  const more = ({ type }: Event) => ({
    games: battles.length,
    ...(isNamedForPlace && type === 'battle' && { there: true }),
  });
  return {
    heading: isNamedForPlace
      ? campaign.voice.say('battle.at', { place: fieldOf(battle) })
      : battleTitle(campaign, battle),
    rule: undefined,
    paragraphs: paragraphsOf(campaign.voice, sentencesOf(campaign, withoutVacancies(events), more)),
  };
}

function phasePassage(campaign: Campaign, events: readonly Event[]): Passage {
  const [{ phase, round }] = events as [Event];
  return {
    heading: campaign.voice.say(`phase.${phase}`),
    rule: rulebookOf(campaign).has(phase) ? ruleMark(campaign, phase, round) : undefined,
    paragraphs: paragraphsOf(campaign.voice, sentencesOf(campaign, events)),
  };
}

/** A round's logs, with a paragraph for each faction's. */
function logPassage(campaign: Campaign, events: readonly Event[]): Passage {
  const logs = [...groupBy(events, factionOf).values()];
  return {
    heading: campaign.voice.say('phase.logs'),
    rule: events[0] && rulebookOf(campaign).has('logs') ? ruleMark(campaign, 'logs', events[0].round) : undefined,
    paragraphs: logs.flatMap((log) => paragraphsOf(campaign.voice, sentencesOf(campaign, log))),
  };
}

const isTold = ({ type, rule }: Event): boolean => type !== 'posting' || rule === 'rulings' || rule === 'logs';

const isLogged = (event: Event): boolean => event.rule === 'logs' && factionOf(event) !== undefined;

/** Events as prose, under no heading. */
export const eventsTold = (campaign: Campaign, events: readonly Event[]): Html[] =>
  paragraphsOf(campaign.voice, sentencesOf(campaign, condensed(events.filter(isTold))));

/** A round's events as prose. Each fight is told whole, where its first game stands, and the logs where the last stands. */
export function chronicleOf(campaign: Campaign, events: readonly Event[]): Passage[] {
  const crowded = isCrowded(events);
  const logs = events.filter((event) => isLogged(event) && !isUnitsPosting(event));
  const lastLog = logs.at(-1);
  const told = events.filter(
    (event) => isTold(event) && !isUnitsPosting(event) && (!isLogged(event) || event === lastLog),
  );
  const fights = fightsOf(told);
  const byFight = groupBy(told, (event) => fights.get(event));
  // A game that is only awaited has nothing to tell yet.
  const opens = (event: Event, fight: Fight) =>
    fight.battles[0] === event.facts && (fight.battles[0].outcome !== undefined || byFight.of(fight).length > 1);
  const outline = withGamelessFightsJoined(told, fights).filter(
    (event) => !fights.has(event) || opens(event, known(fights, event)),
  );
  return runsOf(
    outline,
    ([first], event) =>
      first?.phase === event.phase && [first, event].every((each) => !fights.has(each) && each !== lastLog),
  )
    .map((run) => {
      if (run[0] === lastLog) return logPassage(campaign, condensed(logs, crowded));
      const fight = run[0] && fights.get(run[0]);
      return fight
        ? fightPassage(campaign, fight, condensed(byFight.of(fight), crowded))
        : phasePassage(campaign, condensed(run, crowded));
    })
    .filter(({ paragraphs }) => paragraphs.length > 0);
}
