import { recordIn } from '../../sealing/revealed/record.ts';
import { firstRecord, updatedRecord } from '../../sealing/revealed/update.ts';
import { campaignFrom } from '../campaigns.ts';
import { readFolder } from '../folder.ts';
import { writeChanges } from '../write-files.ts';

/**
 * Adds all that a campaign has revealed to its record, which `start` also creates. Gives its path, if it was written.
 * That takes the key, and a campaign with no fault, unless nothing is sealed yet. Call it under the campaign's lock.
 */
export async function keepRecord(folder: string, { start }: { start: boolean }): Promise<string | undefined> {
  const campaign = await campaignFrom(folder, readFolder(folder), { setsAside: true });
  const { files, replay, secrets } = campaign;
  const [key, old] = [secrets?.key, recordIn(files)];
  if (!key || (!old && !start)) return undefined;
  const isBlank = !old && !files.some(({ sealed }) => sealed);
  const record = replay.record ? updatedRecord(campaign, key) : isBlank ? firstRecord(key, files) : undefined;
  if (!record) return undefined;
  writeChanges(folder, new Map([[record.path, record.text]]));
  return record.path;
}
