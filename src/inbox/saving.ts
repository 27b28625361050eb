import type { Verdict } from './gate/verdict.ts';

/** What a page sends to `chronicle dev`. */
export interface Saving {
  /** As `writeLetter` gives it. */
  readonly letter: string;
}

/** What the gate made of it. */
export type Saved = Pick<Verdict, 'outcome' | 'reason' | 'privately'>;
