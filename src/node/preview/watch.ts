import { once } from 'node:events';
import { dirname, join, resolve, sep } from 'node:path';
import { watch } from 'chokidar';
import { KEY_FILE } from '../../model/source-file.ts';
import { isIgnored } from '../../source/paths.ts';
import { findCampaigns } from '../find.ts';
import { relativePath } from '../paths.ts';
import { projectOf } from '../repository.ts';

/** An editor's save is often several changes. */
const SETTLING_MS = 5;
/** Unless it waits for each write to finish, the watcher drops any that comes within 50 ms of another. */
const FINISHED_WRITE = { stabilityThreshold: 10, pollInterval: 5 };

/** Calls `changed` when anything that the site is made from changes. Gives a way to stop. */
export async function watchCampaigns(dir: string, changed: () => void): Promise<() => Promise<void>> {
  const { folders } = findCampaigns(dir);
  const [first = resolve(dir)] = folders;
  const project = projectOf(first);
  // Whole folders are watched, since a campaign may be added, and so may public/.
  const top = project === first ? resolve(dir) : project;
  const wanted = project === first ? [top] : [dirname(first), join(project, 'public')];
  const isWanted = (path: string) =>
    resolve(path) === join(project, KEY_FILE) ||
    wanted.some((folder) => join(path, sep).startsWith(join(folder, sep)) && !isIgnored(relativePath(folder, path)));

  const watcher = watch(top, {
    ignoreInitial: true,
    followSymlinks: false,
    atomic: false,
    awaitWriteFinish: FINISHED_WRITE,
    ignored: (path) => resolve(path) !== top && !isWanted(path),
  });
  let timer: NodeJS.Timeout | undefined;
  function soon(): void {
    clearTimeout(timer);
    timer = setTimeout(changed, SETTLING_MS);
  }
  await once(watcher, 'ready');
  watcher.on('all', soon).on('error', soon);
  return () => {
    clearTimeout(timer);
    return watcher.close();
  };
}
