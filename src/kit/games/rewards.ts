import type { Block } from '../../model/block.ts';
import { fail, mapAll, together } from '../../model/diagnostic.ts';
import type { Track } from '../../model/entities.ts';
import { toId } from '../../model/id.ts';
import { say, type Fact, type Facts } from '../../model/phrase.ts';
import { suggest } from '../../model/suggest.ts';
import { figuresFrom, tellFigures, type TrackFigures } from '../tracks/figures.ts';
import type { GameEntry, GameOptions } from './keys.ts';

const ENDINGS = ['win', 'draw', 'loss'] as const;
export type Ending = (typeof ENDINGS)[number];
type Rewards = Readonly<Record<Ending, TrackFigures>>;

export interface Grade {
  readonly name: string;
  readonly rewards: Rewards;
}

/** What games give: as a rule, and by the id of each grade. */
export interface Tariff {
  readonly usual: Rewards;
  readonly grades: ReadonlyMap<string, Grade>;
}

const points = (amount: number): TrackFigures => new Map([['points', amount]]);
const DEFAULT_REWARDS: Rewards = { win: points(3), draw: points(1), loss: points(0) };

function rewardsOver(base: Rewards, written: Pick<GameOptions, Ending>, tracks: readonly Track[]): Rewards {
  const over = (ending: Ending) => () => (written[ending] ? figuresFrom(tracks, written[ending]) : base[ending]);
  const [win, draw, loss] = together(over('win'), over('draw'), over('loss'));
  return { win, draw, loss };
}

export function tariffOf(options: GameOptions, tracks: readonly Track[]): Tariff {
  const usual = rewardsOver(DEFAULT_REWARDS, options, tracks);
  const grades = mapAll(
    options.grades === 'none' ? [] : options.grades,
    ({ id, key, value }) => [id, { name: key.value, rewards: rewardsOver(usual, value, tracks) }] as const,
  );
  return { usual, grades: new Map(grades) };
}

export function gradeOf({ own: { grade } }: GameEntry, grades: ReadonlyMap<string, Grade>): Grade | undefined {
  if (!grade) return undefined;
  const listed = Array.from(grades.values(), ({ name }) => name);
  const hint =
    listed.length > 0 ? suggest(grade.value, listed) : 'Remove it, or say what it gives under "grades" in "options".';
  return (
    grades.get(toId(grade.value)) ??
    fail('illegal-result', grade.at, `"${grade.value}" is not one of this round's grades.`, hint)
  );
}

function rewardRow(tracks: readonly Track[], rewards: Rewards): Fact[] {
  return ENDINGS.map((ending) => {
    const figures = tellFigures(tracks, rewards[ending]);
    return figures.length > 0 ? figures : say('reward.nothing');
  });
}

/** What a win, a draw and a loss give, at each grade. */
export function tariffBlock(tracks: readonly Track[], options: GameOptions): Block {
  const { usual, grades } = tariffOf(options, tracks);
  const head = ENDINGS.map((ending) => say(`ending.${ending}`));
  const usualRow = rewardRow(tracks, usual);
  if (grades.size === 0) return { kind: 'table', head, rows: [usualRow] };
  const graded = Array.from(grades.values(), ({ name, rewards }) => [name, ...rewardRow(tracks, rewards)]);
  return {
    kind: 'table',
    head: [say('reward.grade'), ...head],
    rows: [[say('step.no-grade'), ...usualRow], ...graded],
  };
}

/** The options that say what games give, in words. */
export function tariffInWords(tracks: readonly Track[], options: GameOptions): Facts {
  const { usual, grades } = tariffOf(options, tracks);
  const [win, draw, loss] = rewardRow(tracks, usual);
  const graded = Array.from(grades.values(), ({ name, rewards }) => {
    const [win, draw, loss] = rewardRow(tracks, rewards);
    return say('value.pair', { key: name, value: say('reward.each', { win, draw, loss }) });
  });
  return { win, draw, loss, grades: grades.size > 0 ? graded : undefined };
}
