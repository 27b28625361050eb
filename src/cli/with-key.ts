import type { Definition } from '../engine/read/set-up.ts';
import { addAll, Fault, type Diagnostic } from '../model/diagnostic.ts';
import type { CampaignFile } from '../node/keys/in-place.ts';
import { definitionIn, requireKey } from '../node/keys/require-key.ts';
import { fromHere } from '../node/paths.ts';
import type { OrganisersKey } from '../sealing/keys.ts';
import { printFaults } from './output/print-faults.ts';

/** Runs `work` for a campaign, adding its faults to `faults`, ready to print. */
export async function gathering(folder: string, faults: Diagnostic[], work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (thrown) {
    if (!(thrown instanceof Fault)) throw thrown;
    addAll(faults, fromHere(folder, thrown.diagnostics));
  }
}

/** Prepares a change to each file. If any has a fault, prints the faults and gives nothing, so that none is changed. */
export async function prepareAll<Change>(
  files: readonly CampaignFile[],
  prepare: (file: CampaignFile, key: OrganisersKey, definition: Definition) => Promise<Change>,
): Promise<(CampaignFile & { change: Change })[] | undefined> {
  const faults: Diagnostic[] = [];
  const prepared: (CampaignFile & { change: Change })[] = [];
  for (const folder of new Set(files.map((file) => file.folder)))
    await gathering(folder, faults, async () => {
      const definition = await definitionIn(folder);
      const key = await requireKey(folder, definition);
      for (const path of new Set(files.filter((file) => file.folder === folder).map((file) => file.path)))
        await gathering(folder, faults, async () =>
          prepared.push({ folder, path, change: await prepare({ folder, path }, key, definition) }),
        );
    });
  printFaults(faults);
  return faults.length > 0 ? undefined : prepared;
}
