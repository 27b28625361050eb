import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findCampaigns } from '../node/find.ts';
import { listFolder } from '../node/folder.ts';
import { withCampaignsLocked } from '../node/lock.ts';
import { shownPath } from '../node/paths.ts';
import { hasLocation, withoutLocation } from '../node/pictures/location.ts';
import { publicFolderOf } from '../node/repository.ts';
import { replaceFile } from '../node/write-files.ts';
import { MARKDOWN } from '../source/paths.ts';
import { isPhoto } from '../stories/picture-formats.ts';
import { oneLine } from './output/terminal.ts';

const INLINE_PHOTO = /(?<=data:image\/[\w+.-]{1,20};base64,)[\w+/]+=*/gi;

function withInlinePhotosStripped(story: Buffer): Buffer {
  const text = story.toString('latin1').replace(INLINE_PHOTO, (typed) => {
    const photo = Buffer.from(typed, 'base64');
    return hasLocation(photo) ? withoutLocation(photo).toString('base64') : typed;
  });
  return Buffer.from(text, 'latin1');
}

/** Gives whether the file had a location. */
function strip(file: string): boolean {
  const before = readFileSync(file);
  const after = isPhoto(file) ? withoutLocation(before) : withInlinePhotosStripped(before);
  if (after.equals(before)) return false;
  replaceFile(file, after);
  return true;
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
