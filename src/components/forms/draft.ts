import { stringify } from 'devalue';
import { digestOf, type Extras } from '../../inbox/forms/filing.ts';
import type { Answer } from '../../inbox/forms/progress.ts';
import type { Task } from '../../inbox/forms/task.ts';
import { onceEach } from '../../model/once.ts';
import type { Entered } from '../../model/screen.ts';
import type { Store } from './store.ts';

/** All that the sender has put into a form, and has not sent. */
export interface UnsentForm extends Extras {
  readonly given: readonly Answer[];
  readonly ahead: readonly Answer[];
  /** What the open screen holds, once it has been touched. */
  readonly entered?: Entered | undefined;
  /** Tells one filling-in from the next, and makes a tool's dice the same after a reload. */
  readonly seed: number;
  /** The `sent` of the first letter that was made of it, if it has been changed since. */
  readonly firstSent?: string | undefined;
  /** The `stampOf` the task for which it was typed. */
  readonly stamp: string;
  /** The round in which it was begun. */
  readonly round: number | undefined;
}

/** By their tasks' stems, so that what was typed outlasts its round. */
export type DraftStore = Store<{ drafts: Readonly<Record<string, UnsentForm | undefined>> }>;

/** Changes whenever anything that a form asks or offers does. */
export const stampOf = onceEach((task: Task): string => digestOf(stringify(task)));

export function blankDraft(task: Task): UnsentForm {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const made = { seed, stamp: stampOf(task), round: 'round' in task ? task.round : undefined };
  return { given: [], ahead: [], entered: undefined, firstSent: undefined, title: '', story: '', score: {}, ...made };
}

export const keptDraft = (store: DraftStore, stem: string): UnsentForm | undefined => store.read().drafts?.[stem];

/** A game or a log may be sent a round late. Orders, choices and dice are for their own round, so only their story is kept. */
export function draftFor(store: DraftStore, task: Task): UnsentForm {
  const kept = keptDraft(store, task.stem);
  if (!kept || (task.kind === 'tool' && kept.stamp !== stampOf(task))) return blankDraft(task);
  const isBygone =
    task.kind === 'question' && kept.round !== task.round && !['battle', 'unlisted'].includes(task.asked.slot.kind);
  return isBygone ? { ...blankDraft(task), title: kept.title, story: kept.story } : kept;
}

/** With no draft, forgets the one that is kept. */
export function keepDraft(store: DraftStore, stem: string, draft?: UnsentForm): void {
  store.change(({ drafts }) => ({ drafts: { ...drafts, [stem]: draft } }));
}
