import { attempt, type Diagnostic } from '../../model/diagnostic.ts';
import type { Facts } from '../../model/phrase.ts';
import type { Reason } from '../../words/gate.ts';
import type { LetterOutcome } from './verdict.ts';

interface Grounds {
  readonly facts?: Facts;
  /** None that the sender may not know. */
  readonly faults?: readonly Diagnostic[];
  /** The factions that could let a held letter through. */
  readonly awaits?: readonly string[];
  /** Whether anyone may know who they are. */
  readonly isOpen?: boolean;
  /** Whether `patience` lets it through in the end. */
  readonly timesOut?: boolean;
}

/** How a letter has fared. Any step of the gate may throw one, to go no further. */
export class Decision extends Error {
  readonly outcome: LetterOutcome;
  readonly reason: Reason;
  readonly grounds: Grounds;

  constructor(outcome: LetterOutcome, reason: Reason, grounds: Grounds = {}) {
    super(reason);
    this.outcome = outcome;
    this.reason = reason;
    this.grounds = grounds;
  }
}

export function refuse(reason: Reason, faults: readonly Diagnostic[] = []): never {
  throw new Decision('refused', reason, { faults });
}

export function hold(reason: Reason, grounds?: Grounds): never {
  throw new Decision('held', reason, grounds);
}

export function repeat(reason: Reason = 'repeat'): never {
  throw new Decision('repeat', reason);
}

/** What `work` gives, or the decision that it throws. */
export async function decided<Result>(work: () => Result | Promise<Result>): Promise<Result | Decision> {
  try {
    return await work();
  } catch (thrown) {
    if (thrown instanceof Decision) return thrown;
    throw thrown;
  }
}

/** Runs `work`, and refuses the letter with any fault that it finds. It must rest on nothing hidden from the sender. */
export function orRefuse<Result>(work: () => Result): Result {
  const faults: Diagnostic[] = [];
  const result = attempt(faults, work);
  return faults.length > 0 ? refuse('fault', faults) : (result as Result);
}
