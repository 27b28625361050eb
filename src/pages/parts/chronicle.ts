import { isEvent, type Event } from '../../model/event.ts';
import { groupBy, runsOf } from '../../model/groups.ts';
import { say, type Phrase } from '../../model/phrase.ts';
import type { Html } from '../../words/html.ts';
import type { Campaign } from './campaign.ts';
import { citation, rulebookOf, ruleMark } from './citations.ts';
import type { OwnerEvent } from './event-index.ts';
import { paragraphsOf, type Sentence } from './prose.ts';
import { sentenceOf } from './sentences.ts';

/** What the rules wrote of one phase. */
export interface Passage {
  readonly heading: string;
  /** The mark that leads to the phase's rule. */
  readonly rule: Html | undefined;
  readonly paragraphs: readonly Html[];
}

const CITED = new Set(['owner', 'ruling', 'house-rule']);
const OPENERS = new Set(['ruling', 'house-rule', 'finished']);

function sentence(campaign: Campaign, event: Event, phrase: Phrase, cited: Pick<Event, 'rule' | 'cause'>): Sentence {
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
    const cited = { rule: first.rule, cause: oneCause ? first.cause : undefined };
    const key = first.round === 0 && !first.facts.from ? 'event.first-owner' : 'event.owner';
    return sentence(campaign, first, say(key, { ...first.facts, place }), cited);
  });
}

function sentencesOf(campaign: Campaign, events: readonly Event[]): Sentence[] {
  const runs = runsOf(events, ([first], event) => first?.type === 'owner' && event.type === 'owner');
  return runs.flatMap((run, index) => {
    // A game shares a paragraph with the dice that were rolled for it, and with what came of it.
    const [before, type, after] = [index - 1, index, index + 1].map((each) => runs[each]?.[0]?.type);
    const opens =
      type === 'rolled' ? after === 'battle' : type === 'battle' && before !== 'battle' && before !== 'rolled';
    const owners = run.filter((event) => isEvent(event, 'owner'));
    return owners.length > 0
      ? handovers(campaign, owners)
      : run.map((event) => ({
          ...sentence(campaign, event, sentenceOf(campaign, event), event),
          ...(opens && { opens }),
        }));
  });
}

/** Changes of owner as prose. */
export const handoversTold = (campaign: Campaign, events: readonly OwnerEvent[]): Html[] =>
  paragraphsOf(campaign.voice, handovers(campaign, events));

/** A round's events as prose. Postings are left to the table. */
export function chronicleOf(campaign: Campaign, events: readonly Event[]): Passage[] {
  const told = events.filter(({ type }) => type !== 'posting');
  return runsOf(told, ([first], { phase }) => first?.phase === phase).flatMap((run) => {
    const phase = run[0]?.phase ?? '';
    const paragraphs = paragraphsOf(campaign.voice, sentencesOf(campaign, run));
    const rule = rulebookOf(campaign).has(phase) ? ruleMark(campaign, phase) : undefined;
    return paragraphs.length > 0 ? [{ heading: campaign.voice.say(`phase.${phase}`), rule, paragraphs }] : [];
  });
}
