import type { Event } from '../../model/event.ts';
import { isRef, type Facts } from '../../model/phrase.ts';
import { sentenceOf } from '../parts/sentences.ts';
import { condensed } from '../units/condense.ts';
import { eventsOf } from '../units/levels.ts';
import { WEIGHT, type Finder } from './headline.ts';

const WEIGHTS = new Map<string, number>([
  ['unit-dead', WEIGHT.death],
  ['unit-captured', WEIGHT.capture],
  ['level', WEIGHT.factionsLevel],
  ['unit-level', WEIGHT.unitsLevel],
]);

/** Whether it is a death, a capture or a new level, of one or of several. */
export const isRosterNews = ({ type }: Event): boolean => WEIGHTS.has(type.replace('several.', ''));

export const rosterNews: Finder = (campaign, round) =>
  condensed(eventsOf(campaign, round).filter(isRosterNews)).map((event) => {
    const { who, captor, count = 1 } = event.facts as Facts;
    return {
      phrase: sentenceOf(campaign, event),
      weight: (WEIGHTS.get(event.type.replace('several.', '')) ?? 0) + Math.min(Number(count), 5),
      about: [who, captor].filter(isRef).map(({ id }) => id),
    };
  });
