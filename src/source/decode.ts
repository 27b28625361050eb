import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { fail } from '../model/diagnostic.ts';
import { LIMITS } from '../model/limits.ts';
import { startOf, type Location } from '../model/node.ts';

export type FileContent = Uint8Array | string;

/** A file's text, the same whichever system saved it. */
export function decode(content: FileContent): string {
  const text = typeof content === 'string' ? content.replace(/^\uFEFF/, '') : legacyHookDecode(content, 'utf-8');
  return text.replace(/\r\n?/g, '\n');
}

function find(file: string, text: string, pattern: RegExp): Location | undefined {
  const index = text.search(pattern);
  if (index < 0) return undefined;
  const before = text.slice(0, index);
  return { file, line: before.split('\n').length, column: index - before.lastIndexOf('\n') };
}

/** A file's lines. Fails for a file that cannot be trusted to say what its author meant. */
export function linesOf(file: string, content: FileContent): string[] {
  if (content.length > LIMITS.fileBytes) {
    const message = `This file is larger than the limit of ${LIMITS.fileBytes / 1000} kB.`;
    fail('too-large', startOf(file), message, 'Split it into several files, and keep pictures in files of their own.');
  }
  const text = decode(content);
  const garbled = find(file, text, /[\uFFFD\0]/);
  if (garbled) {
    const hint =
      'Save it again as UTF-8 (look for "Encoding" under "Save as"), and retype any letter that looks wrong.';
    fail('bad-encoding', garbled, 'This file is not saved as UTF-8, so some of its letters cannot be read.', hint);
  }
  const marker = find(file, text, /^(<{7}( |$)|>{7} \S+$)/m);
  if (marker) {
    const hint = 'Keep the lines that are right. Delete the others, and the <<<<<<<, ======= and >>>>>>> lines.';
    fail('merge-conflict', marker, 'Git left a merge conflict here: two people changed the same lines.', hint);
  }
  // Composing a run of accents takes time that grows with the square of its length.
  const pile = find(file, text, /\p{M}{100}/u);
  if (pile) fail('too-large', pile, 'One letter here reaches the limit of 100 accents.', 'Retype the word.');
  return text.normalize('NFC').split('\n');
}
