import type { Deadline } from '../../model/deadline.ts';
import { isGiven } from '../../model/node.ts';
import { HEADING_KEYS, type KeyedFile } from './file-keys.ts';

export const deadlinesIn = (rounds: readonly { number: number; deadline: Deadline | undefined }[]) =>
  new Map(rounds.flatMap(({ number, deadline }) => (deadline ? [[number, deadline]] : [])));

/** A file whose deadline has been corrected is left with nothing but `sent`. */
function isOnlyDeadline({ keys: { deadline, sent }, source: { data, body } }: KeyedFile): boolean {
  const allowed = deadline ? ['deadline', ...HEADING_KEYS] : ['sent'];
  const given = data?.entries.filter(isGiven) ?? [];
  return Boolean(deadline ?? sent) && body.trim() === '' && given.every(({ id }) => allowed.includes(id));
}

/** Deadlines are set well ahead, so a round that has nothing else has not begun. */
export const isOnlyScheduled = ({ files }: { readonly files: readonly KeyedFile[] }): boolean =>
  files.length > 0 && files.every(isOnlyDeadline);
