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

/** Each is a name, and then any GitHub logins of its players: `Owls @ana @bo`. */
export function factionsNamed(typed: readonly string[]): Pick<CampaignPlan, 'factions' | 'logins'> {
  const lines = typed.map((line) => line.trim()).filter(Boolean);
  const parted = lines.map((line) => line.split(/\s+@(?=[\w-]+(?:\s+@[\w-]+)*$)/));
  const logins = parted.map(([name = '', ...own]) => [name, own] as const);
  const names = logins.map(([name]) => name);
  if (names.length === 0 || names.length > LIMITS.factions)
    throw new UsageError(`Give from 1 to ${LIMITS.factions} factions.`);
  const twin = names.find((name, index) => names.findIndex((other) => toId(other) === toId(name)) < index);
  if (twin !== undefined) throw new UsageError(`The faction "${twin}" is given twice.`);
  return { factions: names, logins: new Map(logins) };
}

/** The number of rounds that was typed, if any was. */
export function roundsFor({ starter }: Pick<CampaignPlan, 'starter'>, typed: string): number | undefined {
  if (typed.trim() === '') return undefined;
  if (starter.rounds === 'fixed')
    throw new UsageError('This kind of campaign takes no number of rounds: its games decide.');
  const rounds = Number(typed);
  if (Number.isInteger(rounds) && rounds >= 1 && rounds <= LIMITS.rounds) return rounds;
  throw new UsageError(`Give from 1 to ${LIMITS.rounds} rounds.`);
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
