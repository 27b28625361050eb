import { findLetters } from '../find-letters.ts';
import { decided, Decision } from '../gate/decision.ts';
import { Draft } from '../gate/draft.ts';
import type { Head } from '../gate/head.ts';
import { store } from '../gate/store.ts';

const ADDRESS = String.raw`https://github\.com/user-attachments/assets/[\da-f-]{36}`;

/** As GitHub writes an attached picture into an issue. */
const PHOTO = new RegExp(
  String.raw`<img [^<>]{0,400}?src="(${ADDRESS})"[^<>]{0,400}>|!\[[^[\]\n]{0,400}\]\((${ADDRESS})\)`,
  'g',
);

/** The most photos that are taken from one issue. */
export const MOST_PHOTOS = 10;

/** GitHub puts a photo wherever the cursor was, which may be within a letter. */
export const withoutPhotos = (body: string): string => body.replace(PHOTO, '');

export interface Photo {
  readonly address: string;
  /** The index of the letter that it follows, or else of the first. */
  readonly letter: number;
}

/** The first photos of an issue, and one more if there are too many. */
export const photosIn = (body: string): Photo[] =>
  [...body.matchAll(PHOTO)].slice(0, MOST_PHOTOS + 1).map(({ 1: inTag, 2: inMarkdown = '', index }) => ({
    address: inTag ?? inMarkdown,
    letter: Math.max(0, findLetters(withoutPhotos(body.slice(0, index))).length - 1),
  }));

/** Shows pictures at the end of a file's story. They lie in its folder. Gives nothing if it cannot take them. */
export async function withPhotosShown(head: Head, path: string, names: readonly string[], alt: string) {
  const draft = new Draft(head);
  if (!draft.fileAt(path)) return undefined;
  draft.rewrite(path, (text) => `${text.trimEnd()}\n\n${names.map((name) => `![${alt}](${name})\n`).join('')}`);
  const trial = draft.trial();
  if (trial.errors.length > 0) return undefined;
  const stored = await decided(() => store(draft, trial));
  return stored instanceof Decision ? undefined : stored;
}
