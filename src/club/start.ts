// Starting a campaign, for `chronicle init` and the Start page alike.
import { loadCampaign, type LoadedCampaign } from '../campaign/load.ts';
import { campaignFiles, FORCES_FILE, type CampaignPlan } from '../campaign/new-campaign.ts';
import { isError } from '../model/diagnostic.ts';
import { toId } from '../model/id.ts';
import { LIMITS } from '../model/limits.ts';
import type { Random } from '../model/random.ts';
import { UsageError } from '../model/usage-error.ts';
import { bytesOf, senderOf, type OrganisersKey } from '../sealing/keys.ts';
import { markOf } from '../sealing/revealed/marks.ts';
import { firstRecord } from '../sealing/revealed/update.ts';
import { sealFile } from '../sealing/sealed-file.ts';
import { filesInMemory } from '../source/files.ts';

const LONGEST_FOLDER = 60;

/** The name of a campaign's folder, and of its pages. */
export function idForTitle(title: string): string {
  const id = toId([...title].slice(0, LONGEST_FOLDER).join(''));
  if (id === '') throw new UsageError(`The title "${title}" has no letter or digit to name a folder by.`);
  return id;
}

export function factionsNamed(typed: readonly string[]): string[] {
  const names = typed.map((name) => name.trim()).filter(Boolean);
  if (names.length === 0 || names.length > LIMITS.factions)
    throw new UsageError(`Give from 1 to ${LIMITS.factions} factions.`);
  const twin = names.find((name, index) => names.findIndex((other) => toId(other) === toId(name)) < index);
  if (twin !== undefined) throw new UsageError(`The faction "${twin}" is given twice.`);
  return names;
}

/** Numbers that nobody without the key can work out, even from those before them. */
function randomFrom({ identity, seal }: OrganisersKey): Random {
  let drawn = 0;
  return (below) => parseInt(markOf(identity, 'start', seal, drawn++), 16) % below;
}

/** A new campaign's files, by their paths in its folder. With a key, it is sealed. */
export function startingFiles(plan: CampaignPlan, key: OrganisersKey | undefined): Map<string, string> {
  const files = campaignFiles({ ...plan, more: { ...plan.more, seal: key?.seal } }, key && randomFrom(key));
  const record = key && firstRecord(key);
  return record ? files.set(record.path, record.text) : files;
}

/** The same files as they may be published. This comes last, since they can no longer be replayed without the key. */
export async function withSecretsSealed(files: ReadonlyMap<string, string>, key: OrganisersKey | undefined) {
  const [sealed, forces] = [new Map(files), files.get(FORCES_FILE)];
  if (key && forces) sealed.set(FORCES_FILE, await sealFile(await senderOf(key, 'organiser', 1), 0, bytesOf(forces)));
  return sealed;
}

/** Replays a new campaign, and refuses one that has a fault. */
export async function playable(files: ReadonlyMap<string, string>): Promise<LoadedCampaign> {
  const campaign = await loadCampaign(filesInMemory(files), {}, { viewers: ['public'] });
  const causes = new Set(campaign.diagnostics.filter(isError).map(({ message }) => message));
  if (causes.size > 0) throw new UsageError(`That campaign could not be played. ${[...causes].join(' ')}`);
  return campaign;
}
