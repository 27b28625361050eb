// Putting a club on GitHub. Each step looks at what is there first, so a failed attempt can simply be made again.
import { campaignFolderOf, type ClubChanges, type ClubFiles } from '../club.ts';
import { blobIdOf } from '../hashes.ts';
import { buildSite, type Pause } from './build-site.ts';
import { commit, firstCommit, snapshotOf, type Snapshot } from './files.ts';
import { Setback, type Remote } from './remote.ts';
import { storeKey, switchOn } from './settings.ts';

export const STEPS = {
  files: 'Sending the files',
  pages: 'Switching the site on',
  key: 'Storing the key',
  build: 'Building the site, which takes a minute or two',
};

export interface Publishing {
  /** The text of the organiser's keys. It is empty for a club that has none. */
  readonly keys: string;
  readonly pause: Pause;
  readonly onStep: (step: keyof typeof STEPS) => void;
}

async function goLive(remote: Remote, { keys, pause, onStep }: Publishing, replacesKey: boolean): Promise<string> {
  onStep('pages');
  const site = await switchOn(remote);
  if (keys !== '') {
    onStep('key');
    await storeKey(remote, keys, replacesKey);
  }
  onStep('build');
  await buildSite(remote, pause);
  return site;
}

/** Gives false where the club is there already and has changed since, here or there. Nothing is ever written over. */
async function sendFiles(remote: Remote, files: ClubFiles): Promise<boolean> {
  const [first = '', content = ''] = [...files].find(([path]) => !path.includes('/')) ?? [];
  const snapshot = (await snapshotOf(remote)) ?? (await firstCommit(remote, first, content));
  const missing = new Map(files);
  for (const [path, each] of files) if (snapshot.blobs.get(path) === (await blobIdOf(each))) missing.delete(path);

  const others = snapshot.paths.filter((path) => missing.has(path) || !files.has(path));
  if (others.length === 0) {
    if (missing.size > 0) await commit(remote, snapshot, missing, 'Start the campaign');
    return true;
  }
  if ([...missing.keys()].every((path) => campaignFolderOf(path) === undefined)) return false;
  throw new Setback(
    `${remote.name} is not empty: it holds ${others[0]}. Nothing was changed. Make a new repository, with no README or other file.`,
  );
}

/** Puts a club in an empty repository, and gives the address of its site once that is up. */
export async function publishClub(remote: Remote, files: ClubFiles, publishing: Publishing) {
  publishing.onStep('files');
  const hasTheseFiles = await sendFiles(remote, files);
  return { site: await goLive(remote, publishing, hasTheseFiles), hasTheseFiles };
}

/** Commits the changes that were worked out from `base`, and gives the address of the site once that is up again. */
export async function publishUpdate(remote: Remote, base: Snapshot, changes: ClubChanges, publishing: Publishing) {
  publishing.onStep('files');
  if (changes.size > 0) await commit(remote, base, changes, 'Update campaign-chronicle');
  return goLive(remote, publishing, false);
}
