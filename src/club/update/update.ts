// Works out what moves a club to this release, for `chronicle update` and the Start page alike. It writes nothing.
import type { Host } from '../../campaign/host.ts';
import type { LoadedCampaign } from '../../campaign/load.ts';
import { historyFor } from '../../engine/history-for.ts';
import { stateOf } from '../../engine/state.ts';
import type { Diagnostic } from '../../model/diagnostic.ts';
import { MAIN_FILE } from '../../model/source-file.ts';
import { UsageError } from '../../model/usage-error.ts';
import type { FileContent } from '../../source/decode.ts';
import { isIgnored } from '../../source/paths.ts';
import { campaignFoldersIn, inFolder, type Club, type ClubChanges, type ClubFiles } from '../club.ts';
import { PACKAGE, pinIn, readJson, RELEASE, type PackageFile } from '../package-file.ts';
import { migrateCampaign, type MigratedCampaign, type UpdateContext } from './campaign.ts';
import { repositoryChanges } from './repository.ts';
import { changedResults } from './results.ts';

/** Each `folder` is from the top of the repository, with its slash. */
interface UpdateHost {
  /** An ISO time. */
  readonly now: string;
  /** A repository of this release that has no campaign. */
  blankClub(): Promise<ClubFiles>;
  hostFor(folder: string): Host;
  /** The public state as the club's present release gives it, if that can be had. */
  formerState(folder: string): Promise<unknown>;
}

export interface CampaignUpdate {
  readonly folder: string;
  readonly loaded: LoadedCampaign;
  readonly notes: readonly string[];
  /** A line for each result that would change. Absent where there was nothing to compare with. */
  readonly results: readonly string[] | undefined;
}

export interface Update {
  /** Empty where the club is up to date, or has a fault. */
  readonly changes: ClubChanges;
  readonly campaigns: readonly CampaignUpdate[];
  /** Of the files outside the campaigns. */
  readonly notes: readonly string[];
  /** What the organiser must mend first. Each `file` is from the top of the repository. */
  readonly faults: readonly Diagnostic[];
}

/** The set-up says what is still to migrate, so it is written after the rounds. Files are deleted once they are copied. */
function changesBetween(before: ClubFiles, after: ClubFiles): Map<string, FileContent | null> {
  const written = [...after].filter(([path, content]) => before.get(path) !== content);
  const deleted = [...before.keys()].filter((path) => !after.has(path));
  const rankOf = (path: string) => (MAIN_FILE.test(path) ? 2 : path.includes('/') ? 0 : 1);
  return new Map<string, FileContent | null>([
    ...written.sort(([a], [b]) => rankOf(a) - rankOf(b)),
    ...deleted.map((path) => [path, null] as const),
  ]);
}

async function resultsChangedIn({ loaded, renamed }: MigratedCampaign, folder: string, host: UpdateHost) {
  const before = loaded.replay.record && (await host.formerState(folder));
  if (!before) return undefined;
  const after: unknown = JSON.parse(JSON.stringify(stateOf(historyFor(loaded.replay, 'public'))));
  return changedResults(before, after, renamed);
}

async function updateOf(club: Club, folder: string, host: UpdateHost, occasion: UpdateContext) {
  const paths = club.paths.filter((path) => path.startsWith(folder) && !isIgnored(path));
  const read = paths.map(async (path) => [path.slice(folder.length), await club.read(path)] as const);
  const files = new Map(await Promise.all(read));
  const migrated = await migrateCampaign(files, host.hostFor(folder), occasion);
  const faults = migrated.faults.map((fault) => ({ ...fault, file: folder + fault.file }));
  return { folder, migrated, faults, changes: inFolder(folder, changesBetween(files, migrated.files)) };
}

async function packageFileOf(club: Club): Promise<PackageFile | undefined> {
  if (!club.paths.includes('package.json')) return undefined;
  const file: PackageFile = readJson('package.json', await club.read('package.json'));
  if (file.name === PACKAGE) throw new UsageError(`This is ${PACKAGE} itself. Give the folder of a club.`);
  const release = file.chronicle?.release ?? '';
  if (release.localeCompare(RELEASE, 'en', { numeric: true }) > 0)
    throw new UsageError(`The club is at version ${release}, which is later than this one, ${RELEASE}.`);
  return file;
}

export async function planUpdate(club: Club, host: UpdateHost): Promise<Update> {
  const folders = campaignFoldersIn(club.paths);
  if (folders.length === 0) throw new UsageError('There is no campaign there to update.');
  const old = await packageFileOf(club);
  const occasion = { isFromFirstRelease: !old?.chronicle?.release, now: host.now };
  const updates = [];
  for (const folder of folders) updates.push(await updateOf(club, folder, host, occasion));
  const faults = updates.flatMap((each) => each.faults);
  if (faults.length > 0) return { changes: new Map(), campaigns: [], notes: [], faults };

  const notes: string[] = [];
  const standsAlone = folders.includes('') && pinIn(old ?? {}) === undefined;
  const ofRepository = standsAlone ? [] : await repositoryChanges(club, old, await host.blankClub(), notes);
  const changes = new Map([...updates.flatMap((each) => [...each.changes]), ...ofRepository]);
  const campaigns: CampaignUpdate[] = [];
  for (const { folder, migrated } of updates) {
    const results = changes.size > 0 ? await resultsChangedIn(migrated, folder, host) : [];
    campaigns.push({ folder, loaded: migrated.loaded, notes: migrated.notes, results });
  }
  return { changes, campaigns, notes, faults };
}
