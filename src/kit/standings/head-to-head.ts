import type { BattleResult } from '../../engine/game.ts';
import { rank } from '../../engine/ranking.ts';
import type { RuleTypes } from '../../engine/rule-types.ts';
import { sum } from '../../model/figures.ts';
import { groupBy } from '../../model/groups.ts';
import { byId } from '../../model/id.ts';
import { HEAD_TO_HEAD, type Criterion } from '../../model/league.ts';
import type { Figures } from '../../model/state.ts';

/** What each faction has taken from each opponent, in games of two: 2 for a win and 1 for a draw. */
export type Duels = Map<string, Map<string, number>>;

export function recordDuel(
  duels: Duels,
  { between, winners, result }: Pick<BattleResult<RuleTypes, unknown>, 'between' | 'winners' | 'result'>,
): void {
  if (between.length !== 2) return;
  for (const faction of result === 'draw' ? between : winners) {
    const opponent = between.find((other) => other !== faction) ?? faction;
    const taken = duels.get(faction) ?? new Map<string, number>();
    duels.set(faction, taken.set(opponent, (taken.get(opponent) ?? 0) + (result === 'draw' ? 1 : 2)));
  }
}

function takenFrom(tied: ReadonlySet<string>, taken: ReadonlyMap<string, number> = new Map()): number {
  const opponents = tied.size < taken.size ? tied : taken.keys();
  return sum(Array.from(opponents, (other) => (tied.has(other) ? (taken.get(other) ?? 0) : 0)));
}

/** Each contender's points against those level with it on all that comes before, if the ranking has head-to-head. */
export function headToHead(
  duels: Duels,
  figures: Readonly<Record<string, Figures>>,
  contenders: readonly string[],
  ranking: readonly Criterion[],
): Record<string, number> | undefined {
  const index = ranking.findIndex(({ key }) => key === HEAD_TO_HEAD);
  if (index < 0) return undefined;
  const ties = groupBy(rank(figures, contenders, ranking.slice(0, index)), (row) => row.rank);
  return byId(
    [...ties.values()].flatMap((rows) => {
      const tied = new Set(rows.map(({ id }) => id));
      return rows.map(({ id }) => [id, takenFrom(tied, duels.get(id))] as const);
    }),
  );
}
