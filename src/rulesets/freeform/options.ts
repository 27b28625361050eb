import type { Criterion } from '../../engine/ranking.ts';
import { findTrack } from '../../engine/read/rulings.ts';
import { fail, mapAll, suggest, together } from '../../model/diagnostic.ts';
import type { Track } from '../../model/entities.ts';
import { toId } from '../../model/id.ts';
import type { Located } from '../../model/node.ts';
import { figuresFrom } from './tracks.ts';
import { COUNTS, type Figures, type HouseRules, type Setting } from './types.ts';

export const ENDINGS = ['win', 'draw', 'loss'] as const;
export type Ending = (typeof ENDINGS)[number];
export type Rewards = Readonly<Record<Ending, Figures>>;

export interface Grade {
  readonly name: string;
  readonly rewards: Rewards;
}

/** What games give: as a rule, and by the id of each grade. */
export interface Tariff {
  readonly usual: Rewards;
  readonly grades: ReadonlyMap<string, Grade>;
}

const points = (amount: number): Figures => new Map([['points', amount]]);
const DEFAULT_REWARDS: Rewards = { win: points(3), draw: points(1), loss: points(0) };

function rewardsOver(base: Rewards, written: Pick<HouseRules, Ending>, tracks: readonly Track[]): Rewards {
  const over = (ending: Ending) => () => (written[ending] ? figuresFrom(tracks, written[ending]) : base[ending]);
  const [win, draw, loss] = together(over('win'), over('draw'), over('loss'));
  return { win, draw, loss };
}

export function tariffOf(options: HouseRules, { tracks }: Setting): Tariff {
  const usual = rewardsOver(DEFAULT_REWARDS, options, tracks);
  const grades = mapAll(
    options.grades === 'none' ? [] : options.grades,
    ({ id, key, value }) => [id, { name: key.value, rewards: rewardsOver(usual, value, tracks) }] as const,
  );
  return { usual, grades: new Map(grades) };
}

/** The ids of the tracks that places lend and never pay. */
export const heldTracks = ({ held }: HouseRules, { tracks }: Setting): string[] =>
  held === 'none' ? [] : mapAll(held, (typed) => findTrack(tracks, typed).id);

function criterionNamed(typed: Located<string>, numbers: readonly string[]): Criterion {
  const id = toId(typed.value);
  if (numbers.includes(id)) return { key: id };
  const key = id.replace(/^(fewest|most)-/, '');
  return numbers.includes(key)
    ? { key, fewest: id.startsWith('fewest-') }
    : fail('bad-value', typed.at, `Factions cannot be ranked by "${typed.value}".`, suggest(key, numbers));
}

export function rankingOf({ ranking }: HouseRules, { tracks }: Setting): Criterion[] {
  if (!ranking) return [{ key: 'points' }, { key: 'places' }, { key: 'wins' }];
  const numbers = [...tracks.map(({ id }) => id), ...COUNTS];
  return mapAll(ranking, (typed) => criterionNamed(typed, numbers));
}

export function checkOptions(options: HouseRules, setting: Setting): void {
  mapAll([tariffOf, heldTracks, rankingOf], (check) => check(options, setting));
}
