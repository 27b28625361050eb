import { roundBefore } from '../../engine/history.ts';
import { tableOf } from '../../engine/ranking.ts';
import { say, type Ref } from '../../model/phrase.ts';
import { amountOf } from '../parts/sentences.ts';
import { figureOf, leadersOf } from '../parts/standings.ts';
import { WEIGHT, type Finder } from './headline.ts';

/** A lead that more than this many share is no news. */
const MOST_LEADERS = 3;

const idsOf = (refs: readonly Ref[]): string[] => refs.map(({ id }) => id);

/** Who took the lead, or kept it. The last round tells of the victor instead. */
export const leaders: Finder = (campaign, round) => {
  const now = leadersOf(campaign, round);
  const [first] = now;
  if (!first || now.length > MOST_LEADERS || round.state.status === 'finished') return [];
  const before = leadersOf(campaign, roundBefore(campaign.history, round.number) ?? round);
  const ousted = before.length > MOST_LEADERS ? [] : before.filter(({ id }) => !idsOf(now).includes(id));
  const key = tableOf(campaign.history, round.options).ranking[0]?.key ?? '';
  const facts = { who: now, from: ousted, amount: amountOf(campaign, key, figureOf(round, first, key) ?? 0) };
  const isSame = now.length === before.length && ousted.length === 0;
  const phrase = say(isSame ? 'lead.same-leader' : 'lead.new-leader', facts);
  return [{ phrase, weight: isSame ? WEIGHT.sameLeader : WEIGHT.newLeader, about: idsOf([...now, ...ousted]) }];
};
