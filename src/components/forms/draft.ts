import type { Extras } from '../../forms/filing.ts';

/** All that the sender has put into a form. */
export interface Draft extends Extras {
  readonly replies: readonly string[];
  /** Makes a tool's dice, and a file's random suffix, the same after a reload. */
  readonly seed: number;
}

export function blankDraft(): Draft {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  return { replies: [], title: '', story: '', score: {}, seed };
}

// A browser may refuse storage, and the form then simply keeps no draft.

export function loadDraft(key: string): Draft {
  try {
    return { ...blankDraft(), ...(JSON.parse(localStorage.getItem(key) ?? '{}') as Partial<Draft>) };
  } catch {
    return blankDraft();
  }
}

export function saveDraft(key: string, draft: Draft): void {
  try {
    localStorage.setItem(key, JSON.stringify(draft));
  } catch {
    return;
  }
}
