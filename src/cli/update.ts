import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { RELEASE } from '../club/package-file.ts';
import { planUpdate, type CampaignUpdate, type Update } from '../club/update/update.ts';
import { isError } from '../model/diagnostic.ts';
import { UsageError } from '../model/usage-error.ts';
import { loadCampaigns } from '../node/campaigns.ts';
import { applyChanges, clubIn } from '../node/club/folder.ts';
import { formerState } from '../node/club/former-release.ts';
import { findCampaigns } from '../node/find.ts';
import { hostFor } from '../node/host.ts';
import { blankClub } from '../node/init/repository.ts';
import { withCampaignsLocked } from '../node/lock.ts';
import { fromHere, shownPath } from '../node/paths.ts';
import { projectOf } from '../node/repository.ts';
import { printFaults } from './output/print-faults.ts';
import { isInteractive, oneLine } from './output/terminal.ts';

function describeCampaign(root: string, { folder, notes, results }: CampaignUpdate): string[] {
  const verdict = !results
    ? "The club's old release could not be run here, so its results were not compared."
    : results.length > 0
      ? 'These results change:'
      : 'No result changes.';
  const lines = [...notes, verdict, ...(results ?? []).map((line) => `  ${line}`)];
  return [`${shownPath(root, folder).replace(/\/$/, '')}:`, ...lines.map((line) => `  ${line}`), ''];
}

function describe(root: string, { campaigns, notes, changes }: Update): string[] {
  const markOf = (path: string) => (changes.get(path) === null ? '-' : existsSync(join(root, path)) ? '~' : '+');
  return [
    ...campaigns.flatMap((campaign) => describeCampaign(root, campaign)),
    ...notes,
    ...Array.from(changes.keys(), (path) => `  ${markOf(path)} ${shownPath(root, path)}`),
  ];
}

async function confirmIfResultsChange({ campaigns }: Update): Promise<void> {
  if (!isInteractive() || !campaigns.some(({ results }) => results?.length)) return;
  const { confirm } = await import('@clack/prompts');
  if ((await confirm({ message: 'Update all the same?' })) !== true)
    throw new UsageError('Cancelled. Nothing was written.');
}

/** Stories and pictures are checked only now, since that reads them from the disk. */
async function statusOf(root: string): Promise<number> {
  const errors = (await loadCampaigns(root, { viewers: [], setsAside: true })).diagnostics.filter(isError);
  printFaults(errors);
  return errors.length > 0 ? 1 : 0;
}

async function updateClub(root: string, dryRun: boolean): Promise<number> {
  const update = await planUpdate(clubIn(root), {
    now: new Date().toISOString(),
    blankClub,
    hostFor: (folder) => hostFor(resolve(root, folder)),
    formerState: (folder) => formerState(root, join(root, folder)),
  });
  if (update.faults.length > 0) {
    printFaults(fromHere(root, update.faults));
    console.error('Nothing was changed. Mend that, and update again.');
    return 1;
  }
  if (update.changes.size === 0) {
    console.log(`The club is up to date, at version ${RELEASE}.`);
    return statusOf(root);
  }
  for (const line of describe(root, update)) console.log(oneLine(line));
  if (dryRun) return 0;
  await confirmIfResultsChange(update);
  applyChanges(root, update.changes);
  console.log(`\nThe club is at version ${RELEASE}. Run "npm install", then commit and push.`);
  console.log('Players now send their forms as issues, so keep Issues on in the settings of the repository.');
  return statusOf(root);
}

export async function run(dir: string, { dryRun = false }: { dryRun?: boolean }): Promise<number> {
  let status = 0;
  // One pin serves all of a repository's campaigns, so they move together.
  for (const root of new Set(findCampaigns(dir).folders.map(projectOf)))
    status ||= await withCampaignsLocked(findCampaigns(root).folders, () => updateClub(root, dryRun));
  return status;
}
