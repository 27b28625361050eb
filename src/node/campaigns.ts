import { resolve } from 'node:path';
import { loadCampaign, type LoadedCampaign, type LoadOptions } from '../campaign/load.ts';
import { error, type Diagnostic } from '../model/diagnostic.ts';
import type { Files } from '../source/files.ts';
import { campaignIdOf, findCampaigns } from './find.ts';
import { readFolder } from './folder.ts';
import { hostFor, storyHostFor } from './host.ts';
import { fromHere } from './paths.ts';
import type { ProgressListener } from './site/site-file.ts';

export interface FolderCampaign extends LoadedCampaign {
  readonly id: string;
  /** An absolute path. */
  readonly folder: string;
}

interface FolderOptions extends LoadOptions {
  readonly progress?: ProgressListener | undefined;
}

const placeOf = (folder: string) => ({ id: campaignIdOf(folder), folder: resolve(folder) });

/** Replays any files with a folder's key and rules. Stories go unchecked. */
export async function campaignFrom(folder: string, files: Files, options?: LoadOptions): Promise<FolderCampaign> {
  return { ...placeOf(folder), ...(await loadCampaign(files, hostFor(resolve(folder)), options)) };
}

/** The campaign in a folder, with its stories and pictures checked too. */
export async function loadFolder(folder: string, options: FolderOptions = {}): Promise<FolderCampaign> {
  const place = placeOf(folder);
  const host = { ...hostFor(place.folder), stories: storyHostFor(place.folder, options.progress) };
  return { ...place, ...(await loadCampaign(readFolder(folder), host, options)) };
}

/** With one seal, a file or a link from either campaign would serve in the other. */
function sharedSeals(campaigns: readonly FolderCampaign[]): Diagnostic[] {
  const hint = 'Remove this line from the newer campaign, and run "chronicle keys" to give it a seal of its own.';
  const owners = new Map<string, string>();
  return campaigns.flatMap(({ id, folder, secrets }) => {
    if (!secrets) return [];
    const other = owners.get(secrets.seal.value);
    owners.set(secrets.seal.value, id);
    if (other === undefined) return [];
    const message = `The campaigns ${other} and ${id} have the same "seal".`;
    return fromHere(folder, [error('given-twice', secrets.seal.at, message, hint)]);
  });
}

/** Every campaign under `dir`, and all their diagnostics, ready to print. */
export async function loadCampaigns(dir: string, options?: FolderOptions) {
  const found = findCampaigns(dir);
  const campaigns: FolderCampaign[] = [];
  for (const folder of found.folders) campaigns.push(await loadFolder(folder, options));
  const ofCampaigns = campaigns.flatMap(({ folder, diagnostics }) => fromHere(folder, diagnostics));
  return { campaigns, diagnostics: [...found.diagnostics, ...ofCampaigns, ...sharedSeals(campaigns)] };
}
