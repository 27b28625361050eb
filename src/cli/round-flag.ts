import type { History } from '../engine/history.ts';
import { UsageError } from '../model/usage-error.ts';

/** Refuses a `--round` that was played before the campaign moved in. */
export function refuseIfTooEarly({ about: { firstRound } }: History, round = 0): void {
  if (round > 0 && round < firstRound)
    throw new UsageError(`There is no round ${round}: the first is round ${firstRound}, and the set-up is round 0.`);
}
