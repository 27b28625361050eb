import { realpathSync } from 'node:fs';
import { posix } from 'node:path';
import { organisersKeysChanged } from '../../campaign/organisers-keys.ts';
import { spokenFor } from '../../campaign/spoken-for.ts';
import { historyFor } from '../../engine/history-for.ts';
import { rulesNamed } from '../../engine/read/set-up.ts';
import { attempt, type Diagnostic } from '../../model/diagnostic.ts';
import { MAIN_FILE, roundOf } from '../../model/source-file.ts';
import type { CampaignChange, Comparison } from '../../pages/news/comparison.ts';
import { campaignAlone, type Campaign as Told } from '../../pages/parts/campaign.ts';
import { isSource, MARKDOWN } from '../../source/paths.ts';
import { isPicture } from '../../stories/picture-formats.ts';
import { campaignFrom, type FolderCampaign } from '../campaigns.ts';
import { findCampaigns } from '../find.ts';
import { readFolder } from '../folder.ts';
import { fromHere, relativePath } from '../paths.ts';
import { isPublicLog } from '../public-log.ts';
import { baseNamed, changesSince, contentsAt, type Base, type GitChange } from './base.ts';

const PACKAGE = /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|\.npmrc)$|\.tgz$|(^|\/)node_modules\//i;
const SCRIPT = /\.([cm]?[jt]sx?|json)$/i;

// A drawing in public/ is published as it is, scripts and all.
const isHarmless = (path: string): boolean =>
  MARKDOWN.test(path) || (isPicture(path) && !/public\/.*\.svg$/i.test(path));

const toldOf = ({ id, replay }: FolderCampaign): Told | undefined =>
  replay.record && campaignAlone(id, historyFor(replay, 'public'));

const rulesOf = ({ files }: FolderCampaign): string | undefined => attempt([], () => rulesNamed(files).value);

function changeBetween(
  old: FolderCampaign,
  now: FolderCampaign,
  paths: readonly string[],
  author?: string,
): CampaignChange {
  const [before, after] = [toldOf(old), toldOf(now)];
  const byPath = [old, now].map(({ files }) => new Map(files.map((file) => [file.path, file])));
  const sources = paths.filter(isSource).map((path) => ({ path, versions: byPath.map((files) => files.get(path)) }));
  const isNew = old.files.length === 0;
  const judge = (before ?? after)?.history;
  const files = sources.map(({ path, versions }) => ({
    path,
    round: versions.flatMap((file) => (file && roundOf(file.role)) ?? [])[0],
    spokenFor: judge && author && !isNew ? spokenFor(judge, versions, author) : [],
    keys: organisersKeysChanged(isNew ? [] : versions, judge?.rules),
  }));
  const hasOpened = now.files.some(({ sealed }) => sealed?.opened);
  return {
    id: now.id,
    before,
    after,
    isNew,
    changesRules: !isNew && (rulesOf(old) !== rulesOf(now) || paths.some((path) => SCRIPT.test(path))),
    mayDisclose: hasOpened && isPublicLog() && files.some(({ keys }) => keys.added.length + keys.removed.length > 0),
    files,
  };
}

async function compareCampaign(base: Base, folder: string, changes: readonly GitChange[], author?: string) {
  const prefix = `${relativePath(base.root, realpathSync(folder))}/`.replace(/^\/$/, '');
  const paths = changes.flatMap(({ path }) => (path.startsWith(prefix) ? [path.slice(prefix.length)] : []));
  if (paths.length === 0) return undefined;
  // Both are replayed in the checkout's folder, so a club's rule set is never run from the commit.
  const old = await campaignFrom(folder, contentsAt(base, prefix), { viewers: ['public'] });
  const now = await campaignFrom(folder, readFolder(folder), { viewers: ['public'] });
  return { change: changeBetween(old, now, paths, author), diagnostics: fromHere(folder, now.diagnostics) };
}

/** The campaigns under `dir` against a commit, as the public may know them, and their faults as they now stand. */
export async function compare(
  dir: string,
  ref: string,
  author: string | undefined,
): Promise<{ comparison: Comparison; diagnostics: Diagnostic[] }> {
  const found = findCampaigns(dir);
  const base = baseNamed(dir, ref);
  const changes = changesSince(base);
  const compared = [];
  for (const folder of found.folders) compared.push(await compareCampaign(base, folder, changes, author));
  const removed = changes.filter(({ path, how }) => how === 'removed' && MAIN_FILE.test(posix.basename(path)));
  const comparison = {
    author,
    otherFiles: changes.filter(({ path }) => !isHarmless(path)),
    changesPackage: changes.some(({ path }) => PACKAGE.test(path)),
    removed: removed.map(({ path }) => path),
    campaigns: compared.flatMap((each) => each?.change ?? []),
  };
  return { comparison, diagnostics: [...found.diagnostics, ...compared.flatMap((each) => each?.diagnostics ?? [])] };
}
