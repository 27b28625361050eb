import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { newRepositoryLink, newTokenLink, repositoryNamed, type RepositoryName } from '../club/github/links.ts';
import { publishClub, STEPS, type Publishing } from '../club/github/publish.ts';
import { openRemote, Setback, tokenIn } from '../club/github/remote.ts';
import { privateLinks } from '../club/private-links.ts';
import { historyFor } from '../engine/history-for.ts';
import { octokitFor } from '../inbox/octokit.ts';
import { isError } from '../model/diagnostic.ts';
import { toId } from '../model/id.ts';
import { UsageError } from '../model/usage-error.ts';
import { loadCampaigns, type FolderCampaign } from '../node/campaigns.ts';
import { filesToPublish } from '../node/club/folder.ts';
import { findCampaigns } from '../node/find.ts';
import { keyNeeded } from '../node/keys/require-key.ts';
import { isPublicLog } from '../node/public-log.ts';
import { originOf, projectOf } from '../node/repository.ts';
import { textOfKey } from '../sealing/key-text.ts';
import { printFaults } from './output/print-faults.ts';
import { printLinks } from './output/print-links.ts';
import { isInteractive, oneLine } from './output/terminal.ts';

function rootOf(dir: string): string {
  const [folder = ''] = findCampaigns(dir).folders;
  const root = projectOf(folder);
  if (root === folder || !existsSync(join(root, '.github/workflows/pages.yml')))
    throw new UsageError(`"${dir}" has no workflows to build its site. Put it in a folder that "chronicle init" made.`);
  return root;
}

function repositoryFor(root: string, given: string | undefined): RepositoryName {
  const typed = given ?? originOf(root) ?? toId(basename(root));
  const name = repositoryNamed(typed);
  if (!name) throw new UsageError(`"${typed}" is not a repository's name. Give --repository as name or owner/name.`);
  return name;
}

/** Never a flag, which other programs and the shell's history would see. */
async function tokenFor(name: RepositoryName): Promise<string> {
  const given = process.env['GITHUB_TOKEN'] || process.env['GH_TOKEN'];
  if (given) return given;
  console.log(`1. Make an empty repository:\n${newRepositoryLink(name)}\n`);
  console.log(`2. Make a token for it alone:\n${newTokenLink(name, new Date().toISOString())}\n`);
  if (!isInteractive()) throw new UsageError('Put the token in GITHUB_TOKEN, and run this again.');
  const typed = await (await import('@clack/prompts')).password({ message: '3. Paste the token.' });
  if (typeof typed === 'symbol') throw new UsageError('Cancelled. Nothing was sent.');
  return typed;
}

function keysOf(campaigns: readonly FolderCampaign[]): string {
  const keyless = campaigns.find(({ secrets }) => secrets && !secrets.key);
  if (keyless) throw keyNeeded(keyless.folder);
  return [...new Set(campaigns.flatMap(({ secrets }) => (secrets?.key ? textOfKey(secrets.key) : [])))].join('\n');
}

async function printAllLinks(campaigns: readonly FolderCampaign[], site: string): Promise<void> {
  for (const { id, secrets, replay } of campaigns) {
    if (!secrets?.key) continue;
    const { about, factions } = historyFor(replay, 'public');
    console.log('');
    printLinks(about.title ?? id, await privateLinks(secrets.key, factions, site, id));
  }
}

async function publish(root: string, name: RepositoryName, campaigns: readonly FolderCampaign[]): Promise<void> {
  const files = filesToPublish(root);
  const publishing: Publishing = {
    keys: keysOf(campaigns),
    pause: (seconds) => setTimeout(seconds * 1000),
    onStep: (step) => console.log(`${STEPS[step]}…`),
  };
  const remote = await openRemote(octokitFor(tokenIn(await tokenFor(name)), process.env['GITHUB_API_URL']), name);
  const { site, hasTheseFiles } = await publishClub(remote, files, publishing);
  if (!hasTheseFiles) console.log(`${remote.name} had this club already, so no file was sent. Use git for changes.`);
  console.log(`\nThe site is up at ${site}\nFrom now on the files change on GitHub: ${remote.address}`);
  if (!isPublicLog()) await printAllLinks(campaigns, site);
}

export async function run(dir: string, { repository }: { repository?: string }): Promise<number> {
  const root = rootOf(dir);
  const name = repositoryFor(root, repository);
  const { campaigns, diagnostics } = await loadCampaigns(root, { viewers: ['public'], setsAside: true });
  const faults = diagnostics.filter((each) => isError(each) || each.code === 'plain-secret');
  printFaults(faults);
  try {
    if (faults.length > 0) throw new Setback('Nothing was sent. Mend that first.');
    await publish(root, name, campaigns);
    return 0;
  } catch (thrown) {
    if (!(thrown instanceof Setback)) throw thrown;
    console.error(`error: ${oneLine(thrown.message)}`);
    return 1;
  }
}
