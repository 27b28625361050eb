import { byId } from '../model/id.ts';
import { HEAD_TO_HEAD, type Criterion } from '../model/league.ts';
import { onceEach } from '../model/once.ts';
import type { Figures } from '../model/state.ts';
import type { Definition } from './read/set-up.ts';
import type { StandingsSpec } from './rule-set.ts';

export interface Ranked {
  readonly id: string;
  /** 1 more than the number ahead of it. */
  readonly rank: number;
  /** The key that parted it from a neighbour with whom it was level on the first. */
  readonly tieBreak: string | undefined;
}

/** `contenders` from first to last. Those that are level keep their order. */
export function rank(
  figures: Readonly<Record<string, Figures>>,
  contenders: readonly string[],
  ranking: readonly Criterion[],
): Ranked[] {
  const lead = (a: string, b: string, { key, fewest }: Criterion): number =>
    (Number(figures[a]?.[key] ?? 0) - Number(figures[b]?.[key] ?? 0)) * (fewest ? -1 : 1);
  const decider = (a: string, b: string | undefined): Criterion | undefined =>
    b === undefined ? undefined : ranking.find((criterion) => lead(a, b, criterion) !== 0);

  const sorted = contenders.toSorted((a, b) => {
    const criterion = decider(a, b);
    return criterion ? lead(b, a, criterion) : 0;
  });
  let place = 1;
  return sorted.map((id, index) => {
    const [above, below] = [decider(id, sorted[index - 1]), decider(id, sorted[index + 1])];
    if (above) place = index + 1;
    return {
      id,
      rank: place,
      tieBreak: [above, below].find((criterion) => criterion && criterion !== ranking[0])?.key,
    };
  });
}

/** The figures of those that have head-to-head points, with those among them. */
export const withHeadToHead = (figures: Readonly<Record<string, Figures>>, points: Readonly<Record<string, number>>) =>
  byId(Object.entries(points).map(([id, own]) => [id, { ...figures[id], [HEAD_TO_HEAD]: own }]));

type Tabled = Pick<Definition, 'rules' | 'setting' | 'tracks'>;

const tables = onceEach(({ rules, setting, tracks }: Tabled) =>
  onceEach((options: object): StandingsSpec => {
    const columns = tracks.filter(({ secret }) => !secret).map(({ id }) => id);
    return rules.table?.(setting, options) ?? { columns, ranking: columns.slice(0, 1).map((key) => ({ key })) };
  }),
);

/** The columns and ranking of the standings, under a round's options. */
export const tableOf = (campaign: Tabled, options: object): StandingsSpec => tables(campaign)(options);
