import type { Host } from '../../campaign/host.ts';
import type { LoadedCampaign } from '../../campaign/load.ts';
import { error, isError, type Diagnostic } from '../../model/diagnostic.ts';
import { recordIn } from '../../sealing/revealed/record.ts';
import { firstRecord, updatedRecord } from '../../sealing/revealed/update.ts';
import type { FileContent } from '../../source/decode.ts';
import { Migrating } from './migrating.ts';
import { CODE, missingImports } from './own-rules.ts';
import { addJoins, closeLastRound, keepOrderOfGames, markRematches } from './rounds.ts';
import { setAsideUnread, stripLocations } from './stray-files.ts';
import { renameTracks } from './track-names.ts';

export interface MigratedCampaign {
  readonly files: ReadonlyMap<string, FileContent>;
  readonly loaded: LoadedCampaign;
  readonly notes: readonly string[];
  /** The new id of each track that had to be renamed. */
  readonly renamed: ReadonlyMap<string, string>;
  /** What no migration mends. */
  readonly faults: readonly Diagnostic[];
}

export interface UpdateContext {
  /** Whether the files were written for version 0.1.0. */
  readonly isFromFirstRelease: boolean;
  /** An ISO time. */
  readonly now: string;
}

function keyFaults({ secrets, files }: LoadedCampaign): Diagnostic[] {
  if (!secrets || secrets.key || !files.some(({ sealed }) => sealed)) return [];
  const [code, message] = secrets.isKeyWrong
    ? (['wrong-key', "The key that was given is not this campaign's."] as const)
    : (['no-key', "This campaign has sealed files, so updating it needs the organiser's key."] as const);
  const hint = 'Give the key: on the Start page as a file, and to a command in .chronicle-key or CHRONICLE_KEY.';
  return [{ ...error(code, secrets.seal.at, message, hint), lineText: '' }];
}

/** Each migration checks if it is needed, so any may run twice. Those that need a sound campaign come last. */
async function leaveFirstRelease(campaign: Migrating, now: string): Promise<Map<string, string>> {
  await setAsideUnread(campaign);
  stripLocations(campaign);
  const renamed = await renameTracks(campaign);
  await markRematches(campaign);
  await addJoins(campaign);
  await closeLastRound(campaign);
  await keepOrderOfGames(campaign, now);
  return renamed;
}

async function startRecord(campaign: Migrating): Promise<void> {
  const loaded = await campaign.load({ setsAside: true });
  const key = loaded.secrets?.key;
  if (!key || !loaded.replay.record || recordIn(loaded.files)) return;
  const { path, text } = updatedRecord(loaded, key) ?? firstRecord(key, loaded.files);
  campaign.write(path, text);
  campaign.notes.push(`${path} records which sealed files have been revealed, so that none is ever taken back.`);
}

/** A host that runs no club's code cannot replay a club's own rules, which is no fault of theirs. */
function faultsLeft(campaign: Migrating, loaded: LoadedCampaign): Diagnostic[] {
  for (const { code, file } of loaded.diagnostics)
    if (code === 'set-aside') campaign.notes.push(`The sealed file ${file} has a fault, so it does not count.`);
  const errors = loaded.diagnostics.filter(isError);
  const hasCode = [...campaign.files.keys()].some((path) => CODE.test(path));
  if (campaign.host.loadOwnRules || !hasCode || !errors.some(({ code }) => code === 'unknown-rules')) return errors;
  campaign.notes.push(
    'Its rules are the club\'s own code, which this page never runs, so it has not been replayed. "chronicle update" does that.',
  );
  return errors.filter(({ code }) => code !== 'unknown-rules');
}

export async function migrateCampaign(
  files: ReadonlyMap<string, FileContent>,
  host: Host,
  { isFromFirstRelease, now }: UpdateContext,
): Promise<MigratedCampaign> {
  const campaign = new Migrating(files, host);
  const obstacles = [...keyFaults(await campaign.load()), ...(await missingImports(files))];
  const canGoOn = obstacles.length === 0;
  const renamed = canGoOn && isFromFirstRelease ? await leaveFirstRelease(campaign, now) : new Map<string, string>();
  if (canGoOn) await startRecord(campaign);
  const loaded = await campaign.load({ setsAside: true });
  const faults = canGoOn ? faultsLeft(campaign, loaded) : obstacles;
  return { files: campaign.files, loaded, notes: campaign.notes, renamed, faults };
}
