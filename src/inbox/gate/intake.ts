import type { Definition } from '../../engine/read/set-up.ts';
import type { BattleEntry } from '../../model/battle.ts';
import { byId } from '../../model/id.ts';
import { toTheSecond } from '../../model/moments.ts';
import { writtenOf, type Written } from '../../model/node.ts';
import type { Random } from '../../model/random.ts';
import { Draft, type Trial } from './draft.ts';
import { definitionOf, type Head } from './head.ts';
import { STAMPS, type OpenLetter } from './open-letter.ts';
import type { Sender } from './sender.ts';
import type { Delivery } from './verdict.ts';

/** The gate reads no clock and no randomness of its own. */
export interface Occasion {
  readonly now: string;
  readonly random: Random;
}

export interface ToldResult {
  readonly entry: BattleEntry;
  readonly between: readonly string[];
}

/** One letter on its way through the gate. Each step looks at some of its keys, and adds to what will be written. */
export interface Intake extends Occasion {
  readonly head: Head;
  readonly definition: Definition;
  readonly letter: OpenLetter;
  readonly delivery: Delivery;
  readonly sender: Sender;
  /** Set once `patience` has run out. */
  readonly isOverdue: boolean;
  readonly draft: Draft;
  /** The front-matter of the letter's own file, by id. With no key that counts and no story, it gets none. */
  readonly keys: Record<string, Written | undefined>;
  /** The round of that file. */
  round: number;
  story: string;
  /** The ids of the letters whose place it takes, with when they were taken. */
  readonly supersedes: Record<string, Written>;
  /** What can only be told once the campaign has been replayed with the letter, whose file is at `path`. */
  readonly checks: ((trial: Trial, path: string | undefined) => void)[];
  /** The players of the public games that it tells of. */
  readonly players: Set<string>;
  /** The results that it gives. */
  readonly results: ToldResult[];
  /** Set where it answers a question that its sender cannot be seen to have been asked. */
  isBlind: boolean;
  /** Set where it adds nothing that counts. */
  isRepeat: boolean;
  /** Set where it changes a result that is in. */
  isCorrection: boolean;
}

export const intakeOf = (
  given: Pick<Intake, 'head' | 'letter' | 'delivery' | 'sender' | 'isOverdue' | keyof Occasion>,
): Intake => ({
  ...given,
  definition: definitionOf(given.head),
  draft: new Draft(given.head),
  keys: byId(given.letter.data.entries.map(({ id, value }) => [id, writtenOf(value)])),
  round: given.letter.round,
  story: given.letter.story,
  supersedes: {},
  checks: [],
  players: new Set(),
  results: [],
  isBlind: false,
  isRepeat: false,
  isCorrection: false,
});

/** Notes the letter in a file that it changes, so that it is known if it comes again. */
export const stamp = ({ draft, letter, now }: Intake, path: string): void =>
  draft.setKey(path, [STAMPS, letter.id], toTheSecond(now));
