import type { Asked, History } from '../../engine/history.ts';
import type { Sight } from '../../engine/rule-set.ts';
import type { Block } from '../../model/block.ts';
import type { WrittenKeys } from '../../model/node.ts';
import type { Fact } from '../../model/phrase.ts';
import type { Steps } from '../../model/prompt.ts';
import type { KnownGame } from './games.ts';
import type { PublicDefinition } from './judge.ts';

interface Common {
  /** Unique in the campaign, and fit for an address. */
  readonly id: string;
  readonly title: Fact;
  readonly round: number;
  /** The same form has the same stem in every round. It names the draft and the letter. */
  readonly stem: string;
  /** Each letter from it adds something new, so it stays as it is once one has arrived. */
  readonly isRepeatable: boolean;
}

export interface QuestionTask extends Common {
  readonly kind: 'question';
  readonly group: 'pending' | 'offered';
  readonly asked: Asked;
  /** The round's results so far, where a report might be of one of them. */
  readonly played: readonly KnownGame[];
}

/** A form that answers no question of the rules. */
export interface UnaskedTask extends Common {
  readonly kind: 'unasked';
  readonly group: UnaskedForm['group'];
  /** The name of its `UnaskedForm`. */
  readonly form: string;
  readonly context: unknown;
}

export interface ToolTask extends Pick<Common, 'id' | 'title' | 'stem'> {
  readonly kind: 'tool';
  readonly group: 'tools';
  readonly block: Extract<Block, { kind: 'tool' }>;
}

/** The upload of a spreadsheet, a roster or a post. */
export interface ImportTask extends Pick<Common, 'id' | 'title' | 'stem'> {
  readonly kind: 'import';
  readonly group: UnaskedForm['group'];
  /** The address of what it has to know of the campaign, which only an upload needs to fetch. */
  readonly target: string;
}

/** One form on a page. It is plain data. */
export type Task = QuestionTask | UnaskedTask | ToolTask | ImportTask;

/** One that is filled in step by step, and keeps a draft. */
export type SteppedTask = Exclude<Task, ImportTask>;

/** What a form's steps put in its letter. */
export interface Contents {
  readonly keys: WrittenKeys;
  /** By default, the task's. */
  readonly round?: number;
  readonly body?: string | undefined;
  /** Whether the last step offers a title and a story. */
  readonly takesStory?: boolean;
  /** What it will change, to be read before it is sent. */
  readonly changes?: readonly Fact[];
}

/** All that a form's steps know besides their own context. */
export interface Surroundings {
  readonly definition: PublicDefinition;
  readonly sight: Sight;
}

export interface UnaskedForm<Context = unknown> {
  /** It is titled by the message `form.<name>`. */
  readonly name: string;
  /** `chores` are the organiser's. */
  readonly group: 'offered' | 'chores';
  readonly isRepeatable?: boolean;
  /** Plain data for its steps, or nothing while this viewer has no use for it. */
  offer(history: History): Context | undefined;
  /** Where it means something else from one time to the next in a round, a word for which time this is. */
  occasion?(context: Context): string;
  compose(context: Context, surroundings: Surroundings): Steps<Contents>;
}

/** Types a form's steps from what it offers. */
export const unaskedForm = <Context>(form: UnaskedForm<Context>): UnaskedForm => form;
