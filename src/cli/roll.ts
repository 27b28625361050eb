import { randomInt } from 'node:crypto';
import { rollDice, type DiceFile, type Rolled } from '../campaign/roll.ts';
import { historyFor } from '../engine/history-for.ts';
import { isError, type Diagnostic } from '../model/diagnostic.ts';
import { inline, nodeOf, NOWHERE } from '../model/node.ts';
import { UsageError } from '../model/usage-error.ts';
import { campaignIdOf, findCampaigns, type Found } from '../node/find.ts';
import { readFolder } from '../node/folder.ts';
import { hostFor } from '../node/host.ts';
import { withCampaignsLocked } from '../node/lock.ts';
import { fromHere, shownPath } from '../node/paths.ts';
import { isPublicLog } from '../node/public-log.ts';
import { createFiles } from '../node/write-files.ts';
import { printFaults } from './output/print-faults.ts';
import { oneLine } from './output/terminal.ts';

type RolledIn = Rolled & { readonly folder: string };

function describeFile(folder: string, { path, dice, isSecret }: DiceFile): string[] {
  // A result seen before it is pushed could be thrown away by cancelling the run.
  const shown = isSecret || isPublicLog() ? [] : dice;
  return [
    `Wrote ${shownPath(folder, path)}.`,
    ...shown.map(({ key, answer }) => `  ${key}: ${inline(nodeOf(answer, NOWHERE))}`),
  ];
}

function describeStop({ heldBy }: Rolled): string[] {
  if (heldBy.length === 0) return [];
  const names = heldBy.map(({ slot, audience }) =>
    slot.kind === 'choice' && (audience === 'public' || !isPublicLog()) ? `"${slot.key}"` : 'a secret one',
  );
  return [
    `Stopped before a die that would close a choice still on offer: ${[...new Set(names)].join(', ')}.`,
    'Roll again once it is made, or with --take-defaults to go on without it.',
  ];
}

function describe(rolled: RolledIn): string[] {
  const { folder, files, heldBy } = rolled;
  if (files.length + heldBy.length === 0) return [`${campaignIdOf(folder)}: there is no die to roll.`];
  return [...files.flatMap((file) => describeFile(folder, file)), ...describeStop(rolled)];
}

async function sealed(rolled: RolledIn): Promise<RolledIn> {
  const { secrets } = rolled.campaign;
  if (!secrets || !rolled.files.some(({ isSecret }) => isSecret)) return rolled;
  if (!secrets.key) throw (await import('../node/keys/require-key.ts')).keyNeeded(rolled.folder);
  const { withSecretDiceSealed } = await import('../sealing/policy/dice.ts');
  return { ...rolled, files: await withSecretDiceSealed(secrets.key, rolled.files) };
}

const errorsOf = ({ folder, campaign }: RolledIn) => fromHere(folder, campaign.diagnostics.filter(isError));

/** This is no failure of the command: a workflow that stopped here would leave the dice to be rolled again. */
function reportOverruled(faults: readonly Diagnostic[]): void {
  if (faults.length === 0) return;
  console.log(
    'The dice stand, but something written beforehand does not fit them. "chronicle check" fails until it does.',
  );
  if (!isPublicLog()) printFaults(faults);
}

async function rollAll(found: Found, takeDefaults: boolean): Promise<number> {
  const all: RolledIn[] = [];
  const options = { random: (below: number) => randomInt(below), takeDefaults };
  for (const folder of found.folders)
    all.push({ folder, ...(await rollDice(readFolder(folder), hostFor(folder), options)) });
  const unrolled = all.filter(({ files }) => files.length === 0);
  const faults = [...found.diagnostics.filter(isError), ...unrolled.flatMap(errorsOf)];
  printFaults(faults);
  if (faults.length > 0) {
    console.error('No dice were recorded.');
    return 1;
  }
  const locked = unrolled.find(({ campaign }) => historyFor(campaign.replay, 'public').partial);
  if (locked)
    throw new UsageError(`${campaignIdOf(locked.folder)} has sealed files, so rolling needs the organiser's key.`);

  for (const { folder, files } of await Promise.all(all.map(sealed)))
    createFiles(folder, new Map(files.map(({ path, text }) => [path, text])));
  for (const line of all.flatMap(describe)) console.log(oneLine(line));
  reportOverruled(all.flatMap(errorsOf));
  return 0;
}

export function run(dir: string, { takeDefaults = false }: { takeDefaults?: boolean }): Promise<number> {
  const found = findCampaigns(dir);
  return withCampaignsLocked(found.folders, () => rollAll(found, takeDefaults));
}
