import { pathIn } from '../model/file-names.ts';
import { roundOf, type SourceFile } from '../model/source-file.ts';
import { decode } from '../source/decode.ts';
import type { Files } from '../source/files.ts';
import { writeSource } from '../source/write.ts';
import type { UnnamedFile } from './request.ts';

const timeless = (text: string): string => text.replace(/^sent: .*\n/m, '');

/** The text of each draft, under a path that no file has. */
export function newFilesFor(
  unnamed: readonly UnnamedFile[],
  folder: Files,
  read: readonly SourceFile[],
): Map<string, string> {
  // Some disks take Results.md and results.md for one file.
  const taken = new Set(folder.paths.map((path) => path.toLowerCase()));
  const files = new Map<string, string>();
  for (const { round, stem, keys, body } of unnamed) {
    // Numbered from the first, so that file-name order is the order of importing.
    const pathOf = (number: number) => pathIn(round, `${stem}-${number}`);
    let number = 1;
    while (taken.has(pathOf(number))) number++;
    const text = writeSource(keys, body);
    // A story is known by its text, and so is a log that is still waiting to count.
    const isEarlier = ({ path, role }: SourceFile) =>
      body === undefined ? 'log' in keys && path === pathOf(number - 1) : roundOf(role) === round;
    if (read.filter(isEarlier).some(({ path }) => timeless(decode(folder.read(path))) === timeless(text))) continue;
    taken.add(pathOf(number));
    files.set(pathOf(number), text);
  }
  return files;
}
