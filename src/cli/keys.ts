import { privateLinks } from '../club/private-links.ts';
import { outlineOf } from '../engine/history-for.ts';
import type { Definition } from '../engine/read/set-up.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import { pagesAddressOf } from '../model/site-address.ts';
import { KEY_FILE } from '../model/source-file.ts';
import { UsageError } from '../model/usage-error.ts';
import { campaignFrom } from '../node/campaigns.ts';
import { campaignIdOf, findCampaigns } from '../node/find.ts';
import { readFolder } from '../node/folder.ts';
import { findKey } from '../node/keys/key-file.ts';
import { makeKey } from '../node/keys/make-key.ts';
import { keepRecord } from '../node/keys/record.ts';
import { definitionIn, requireKey } from '../node/keys/require-key.ts';
import { withCampaignsLocked } from '../node/lock.ts';
import { shownPath } from '../node/paths.ts';
import { isPublicLog } from '../node/public-log.ts';
import { originOf } from '../node/repository.ts';
import { printFaults } from './output/print-faults.ts';
import { printLinks } from './output/print-links.ts';
import { oneLine } from './output/terminal.ts';
import { gathering } from './with-key.ts';

const PREVIEW = 'http://localhost:4321/';

async function showLinks(folder: string, definition: Definition, site: string | undefined): Promise<void> {
  const key = await requireKey(folder, definition);
  const known = site ?? pagesAddressOf(definition.about.repository ?? originOf(folder));
  const links = await privateLinks(key, definition.factions, known ?? PREVIEW, campaignIdOf(folder));
  printLinks(definition.about.title ?? shownPath(folder), links);
  console.log(known ? '' : '\nThese are for "chronicle dev". For the published site, give its address with --site.');
}

async function standingOf(folder: string, seal: string): Promise<string> {
  const isAtHand = typeof (await findKey(folder, seal)) !== 'string';
  if (isAtHand) return 'has a key already, which stays as it is.';
  return `has a key already, but it is not on this computer. Put your copy of ${KEY_FILE} at the top of the repository.`;
}

async function hasOutlivedItsKey(folder: string, { about: { seal } }: Definition): Promise<boolean> {
  if (!seal || typeof (await findKey(folder, seal.value)) !== 'string') return false;
  const { files, replay } = await campaignFrom(folder, readFolder(folder));
  return replay.record !== undefined && outlineOf(replay).isFinished && !files.some(({ sealed }) => sealed);
}

interface Options {
  readonly links?: boolean;
  readonly site?: string;
}

async function attendTo(folders: readonly string[], { links, site }: Options): Promise<number> {
  const faults: Diagnostic[] = [];
  let instructions: string | undefined;
  for (const folder of folders)
    await gathering(folder, faults, async () => {
      const [definition, shown] = [await definitionIn(folder), oneLine(shownPath(folder))];
      if (links && !definition.about.seal && folders.length > 1) return console.log(`${shown} has no key.\n`);
      if (await hasOutlivedItsKey(folder, definition))
        return console.log(`${shown} is over, and needs no key or link.\n`);
      if (links) return showLinks(folder, definition, site);
      const { seal } = definition.about;
      const next = seal ? undefined : await makeKey(folder, definition);
      instructions ??= next;
      console.log(
        seal ? `${shown} ${await standingOf(folder, seal.value)}` : `Added "seal:" to the set-up of ${shown}.`,
      );
      const record = await keepRecord(folder, { start: true });
      if (record)
        console.log(`Wrote ${oneLine(shownPath(folder, record))}, the record of what has been revealed. Commit it.`);
    });
  if (instructions) console.log(`\n${instructions}`);
  printFaults(faults);
  return faults.length > 0 ? 1 : 0;
}

export function run(dir: string, options: Options): Promise<number> {
  if (options.links && isPublicLog())
    throw new UsageError('Private links are never printed in CI, whose logs others can read.');
  const { folders } = findCampaigns(dir);
  return withCampaignsLocked(options.links ? [] : folders, () => attendTo(folders, options));
}
