import { duesOf, type Due } from '../../engine/deadlines.ts';
import { ordersIn } from '../../engine/progress.ts';
import { deadlinesIn } from '../../engine/read/deadlines.ts';
import { hoursAfter } from '../../model/moments.ts';
import { markOf } from '../../sealing/revealed/marks.ts';
import { currentRound, definitionOf, pendingAt, playOf, roundsPlayed, type Head } from '../gate/head.ts';

/** What a campaign waits for, as the workflow last saw it. Anyone may read this. Times are ISO, in UTC. */
export interface Wait {
  readonly round: number;
  /** A mark that changes when the round moves on. */
  readonly stage: string;
  readonly deadline?: string | undefined;
  /** A stage that began late has `patience`, whatever the deadline. */
  readonly notBefore?: string | undefined;
}

export function duesAt(head: Head): Due[] {
  const deadlines = deadlinesIn(roundsPlayed(head));
  return playOf(head).finished ? [] : duesOf({ about: definitionOf(head).about, deadlines }, currentRound(head));
}

/** A round that waits for nothing in particular is open to any game. */
export function waitsForGames(head: Head): boolean {
  const kinds = pendingAt(head).map(({ slot }) => slot.kind);
  return !kinds.includes('orders') && (kinds.length === 0 || kinds.includes('battle'));
}

function deadlineAt(head: Head): string | undefined {
  const isForGames = waitsForGames(head);
  return duesAt(head)
    .find(({ of }) => !isForGames || of !== 'orders')
    ?.at.toAbsoluteString();
}

export function stageAt(head: Head): string {
  const { round, questions } = playOf(head).last;
  const closed = ordersIn(round).filter(({ input }) => input.settled).length;
  const asked = questions.pending.map(({ slot }) => ('stage' in slot ? slot.stage : 'key' in slot ? slot.key : ''));
  const awaited = waitsForGames(head) ? [] : [...new Set(asked)];
  return markOf(head.environment.key?.identity ?? 'plain', 'stage', round.number, closed, ...awaited);
}

export const withPatience = (head: Head, wait: Wait, now: string): Wait => ({
  ...wait,
  notBefore: hoursAfter(now, definitionOf(head).about.patience),
});

/** A later stage of the round, or a deadline that has passed when first seen, gets `patience` before it is enforced. */
export function waitAt(head: Head, before: Wait | undefined, now: string): Wait {
  const wait = { round: currentRound(head), stage: stageAt(head), deadline: deadlineAt(head) };
  if (!before) return wait;
  if (before.stage === wait.stage && before.deadline === wait.deadline) return before;
  const isLaterStage = before.round === wait.round && before.stage !== wait.stage;
  return wait.deadline !== undefined && (isLaterStage || wait.deadline <= now) ? withPatience(head, wait, now) : wait;
}

export const dueAt = ({ deadline, notBefore = '' }: Wait): string | undefined =>
  deadline !== undefined && notBefore > deadline ? notBefore : deadline;
