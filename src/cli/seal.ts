import { join } from 'node:path';
import { fileNamed, isPlainInGit, sealedTextOf } from '../node/keys/in-place.ts';
import { shownPath } from '../node/paths.ts';
import { replaceFile } from '../node/write-files.ts';
import { oneLine } from './output/terminal.ts';
import { prepareAll } from './with-key.ts';

export async function run(typed: readonly string[]): Promise<number> {
  const prepared = await prepareAll(typed.map(fileNamed), (file, key, definition) =>
    sealedTextOf(file, definition, key),
  );
  for (const { folder, path, change } of prepared ?? []) {
    const [file, shown] = [join(folder, path), oneLine(shownPath(folder, path))];
    if (change) replaceFile(file, change.text);
    console.log(change ? `Sealed ${shown}, from ${oneLine(change.from)}.` : `${shown} is sealed already.`);
    if (change?.showsPictures)
      console.error(`warning: ${shown} shows pictures, which are never sealed. Anyone can see them in the repository.`);
    if (change && isPlainInGit(file))
      console.error(`warning: git already holds ${shown} as plain text. Once that is pushed, anyone can read it.`);
  }
  return prepared ? 0 : 1;
}
