import { roundBefore } from '../../engine/history.ts';
import { say, type Ref } from '../../model/phrase.ts';
import type { Campaign } from '../parts/campaign.ts';
import { amountOf } from '../parts/sentences.ts';
import { figureOf } from '../parts/standings.ts';
import { inDivision, leadingTables, topOf, type Table } from '../parts/tables.ts';
import { WEIGHT, type Finder, type Headline } from './headline.ts';

/** A lead that more than this many share is no news. */
const MOST_LEADERS = 3;

const idsOf = (refs: readonly Ref[]): string[] => refs.map(({ id }) => id);

function leadIn(campaign: Campaign, table: Table, earlier: Table, isAlone: boolean): Headline[] {
  const [now, before] = [topOf(table), topOf(earlier)];
  const [first] = now;
  if (!first || now.length > MOST_LEADERS || table.isFinal) return [];
  const ousted = before.length > MOST_LEADERS ? [] : before.filter(({ id }) => !idsOf(now).includes(id));
  const key = table.ranking[0]?.key ?? '';
  const facts = { who: now, from: ousted, amount: amountOf(campaign, key, figureOf(table.asOf, first, key) ?? 0) };
  const isSame = now.length === before.length && ousted.length === 0;
  const news = say(isSame ? 'lead.same-leader' : 'lead.new-leader', facts);
  const phrase = isAlone ? news : inDivision(table, news);
  return [{ phrase, weight: isSame ? WEIGHT.sameLeader : WEIGHT.newLeader, about: idsOf([...now, ...ousted]) }];
}

/** Who took the lead, or kept it. The last round tells of the victor instead, as a division's last does of its winner. */
export const leaders: Finder = (campaign, round) => {
  if (round.state.status === 'finished') return [];
  const tables = leadingTables(campaign, round);
  const earlier = leadingTables(campaign, roundBefore(campaign.history, round.number) ?? round);
  const isAlone = tables.filter(({ ranked }) => ranked.size > 0).length < 2;
  return tables.flatMap((table, index) => leadIn(campaign, table, earlier[index] ?? table, isAlone));
};
