import type { LetterOutcome } from './gate/verdict.ts';

/** What a page sends to `chronicle dev`. */
export interface Saving {
  /** One or more, as `writeLetter` gives them. */
  readonly letter: string;
}

/** What the gate made of it. */
export interface Saved {
  /** Of several letters, that of the one that fared worst. */
  readonly outcome: LetterOutcome;
  /** Its reason, and then any details. */
  readonly said: readonly string[];
}
