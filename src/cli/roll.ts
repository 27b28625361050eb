import { randomInt } from 'node:crypto';
import { fromHere } from '../campaign/load.ts';
import { rollDice, type DiceFile, type Rolled } from '../campaign/roll.ts';
import { historyFor } from '../engine/history-for.ts';
import { isError } from '../model/diagnostic.ts';
import { inline, nodeOf, NOWHERE } from '../model/node.ts';
import { UsageError } from '../model/usage-error.ts';
import { findCampaigns } from '../node/find.ts';
import { shownPath } from '../node/paths.ts';
import { isPublicLog } from '../node/public-log.ts';
import { createFiles } from '../node/write-files.ts';
import { printFaults } from './output/print-faults.ts';
import { oneLine } from './output/terminal.ts';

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

function describe(rolled: Rolled): string[] {
  const { campaign, files, heldBy } = rolled;
  if (files.length + heldBy.length === 0) return [`${campaign.id}: there is no die to roll.`];
  return [...files.flatMap((file) => describeFile(campaign.folder, file)), ...describeStop(rolled)];
}

async function sealed(rolled: Rolled): Promise<Rolled> {
  const { folder, secrets } = rolled.campaign;
  if (!secrets) return rolled;
  const { withSecretDiceSealed } = await import('../sealing/policy/dice.ts');
  return { ...rolled, files: await withSecretDiceSealed(folder, secrets, rolled.files) };
}

export async function run(dir: string, { takeDefaults = false }: { takeDefaults?: boolean }): Promise<number> {
  const found = findCampaigns(dir);
  const all: Rolled[] = [];
  for (const folder of found.folders)
    all.push(await rollDice(folder, { random: (below) => randomInt(below), takeDefaults }));
  const faults = [
    ...found.diagnostics,
    ...all.flatMap(({ campaign }) => fromHere(campaign.folder, campaign.diagnostics)),
  ].filter(isError);
  printFaults(faults);
  if (faults.length > 0) {
    console.error('No dice were recorded.');
    return 1;
  }
  const locked = all.find(({ campaign }) => historyFor(campaign.replay, 'public').partial);
  if (locked) throw new UsageError(`${locked.campaign.id} has sealed files, so rolling needs the organiser's key.`);

  for (const { campaign, files } of await Promise.all(all.map(sealed)))
    createFiles(campaign.folder, new Map(files.map(({ path, text }) => [path, text])));
  for (const line of all.flatMap(describe)) console.log(oneLine(line));
  return 0;
}
