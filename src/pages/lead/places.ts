import { isEvent } from '../../model/event.ts';
import { groupBy } from '../../model/groups.ts';
import { say } from '../../model/phrase.ts';
import { someOf } from '../parts/sentences.ts';
import { WEIGHT, type Finder } from './headline.ts';

const MOST_NAMED = 3;

/** The places that ended the round in other hands, by who won and who lost them. Joining and leaving are told apart. */
export const handovers: Finder = (_, { events }) => {
  const changes = events.filter((event) => isEvent(event, 'owner')).filter(({ rule }) => rule !== 'joining');
  const overall = [...groupBy(changes, ({ facts }) => facts.place.id).values()].flatMap((own) => {
    const [first, last] = [own[0]?.facts, own.at(-1)?.facts];
    return first && last && first.from?.id !== last.to?.id ? [{ ...last, from: first.from }] : [];
  });
  return [...groupBy(overall, ({ from, to }) => `${from?.id ?? ''} ${to?.id ?? ''}`).values()].map((alike) => {
    const [{ from = null, to = null } = {}] = alike;
    const places = alike.map(({ place }) => place);
    const weight = to ? (from ? WEIGHT.conquest : WEIGHT.claim) : WEIGHT.loss;
    return {
      phrase: say('event.owner', { from, to, place: someOf(places, MOST_NAMED, 'lead.more-places') }),
      weight: weight + Math.min(alike.length, 10),
      about: [from, to].flatMap((who) => who?.id ?? []),
    };
  });
};
