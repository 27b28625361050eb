import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { idForTitle, playable, startingFiles, withSecretsSealed } from '../club/start.ts';
import { toId } from '../model/id.ts';
import { UsageError } from '../model/usage-error.ts';
import { hasMainFile } from '../node/find.ts';
import { listFolder } from '../node/folder.ts';
import { lacksThePackage, missingRepositoryFiles } from '../node/init/repository.ts';
import { newSeal } from '../node/keys/key-file.ts';
import { namesIn, shownPath } from '../node/paths.ts';
import { createFiles } from '../node/write-files.ts';
import { planFrom, type Flags } from './init-plan.ts';
import { coloursFor, oneLine, printable } from './output/terminal.ts';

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
  const id = idForTitle(title);
  const holdsFiles = (path: string) => !statSync(path).isDirectory() || listFolder(path).paths.length > 0;
  const campaigns = join(root, 'campaigns');
  const taken = namesIn(campaigns).find((name) => toId(name) === id && holdsFiles(join(campaigns, name)));
  if (taken) throw new UsageError(`${shownPath(campaigns, taken)} is already there. Give another --title.`);
  return `campaigns/${id}`;
}

function nextSteps(root: string, folder: string, isNew: boolean): string[] {
  return [
    shownPath(root) !== '.' && `Go to ${shownPath(root)}.`,
    lacksThePackage(root) && 'Add campaign-chronicle to the package.json that was there: the workflows need it.',
    isNew && 'Run "npm install".',
    `Name the players in ${folder}/campaign.md.`,
    'Run "npx chronicle dev" to see the site.',
    isNew ? 'Run "npx chronicle publish" to put it on GitHub.' : 'Commit and push to publish it.',
  ].filter((step) => step !== false);
}

export async function run(dir: string, flags: Flags): Promise<number> {
  const root = rootOf(dir);
  const plan = await planFrom(flags);
  const folder = folderFor(root, plan.title);
  const key = flags.seal === false ? undefined : await newSeal(join(root, folder));
  const plain = startingFiles(plan, key);
  await playable(plain);
  const campaign = await withSecretsSealed(plain, key);

  // The campaign comes last, so that a run cut short can be made again, and never leaves one without its key.
  const files = await missingRepositoryFiles(root);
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
