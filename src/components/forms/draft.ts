import type { Extras } from '../../inbox/forms/filing.ts';
import type { Answer } from '../../inbox/forms/progress.ts';
import type { Entered } from '../../model/screen.ts';

/** All that the sender has put into a form. */
export interface Draft extends Extras {
  readonly given: readonly Answer[];
  readonly ahead: readonly Answer[];
  /** What the open screen holds, once it has been touched. */
  readonly entered?: Entered | undefined;
  /** Makes a tool's dice, and a file's random suffix, the same after a reload. */
  readonly seed: number;
}

export function blankDraft(): Draft {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  return { given: [], ahead: [], entered: undefined, title: '', story: '', score: {}, seed };
}

/** A briefing's drafts are secret, so they last only as long as its tab. */
const storage = (isPrivate: boolean): Storage => (isPrivate ? sessionStorage : localStorage);

// A browser may refuse storage, and the form then simply keeps no draft.

export function loadDraft(key: string, isPrivate: boolean): Draft {
  try {
    return { ...blankDraft(), ...(JSON.parse(storage(isPrivate).getItem(key) ?? '{}') as Partial<Draft>) };
  } catch {
    return blankDraft();
  }
}

export function saveDraft(key: string, isPrivate: boolean, draft: Draft): void {
  try {
    storage(isPrivate).setItem(key, JSON.stringify(draft));
  } catch {
    return;
  }
}
