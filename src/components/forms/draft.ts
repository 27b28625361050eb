import { stringify } from 'devalue';
import { digestOf, type Extras } from '../../inbox/forms/filing.ts';
import type { Answer } from '../../inbox/forms/progress.ts';
import type { Task } from '../../inbox/forms/task.ts';
import { onceEach } from '../../model/once.ts';
import type { Entered } from '../../model/screen.ts';
import type { Store } from './store.ts';

/** All that the sender has put into a form, and has not sent. */
export interface Draft extends Extras {
  readonly given: readonly Answer[];
  readonly ahead: readonly Answer[];
  /** What the open screen holds, once it has been touched. */
  readonly entered?: Entered | undefined;
  /** Tells one filling-in from the next, and makes a tool's dice the same after a reload. */
  readonly seed: number;
  /** The `stampOf` the task for which it was typed. */
  readonly stamp: string;
}

/** By their tasks' stems, so that what was typed outlasts its round. */
export type DraftStore = Store<{ drafts: Readonly<Record<string, Draft | undefined>> }>;

/** Changes whenever anything that a form asks or offers does. */
export const stampOf = onceEach((task: Task): string => digestOf(stringify(task)));

export function blankDraft(task: Task): Draft {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  return { given: [], ahead: [], entered: undefined, title: '', story: '', score: {}, seed, stamp: stampOf(task) };
}

export const keptDraft = (store: DraftStore, stem: string): Draft | undefined => store.read().drafts?.[stem];

/** With no draft, forgets the one that is kept. */
export function keepDraft(store: DraftStore, stem: string, draft?: Draft): void {
  store.change(({ drafts }) => ({ drafts: { ...drafts, [stem]: draft } }));
}
