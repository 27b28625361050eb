import { resolve } from 'node:path';
import { sealNamed } from '../engine/read/set-up.ts';
import type { Replay, ReplayOptions } from '../engine/replay.ts';
import { error, Fault, isError, type Diagnostic } from '../model/diagnostic.ts';
import { startOf } from '../model/node.ts';
import { isSealed, isUnreadableSetUp, MAIN_FILE, type SourceFile } from '../model/source-file.ts';
import { campaignIdOf, findCampaigns, MISNAMED } from '../node/find.ts';
import { readFolder, type Contents } from '../node/folder.ts';
import { shownPath } from '../node/paths.ts';
import { isPublicLog } from '../node/public-log.ts';
import type { ProgressListener } from '../node/site/site-file.ts';
import type { Secrets } from '../sealing/policy/load.ts';
import { inFileNameOrder } from '../source/paths.ts';
import { readSources, type Sources } from '../source/read.ts';
import { readLibrary, type Library } from '../stories/read/library.ts';
import { replayIn } from './rules.ts';

export interface ReplayedCampaign {
  readonly id: string;
  /** An absolute path. The paths below, and each diagnostic's `file`, are relative to it. */
  readonly folder: string;
  readonly files: readonly SourceFile[];
  /** The path of every file that is not read as text, such as pictures. */
  readonly assets: readonly string[];
  /** Those of the files and of replay. With no error among them, `replay` has a history. */
  readonly diagnostics: readonly Diagnostic[];
  readonly replay: Replay;
  /** Set where the set-up has `seal:`. */
  readonly secrets?: Secrets;
}

function noMainFile({ entries, assets }: Contents): Diagnostic {
  const paths = [...assets, ...entries.map(([path]) => path)];
  const misnamed = paths.find((path) => MISNAMED.test(path));
  const path = misnamed ?? entries[0]?.[0] ?? 'campaign.md';
  const hint = misnamed
    ? `Rename ${misnamed} to campaign.md.`
    : 'Add campaign.md with the set-up, or move these files into a campaign.';
  return error('unread-file', startOf(path), 'This folder has no campaign.md, so its files would go unread.', hint);
}

const unplayed = (diagnostics: readonly Diagnostic[]): Replay => ({ diagnostics, record: undefined });

async function replayFiles(folder: string, files: readonly SourceFile[], options: ReplayOptions): Promise<Replay> {
  try {
    return await replayIn(folder, files, options);
  } catch (thrown) {
    if (!(thrown instanceof Fault)) throw thrown;
    // `rules:` may well stand in a set-up file that could not be read.
    const isUnreadable = files.some(isUnreadableSetUp);
    return unplayed(thrown.diagnostics.filter(({ code }) => !isUnreadable || code !== 'missing-key'));
  }
}

/** Puts all of a campaign's faults in order. With an error among them, there is no history. */
export function judged(played: Replay, all: readonly Diagnostic[]): Pick<ReplayedCampaign, 'diagnostics' | 'replay'> {
  const diagnostics = inFileNameOrder(
    all.toSorted((a, b) => a.line - b.line),
    ({ file }) => file,
  );
  return {
    diagnostics,
    replay: diagnostics.some(isError) ? { ...played, ...unplayed(diagnostics) } : { ...played, diagnostics },
  };
}

export interface ReadOptions extends ReplayOptions {
  /** Set where a site is to be made. A `partial` one may stop at a sealed file that there is no key for. */
  readonly site?: 'whole' | 'partial' | undefined;
}

/** `finish` adds whatever else is to be checked. The code for sealing is loaded only for a campaign that uses it. */
async function read<Finished extends ReplayedCampaign>(
  folder: string,
  contents: Contents,
  options: ReadOptions,
  finish: (campaign: ReplayedCampaign) => Finished | Promise<Finished>,
): Promise<Finished> {
  async function play({ files, diagnostics }: Sources, how: ReplayOptions): Promise<Finished> {
    const hasMainFile = files.some(({ path }) => MAIN_FILE.test(path));
    const played = hasMainFile ? await replayFiles(folder, files, how) : unplayed([noMainFile(contents)]);
    return finish({
      id: campaignIdOf(folder),
      folder: resolve(folder),
      files,
      assets: contents.assets,
      ...judged(played, [...contents.diagnostics, ...diagnostics, ...played.diagnostics]),
    });
  }
  const sources = readSources(contents.entries);
  if (!sealNamed(sources.files) && !sources.files.some(isSealed)) return play(sources, options);
  return (await import('../sealing/policy/load.ts')).playSealed(resolve(folder), sources, options, play);
}

/** Reads and replays a campaign's contents, whether they come from its folder or from a commit. */
export const campaignFrom = (
  folder: string,
  contents: Contents,
  options: ReadOptions = {},
): Promise<ReplayedCampaign> => read(folder, contents, options, (campaign) => campaign);

/** A campaign on disk, whose stories and pictures have been checked too. */
export interface LoadedCampaign extends ReplayedCampaign {
  readonly library: Library;
}

export interface LoadOptions extends ReadOptions {
  readonly progress?: ProgressListener | undefined;
}

export function loadCampaign(folder: string, options: LoadOptions = {}): Promise<LoadedCampaign> {
  return read(folder, readFolder(folder), options, async (campaign) => {
    const library = await readLibrary(campaign, options.progress);
    return { ...campaign, library, ...judged(campaign.replay, [...campaign.diagnostics, ...library.diagnostics]) };
  });
}

/** Whether only the public's view may be printed: in CI, once anything is sealed. */
export const isHushed = ({ files }: ReplayedCampaign): boolean => isPublicLog() && files.some(({ sealed }) => sealed);

/** With one seal, a file or a link from either campaign would serve in the other. */
function sharedSeals(campaigns: readonly ReplayedCampaign[]): Diagnostic[] {
  const owners = new Map<string, string>();
  return campaigns.flatMap(({ id, folder, secrets }) => {
    if (!secrets) return [];
    const other = owners.get(secrets.seal.value);
    owners.set(secrets.seal.value, id);
    const hint = 'Remove this line from the newer campaign, and run "chronicle keys" to give it a seal of its own.';
    const fault = error(
      'given-twice',
      secrets.seal.at,
      `The campaigns ${other ?? ''} and ${id} have the same "seal".`,
      hint,
    );
    return other === undefined ? [] : fromHere(folder, [fault]);
  });
}

/** Diagnostics as they are printed, with `file` relative to the current folder. */
export const fromHere = (folder: string, diagnostics: readonly Diagnostic[]): Diagnostic[] =>
  diagnostics.map((each) => ({ ...each, file: shownPath(folder, each.file) }));

/** Every campaign under `dir`, and all their diagnostics, ready to print. */
export async function loadCampaigns(
  dir: string,
  options?: LoadOptions,
): Promise<{ campaigns: LoadedCampaign[]; diagnostics: Diagnostic[] }> {
  const found = findCampaigns(dir);
  const campaigns: LoadedCampaign[] = [];
  for (const folder of found.folders) campaigns.push(await loadCampaign(folder, options));
  const ofCampaigns = campaigns.flatMap(({ folder, diagnostics }) => fromHere(folder, diagnostics));
  return { campaigns, diagnostics: [...found.diagnostics, ...ofCampaigns, ...sharedSeals(campaigns)] };
}
