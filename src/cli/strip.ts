import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findCampaigns } from '../node/find.ts';
import { listFolder } from '../node/folder.ts';
import { withCampaignsLocked } from '../node/lock.ts';
import { shownPath } from '../node/paths.ts';
import { strippedFile } from '../stories/photo-location.ts';
import { publicFolderOf } from '../node/repository.ts';
import { replaceFile } from '../node/write-files.ts';
import { MARKDOWN } from '../source/paths.ts';
import { isPhoto } from '../stories/picture-formats.ts';
import { oneLine } from './output/terminal.ts';

/** Gives whether the file had a location. */
function strip(file: string): boolean {
  const stripped = strippedFile(file, readFileSync(file));
  if (stripped) replaceFile(file, stripped);
  return stripped !== undefined;
}

export async function run(dir: string): Promise<number> {
  const { folders } = findCampaigns(dir);
  const files = [...new Set([...folders, ...folders.flatMap((folder) => publicFolderOf(folder) ?? [])])]
    .flatMap((folder) => listFolder(folder).paths.map((path) => join(folder, path)))
    .filter((file) => isPhoto(file) || MARKDOWN.test(file));
  const changed = await withCampaignsLocked(folders, () => Promise.resolve(files.filter(strip)));
  for (const file of changed) console.log(`Removed the location from ${oneLine(shownPath(file))}.`);
  if (changed.length === 0) console.log('No photo holds a location.');
  return 0;
}
