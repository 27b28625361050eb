import { existsSync, lstatSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Repository } from '../inbox/forms/github.ts';
import { toId } from '../model/id.ts';
import { askGit } from './git.ts';
import { nearestFolder, relativePath } from './paths.ts';

/** The folder above `campaigns`, or the campaign's own where it stands alone. */
export function projectOf(campaignFolder: string): string {
  const parent = dirname(campaignFolder);
  return toId(basename(parent)) === 'campaigns' ? dirname(parent) : campaignFolder;
}

/** The folder whose files are published as they are, if the project has one. */
export function publicFolderOf(campaignFolder: string): string | undefined {
  const folder = join(projectOf(campaignFolder), 'public');
  return lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() ? folder : undefined;
}

const checkoutOf = (folder: string) => nearestFolder(folder, (each) => existsSync(join(each, '.git')));

/** A campaign's folder from the top of its repository. */
export const folderInRepository = (campaignFolder: string): string =>
  relativePath(checkoutOf(campaignFolder) ?? projectOf(campaignFolder), campaignFolder);

/** `owner/name`, if git's `origin` is on GitHub. */
export const originOf = (folder: string): string | undefined =>
  /github\.com[:/](.+?)(\.git)?\/?$/.exec(askGit(folder, 'remote', 'get-url', 'origin').trim())?.[1];

/** The login that owns the repository whose workflow is running, or else git's `origin`. */
export const ownerOf = (folder: string): string | undefined =>
  (process.env['GITHUB_REPOSITORY'] || originOf(folder))?.split('/')[0];

/** The repository that the set-up names, or else the one whose workflow is running. */
export function repositoryOf(campaignFolder: string, named: string | undefined): Repository | undefined {
  const { GITHUB_REPOSITORY: running, GITHUB_BASE_REF, GITHUB_REF } = process.env;
  const name = named ?? running;
  if (!name) return undefined;
  const runningBranch = GITHUB_BASE_REF || /^refs\/heads\/(.+)/.exec(GITHUB_REF ?? '')?.[1];
  const isRunning = name.toLowerCase() === running?.toLowerCase();
  return { name, branch: (isRunning && runningBranch) || 'main', folder: folderInRepository(campaignFolder) };
}
