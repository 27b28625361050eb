import type { Letter } from '../letter.ts';

/** A letter, and how it came. Times are ISO, in UTC. */
export interface Delivery {
  readonly letter: Letter;
  /** A GitHub login. Without one, it is the organiser at their own computer. */
  readonly login?: string | undefined;
  /** In an issue, the organiser may only be pasting what somebody else wrote. */
  readonly isIssue?: boolean | undefined;
  /** When it was handed in: for an issue, when that was opened or its text last edited. */
  readonly arrived: string;
  /** When those it waits for were told of it, if that was later. `patience` runs from then. */
  readonly heldSince?: string | undefined;
  /** The logins that have since accepted or confirmed it. Only an organiser's, or an awaited player's, counts. */
  readonly approvedBy?: readonly string[] | undefined;
  /** The organiser accepts it at their own computer. With the changes thrown away, this shows what it would do. */
  readonly isAccepted?: boolean | undefined;
}

export type LetterOutcome = 'taken' | 'repeat' | 'held' | 'refused';

/** Each file's new text, by its path in the campaign's folder. Null deletes it. */
export type Changes = ReadonlyMap<string, string | null>;

/** What the gate made of a letter. Only `privately` and `changes` may hold a secret. */
export interface Verdict {
  /** The same whenever the same letter comes. A confirmation names it. */
  readonly id: string;
  readonly outcome: LetterOutcome;
  /** One plain sentence, in the campaign's language. */
  readonly reason: string;
  /** What more anyone may know, such as the faults in a public result. */
  readonly details: readonly string[];
  /** What more the sender alone may know, such as the faults in their orders. */
  readonly privately: readonly string[];
  /** The same, encrypted for the sender's link: an address from the campaign's own on the site. */
  readonly link?: string | undefined;
  /** What those who may confirm a sealed letter are to know of it, encrypted for their links. */
  readonly forConfirmers?: string | undefined;
  /** The logins of the opponents to tell. None for a secret game. */
  readonly mentions: readonly string[];
  /** Set for a held letter, unless it is itself a confirmation, which only waits with the letter that it names. */
  readonly mayBeConfirmed: boolean;
  /** When `patience` lets a held letter through. Without it, only a person can. */
  readonly until?: string | undefined;
  /** Whether another faction's orders have had to make way for it. */
  readonly asksAgain?: boolean;
  /** Where its story was written, for photos to join it. */
  readonly storyFile?: string | undefined;
  readonly wasSealed: boolean;
  readonly changes: Changes;
}
