import { readdirSync, statSync, type Dirent } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { error, type Diagnostic } from '../model/diagnostic.ts';
import { toId } from '../model/id.ts';
import { startOf } from '../model/node.ts';
import { MAIN_FILE, MISNAMED_MAIN_FILE } from '../model/source-file.ts';
import { UsageError } from '../model/usage-error.ts';
import { inFileNameOrder, isIgnored, isSource } from '../source/paths.ts';
import { symbolicLink } from '../source/read.ts';
import { listFolder } from './folder.ts';
import { namesIn, shownPath } from './paths.ts';

export interface Found {
  /** Absolute paths. */
  readonly folders: readonly string[];
  /** Faults that belong to no one campaign, with `file` relative to the current folder. */
  readonly diagnostics: readonly Diagnostic[];
}

export const campaignIdOf = (folder: string): string => toId(basename(resolve(folder)));

const entriesIn = (folder: string): Dirent[] =>
  inFileNameOrder(readdirSync(folder, { withFileTypes: true }), ({ name }) => name).filter(
    ({ name }) => !isIgnored(name),
  );

const isCampaigns = (name: string): boolean => toId(name) === 'campaigns';

export const hasMainFile = (folder: string): boolean => namesIn(folder).some((name) => MAIN_FILE.test(name));

function faultInName(folder: string, taken: Map<string, string>): Diagnostic | undefined {
  const [id, at] = [campaignIdOf(folder), startOf(shownPath(folder, 'campaign.md'))];
  const other = taken.get(id);
  taken.set(id, folder);
  if (id === '')
    return error(
      'bad-name',
      at,
      `The folder "${basename(folder)}" has no letter or digit to make an address from.`,
      'Rename the folder.',
    );
  if (other === undefined) return undefined;
  const message = `The campaigns ${shownPath(other)} and ${shownPath(folder)} would have the same address.`;
  return error('given-twice', at, message, 'Rename one of the two folders.');
}

function withNamesChecked(folders: readonly string[], faults: readonly Diagnostic[] = []): Found {
  const taken = new Map<string, string>();
  return { folders, diagnostics: [...faults, ...folders.flatMap((folder) => faultInName(folder, taken) ?? [])] };
}

function campaignsIn(parent: string): Found {
  const [folders, diagnostics]: [string[], Diagnostic[]] = [[], []];
  for (const entry of entriesIn(parent)) {
    const path = join(parent, entry.name);
    if (entry.isSymbolicLink()) diagnostics.push(symbolicLink(shownPath(path)));
    else if (entry.isDirectory()) {
      if (hasMainFile(path) || listFolder(path).paths.some((each) => isSource(each) || MISNAMED_MAIN_FILE.test(each)))
        folders.push(path);
    } else if (isSource(entry.name)) {
      const message = `"${entry.name}" would go unread: it is in no campaign's folder.`;
      const better = shownPath(parent, entry.name.replace(/\.\w+$/, ''), 'campaign.md');
      diagnostics.push(error('unread-file', startOf(shownPath(path)), message, `Move it, for example to ${better}.`));
    }
  }
  return withNamesChecked(folders, diagnostics);
}

function search(folder: string): Found {
  const subfolders = entriesIn(folder)
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);
  const campaigns = subfolders.find(isCampaigns);
  if (hasMainFile(folder)) return withNamesChecked([folder]);
  if (campaigns !== undefined) return campaignsIn(join(folder, campaigns));
  if (isCampaigns(basename(folder))) return campaignsIn(folder);
  const lacksOnlyMainFile =
    isCampaigns(basename(dirname(folder))) || subfolders.some((name) => toId(name) === 'rounds');
  if (lacksOnlyMainFile) return withNamesChecked([folder]);
  return subfolders.some((name) => hasMainFile(join(folder, name))) ? campaignsIn(folder) : withNamesChecked([]);
}

/** The campaigns under `dir`: a campaign's folder, a `campaigns` folder or the folder above that. */
export function findCampaigns(dir: string): Found {
  const stats = statSync(dir, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`There is no folder "${dir}".`);
  if (!stats.isDirectory()) throw new UsageError(`"${dir}" is a file. Give the folder of its campaign.`);
  const found = search(resolve(dir));
  if (found.folders.length + found.diagnostics.length > 0) return found;
  throw new UsageError(
    `There is no campaign in "${dir}". Give a folder that holds campaign.md or campaigns/, or start one with "chronicle init".`,
  );
}

/** For a command that works on one campaign at a time. */
export function findCampaign(dir: string): string {
  const { folders } = findCampaigns(dir);
  const [only] = folders;
  if (only !== undefined && folders.length === 1) return only;
  const choice = folders.map((folder) => `\n  ${shownPath(folder)}`).join('');
  throw new UsageError(`"${dir}" holds ${folders.length} campaigns. Give the folder of one.${choice}`);
}
