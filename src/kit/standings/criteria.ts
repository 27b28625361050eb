import { fail, mapAll, noTwice } from '../../model/diagnostic.ts';
import { trackName, type Track } from '../../model/entities.ts';
import { toId } from '../../model/id.ts';
import { HEAD_TO_HEAD, type Criterion } from '../../model/league.ts';
import type { Located } from '../../model/node.ts';
import { say, type Fact } from '../../model/phrase.ts';
import { suggest } from '../../model/suggest.ts';
import { COUNTS } from '../tracks/figures.ts';

function criterionNamed(typed: Located<string>, numbers: readonly string[], ranked: string): Criterion {
  const id = toId(typed.value);
  if (numbers.includes(id)) return { key: id };
  const key = id.replace(/^(fewest|most)-/, '');
  return numbers.includes(key) && key !== HEAD_TO_HEAD
    ? { key, fewest: id.startsWith('fewest-') }
    : fail('bad-value', typed.at, `${ranked} cannot be ranked by "${typed.value}".`, suggest(key, numbers));
}

function checkHeadToHead(written: readonly Located<string>[]): void {
  const once = noTwice();
  for (const [index, { value, at }] of written.entries()) {
    if (toId(value) !== HEAD_TO_HEAD) continue;
    const message = `"${value}" only parts those who are tied, so it cannot come first.`;
    if (index === 0) fail('bad-value', at, message, 'Put "points", or another figure, ahead of it.');
    once(HEAD_TO_HEAD, `"${value}"`, at);
  }
}

export function factionRanking(written: readonly Located<string>[], tracks: readonly Track[]): Criterion[] {
  const numbers = [...tracks.map(({ id }) => id), ...COUNTS, HEAD_TO_HEAD];
  checkHeadToHead(written);
  return mapAll(written, (typed) => criterionNamed(typed, numbers, 'Factions'));
}

export function unitRanking(written: readonly Located<string>[], tracks: readonly Track[]): Criterion[] {
  const numbers = tracks.map(({ id }) => id);
  return mapAll(written, (typed) => criterionNamed(typed, numbers, 'Units'));
}

/** Each criterion in words. */
export const tellRanking = (ranking: readonly Criterion[], tracks: readonly Track[]): Fact[] =>
  ranking.map(({ key, fewest = false }) =>
    key === HEAD_TO_HEAD
      ? say('rule.head-to-head')
      : say('rule.ranked-by', { fewest, figure: trackName(tracks.find(({ id }) => id === key) ?? { id: key }) }),
  );

export const tellInOneLine = (ranking: readonly Criterion[], tracks: readonly Track[]): Fact =>
  tellRanking(ranking, tracks).reduce((first, next) => say('rule.then-by', { first, next }));
