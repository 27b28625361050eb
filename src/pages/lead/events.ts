import { isRef, say, type Facts } from '../../model/phrase.ts';
import { sentenceOf } from '../parts/sentences.ts';
import { WEIGHT, type Finder } from './headline.ts';

/** The engine's events whose sentence is news as it stands. */
const WEIGHTS = new Map<string, number>([
  ['finished', WEIGHT.finished],
  ['joined', WEIGHT.joining],
  ['left', WEIGHT.joining],
  ['house-rule', WEIGHT.houseRule],
]);

/**
 * Any other event is news if there is a message `headline.<type>`. That gets the event's facts and, as `sentence`, what
 * the chronicle says of it. Where it comes out empty, the event is no news.
 */
export const notableEvents: Finder = (campaign, { events }) =>
  events.flatMap((event) => {
    const key = `headline.${event.type}`;
    const hasOwn = campaign.voice.has(key);
    const weight = WEIGHTS.get(event.type) ?? (hasOwn ? WEIGHT.ownEvent : undefined);
    if (weight === undefined) return [];
    const [facts, sentence] = [event.facts as Facts, sentenceOf(campaign, event)];
    const phrase = hasOwn ? say(key, { ...facts, sentence }) : sentence;
    const about = Object.values(facts)
      .flat()
      .filter(isRef)
      .filter(({ ref }) => ref !== 'place')
      .map(({ id }) => id);
    return campaign.voice.text(phrase) === '' ? [] : [{ phrase, weight, about }];
  });
