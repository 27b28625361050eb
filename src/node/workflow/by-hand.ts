import { join } from 'node:path';
import { rollDice } from '../../campaign/roll.ts';
import type { Random } from '../../model/random.ts';
import { withSecretDiceSealed } from '../../sealing/policy/dice.ts';
import { readFolder } from '../folder.ts';
import { hostFor } from '../host.ts';
import { createFiles } from '../write-files.ts';

/** As `chronicle roll` does, for a campaign that is sound. Gives the new files, and what to say once they are pushed. */
export async function rollByHand(folder: string, random: Random, takeDefaults: boolean) {
  const { campaign, files, heldBy } = await rollDice(readFolder(folder), hostFor(folder), { random, takeDefaults });
  const key = campaign.secrets?.key;
  const stored = key ? await withSecretDiceSealed(key, files) : files;
  createFiles(folder, new Map(stored.map(({ path, text }) => [path, text])));
  const lines = [
    files.length > 0 ? 'Rolled the dice.' : 'There was no die to roll.',
    ...(heldBy.length > 0 ? ['The next die would close a choice. Wait for it, or tick the box for defaults.'] : []),
  ];
  return { paths: stored.map(({ path }) => join(folder, path)), lines };
}
