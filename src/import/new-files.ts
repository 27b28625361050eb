import { pathIn } from '../model/file-names.ts';
import { roundOf, type SourceFile } from '../model/source-file.ts';
import { decode } from '../source/decode.ts';
import type { Files } from '../source/files.ts';
import { writeSource } from '../source/write.ts';
import type { Draft } from './request.ts';

/** The text of each draft, under a path that no file has. A story that its round has already is left out. */
export function newFilesFor(drafts: readonly Draft[], folder: Files, read: readonly SourceFile[]): Map<string, string> {
  // Some disks take Results.md and results.md for one file.
  const taken = new Set(folder.paths.map((path) => path.toLowerCase()));
  const files = new Map<string, string>();
  for (const { round, stem, keys, body } of drafts) {
    const text = writeSource(keys, body);
    const isSame = ({ path, role }: SourceFile) => roundOf(role) === round && decode(folder.read(path)) === text;
    if (body !== undefined && read.some(isSame)) continue;
    // Numbered from the first, so that file-name order is the order of importing.
    let number = 1;
    while (taken.has(pathIn(round, `${stem}-${number}`))) number++;
    const path = pathIn(round, `${stem}-${number}`);
    taken.add(path);
    files.set(path, text);
  }
  return files;
}
