// Notes that a form puts in its letter, for the gate alone to read.
import type { Battle } from '../model/battle.ts';

/** In a letter that was changed after it was sent: the `sent` of its first version. */
export const FIRST_SENT = 'x-first-sent';

/** In a correction or a withdrawal: the `resultSeen` on the organiser's page. */
export const SEEN = 'x-seen';

/** An id passes to the next like game once its own is withdrawn, so it does not tell alone which result is meant. */
export const resultSeen = ({ outcome, sent = '' }: Pick<Battle, 'outcome' | 'sent'>): string =>
  [outcome?.result, ...(outcome?.winners ?? []), sent].join(' ').trim();
