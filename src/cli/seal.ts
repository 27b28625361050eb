import { join } from 'node:path';
import { fileNamed, isPlainInGit, sealedTextOf, type CampaignFile } from '../node/keys/in-place.ts';
import { withCampaignsLocked } from '../node/lock.ts';
import { shownPath } from '../node/paths.ts';
import { replaceFile } from '../node/write-files.ts';
import { oneLine } from './output/terminal.ts';
import { prepareAll } from './with-key.ts';

async function sealAll(files: readonly CampaignFile[]): Promise<number> {
  const prepared = await prepareAll(files, (file, key, definition) => sealedTextOf(file, definition, key));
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

export function run(typed: readonly string[]): Promise<number> {
  const files = typed.map(fileNamed);
  const folders = files.map(({ folder }) => folder);
  return withCampaignsLocked(folders, () => sealAll(files));
}
