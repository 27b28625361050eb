import { join } from 'node:path';
import { plainBytesOf, sealedFilesNamed, type CampaignFile } from '../node/keys/in-place.ts';
import { keepRecord } from '../node/keys/record.ts';
import { withCampaignsLocked } from '../node/lock.ts';
import { shownPath } from '../node/paths.ts';
import { replaceFile } from '../node/write-files.ts';
import { oneLine } from './output/terminal.ts';
import { prepareAll } from './with-key.ts';

async function unsealAll(files: readonly CampaignFile[]): Promise<number> {
  const prepared = await prepareAll(files, plainBytesOf);
  // An order that has lapsed must go on lapsing once the key is gone.
  for (const folder of new Set(prepared?.map((file) => file.folder))) await keepRecord(folder, { start: false });
  for (const { folder, path, change } of prepared ?? []) {
    const shown = oneLine(shownPath(folder, path));
    if (change) replaceFile(join(folder, path), change);
    console.log(change ? `Unsealed ${shown}.` : `${shown} is not sealed.`);
  }
  if (prepared?.length === 0) console.log('Nothing there is sealed.');
  return prepared ? 0 : 1;
}

export function run(typed: readonly string[]): Promise<number> {
  const files = typed.flatMap(sealedFilesNamed);
  const folders = files.map(({ folder }) => folder);
  return withCampaignsLocked(folders, () => unsealAll(files));
}
