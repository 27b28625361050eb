import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { UsageError } from '../../model/usage-error.ts';
import { isInReadFolder } from '../../source/paths.ts';
import { namesIn, nearestFolder, relativePath } from '../paths.ts';
import { projectOf } from '../repository.ts';
import { isSite } from './marker.ts';

/** Where an absolute path leads, though its end may not exist yet. */
const realPath = (path: string): string =>
  existsSync(path) ? realpathSync.native(path) : join(realPath(dirname(path)), basename(path));

export const holds = (folder: string, path: string): boolean => join(path, sep).startsWith(join(folder, sep));

function objectionTo(folder: string, campaigns: readonly string[]): string | undefined {
  if (!statSync(nearestFolder(folder, existsSync) ?? folder).isDirectory()) return 'is a file, or lies in one';
  if (lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()) return 'is a link that leads nowhere';
  for (const campaign of campaigns) {
    const own = realPath(campaign);
    if (holds(folder, own) || isInReadFolder(`${relativePath(own, folder)}/`))
      return "is where the campaign's own files are";
    if (holds(realPath(join(projectOf(campaign), 'public')), folder))
      return 'is in public/, which is copied into the site';
  }
  return namesIn(folder).length > 0 && !isSite(folder) ? 'holds files, and is not a site that was built' : undefined;
}

/** The folder that `--out` means, if a site may be written there. Only this path is used afterwards, never the typed one. */
export function siteFolderNamed(typed: string, campaigns: readonly string[]): string {
  const folder = realPath(resolve(typed));
  const objection = typed.trim() === '' ? 'names no folder' : objectionTo(folder, campaigns);
  if (objection) throw new UsageError(`"${typed}" ${objection}. Give --out a new or empty folder.`);
  return folder;
}
