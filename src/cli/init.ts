import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { campaignFiles } from '../campaign/new-campaign.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { isError } from '../model/diagnostic.ts';
import { toId } from '../model/id.ts';
import { UsageError } from '../model/usage-error.ts';
import { campaignFrom } from '../node/campaigns.ts';
import { hasMainFile } from '../node/find.ts';
import { listFolder } from '../node/folder.ts';
import { lacksThePackage, missingRepositoryFiles } from '../node/init/repository.ts';
import { namesIn, shownPath } from '../node/paths.ts';
import { createFiles } from '../node/write-files.ts';
import { firstRecord } from '../sealing/revealed/update.ts';
import { filesInMemory } from '../source/files.ts';
import { planFrom, type Flags } from './init-plan.ts';
import { coloursFor, oneLine, printable } from './output/terminal.ts';

const LONGEST_FOLDER = 60;

/** The top of the repository that `dir` means. */
function rootOf(dir: string): string {
  const folder = resolve(dir);
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) throw new UsageError(`"${dir}" is a file. Give a folder.`);
  if (hasMainFile(folder) || basename(dirname(folder)) === 'campaigns')
    throw new UsageError(`"${dir}" is the folder of one campaign. Give the folder above campaigns/, or a new one.`);
  const isCampaigns = basename(folder) === 'campaigns' && existsSync(join(dirname(folder), 'package.json'));
  return isCampaigns ? dirname(folder) : folder;
}

function folderFor(root: string, title: string): string {
  const id = toId([...title].slice(0, LONGEST_FOLDER).join(''));
  if (id === '') throw new UsageError(`The title "${title}" has no letter or digit to name a folder by.`);
  const holdsFiles = (path: string) => !statSync(path).isDirectory() || listFolder(path).paths.length > 0;
  const campaigns = join(root, 'campaigns');
  const taken = namesIn(campaigns).find((name) => toId(name) === id && holdsFiles(join(campaigns, name)));
  if (taken) throw new UsageError(`${shownPath(campaigns, taken)} is already there. Give another --title.`);
  return `campaigns/${id}`;
}

async function refuseIfFaulty(folder: string, files: ReadonlyMap<string, string>): Promise<void> {
  const { diagnostics } = await campaignFrom(folder, filesInMemory(files));
  const causes = new Set(diagnostics.filter(isError).map(({ message }) => message));
  if (causes.size > 0) throw new UsageError(`That campaign could not be played. ${[...causes].join(' ')}`);
}

/** Orders are hidden until all are in, whatever else the rules hide. */
const hidesAnything = ({ secrets, keys }: RuleSet): boolean =>
  secrets !== undefined || Object.keys({ ...keys.stages, ...keys.setUpStages }).length > 0;

function nextSteps(root: string, folder: string, isNew: boolean): string[] {
  return [
    shownPath(root) !== '.' && `Go to ${shownPath(root)}.`,
    lacksThePackage(root) && 'Add campaign-chronicle to the package.json that was there: the workflows need it.',
    isNew && 'Run "npm install".',
    `Name the players in ${folder}/campaign.md.`,
    'Run "npx chronicle dev" to see the site.',
    isNew ? 'Follow README.md to publish it.' : 'Commit and push to publish it.',
  ].filter((step) => step !== false);
}

export async function run(dir: string, flags: Flags): Promise<number> {
  const root = rootOf(dir);
  const plan = await planFrom(flags);
  const folder = folderFor(root, plan.title);
  const isSealed = flags.seal !== false && hidesAnything(plan.rules);
  const key = isSealed ? await (await import('../node/keys/key-file.ts')).newSeal(join(root, folder)) : undefined;
  const campaign = campaignFiles({ ...plan, more: { seal: key?.seal } });
  const record = key && firstRecord(key);
  if (record) campaign.set(record.path, record.text);
  await refuseIfFaulty(join(root, folder), campaign);

  // The campaign comes last, so that a run cut short can be made again, and never leaves one without its key.
  const files = missingRepositoryFiles(root);
  createFiles(root, files);
  const instructions = key?.keep();
  createFiles(join(root, folder), campaign);

  const { bold, green } = coloursFor(process.stdout);
  console.log(bold(oneLine(`${plan.title} is ready.`)));
  const paths = [...files.keys(), ...Array.from(campaign.keys(), (path) => `${folder}/${path}`)];
  for (const path of paths) console.log(`  ${green('+')} ${oneLine(shownPath(root, path))}`);
  const steps = nextSteps(root, folder, files.has('package.json'));
  console.log(['', bold('Next:'), ...steps.map((step, index) => `  ${index + 1}. ${oneLine(step)}`)].join('\n'));
  if (instructions) console.log(`\n${bold('Secrets:')}\n${printable(instructions)}`);
  return 0;
}
