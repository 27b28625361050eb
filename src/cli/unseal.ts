import { join } from 'node:path';
import { plainBytesOf, sealedFilesNamed } from '../node/keys/in-place.ts';
import { shownPath } from '../node/paths.ts';
import { replaceFile } from '../node/write-files.ts';
import { oneLine } from './output/terminal.ts';
import { prepareAll } from './with-key.ts';

export async function run(typed: readonly string[]): Promise<number> {
  const prepared = await prepareAll(typed.flatMap(sealedFilesNamed), plainBytesOf);
  for (const { folder, path, change } of prepared ?? []) {
    const shown = oneLine(shownPath(folder, path));
    if (change) replaceFile(join(folder, path), change);
    console.log(change ? `Unsealed ${shown}.` : `${shown} is not sealed.`);
  }
  if (prepared?.length === 0) console.log('Nothing there is sealed.');
  return prepared ? 0 : 1;
}
