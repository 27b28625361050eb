import { parseAbsolute, toCalendarDateTime } from '@internationalized/date';
import { postponed, type Due } from '../../engine/deadlines.ts';
import type { Pace } from '../../model/deadline.ts';
import { byId } from '../../model/id.ts';
import type { Written } from '../../model/node.ts';
import { definitionOf, playOf, type Head } from '../gate/head.ts';
import type { Occasion } from '../gate/intake.ts';
import type { Stored } from '../gate/store.ts';
import { doChore } from './chore.ts';
import { duesAt, waitAt, type Wait } from './wait.ts';

type Time = Due['at'];

/** Whether nothing is due yet, and half a round's time is left. */
function leavesTime(dues: readonly Due[], pace: Pace, now: Time): boolean {
  const half = now.add(pace).compare(now) / 2;
  return dues.every(({ at }) => at.compare(now) > 0) && dues.some(({ at }) => at.compare(now) >= half);
}

function written(dues: readonly Due[]): Written {
  const times = byId(dues.map(({ of, at }) => [of, toCalendarDateTime(at).toString().replace('T23:59:59', '')]));
  return times['round'] ?? times;
}

/**
 * A build has no clock, so `every` can only count on from a deadline that is written. This writes one where there is
 * none to count from, or where a round begins so late that the count would leave no time to play it.
 */
export async function renewDeadline(head: Head, before: Wait | undefined, occasion: Occasion) {
  const { pace, timeZone } = definitionOf(head).about;
  const { last, finished } = playOf(head);
  if (!pace || finished || last.round.number === 0 || last.round.deadline) return undefined;
  const [now, counted] = [parseAbsolute(occasion.now, timeZone), duesAt(head)];
  const write = (dues: readonly Due[]): Promise<Stored | undefined> =>
    doChore(head, { deadline: written(dues) }, occasion);
  if (counted.length === 0)
    return write([{ of: 'round', at: now.add(pace).set({ hour: 23, minute: 59, second: 59, millisecond: 0 }) }]);

  const wait = waitAt(head, before, occasion.now);
  const isNew = before?.round !== wait.round || (before.stage === wait.stage && before.deadline !== wait.deadline);
  if (!before || !isNew) return undefined;
  let skipped = 0;
  while (!leavesTime(postponed(counted, pace, skipped), pace, now)) skipped++;
  return skipped > 0 ? write(postponed(counted, pace, skipped)) : undefined;
}
