import { recordOf } from '../engine/history-for.ts';
import type { Replay, ReplayOptions } from '../engine/replay.ts';
import { error, Fault, isError, type Diagnostic } from '../model/diagnostic.ts';
import { startOf } from '../model/node.ts';
import { isUnreadableSetUp, MAIN_FILE, MISNAMED_MAIN_FILE, type SourceFile } from '../model/source-file.ts';
import { inFileNameOrder } from '../source/paths.ts';
import type { Sources } from '../source/read.ts';
import { checkStories, NO_STORIES, type CheckedStories } from '../stories/read/check.ts';
import { unlinkedFiles } from '../stories/read/unlinked.ts';
import type { Host, LoadedRules } from './host.ts';
import { loadRules } from './rules.ts';

export interface Checked extends Pick<LoadedRules, 'browserModule'> {
  readonly files: readonly SourceFile[];
  /** The path of every file that is not read as text, such as pictures. */
  readonly assets: readonly string[];
  /** With no error among them, `replay` has a record. Each `file` is within the campaign's folder. */
  readonly diagnostics: readonly Diagnostic[];
  readonly replay: Replay;
  readonly stories: CheckedStories;
}

function noMainFile(paths: readonly string[]): Diagnostic {
  const misnamed = paths.find((path) => MISNAMED_MAIN_FILE.test(path));
  const hint = misnamed
    ? `Rename ${misnamed} to campaign.md.`
    : 'Add campaign.md with the set-up, or move these files into a campaign.';
  const at = startOf(misnamed ?? paths[0] ?? 'campaign.md');
  return error('unread-file', at, 'This folder has no campaign.md, so its files would go unread.', hint);
}

const unplayed = (diagnostics: readonly Diagnostic[]) => ({ replay: { diagnostics, record: undefined } });

export interface CheckOptions extends ReplayOptions {
  /** Gives the way to replay, where that is more than the rule set's own. */
  readonly replayBy?: (rules: LoadedRules) => LoadedRules['replay'];
}

async function play(files: readonly SourceFile[], assets: readonly string[], host: Host, options: CheckOptions) {
  const paths = files.map(({ path }) => path);
  if (!paths.some((path) => MAIN_FILE.test(path))) return unplayed([noMainFile([...paths, ...assets])]);
  try {
    const rules = await loadRules(files, host);
    return { replay: (options.replayBy?.(rules) ?? rules.replay)(files, options), browserModule: rules.browserModule };
  } catch (thrown) {
    if (!(thrown instanceof Fault)) throw thrown;
    // `rules:` may well stand in a set-up file that could not be read.
    const isUnreadable = files.some(isUnreadableSetUp);
    return unplayed(thrown.diagnostics.filter(({ code }) => !isUnreadable || code !== 'missing-key'));
  }
}

async function checkWords({ replay }: Pick<Checked, 'replay'>): Promise<Diagnostic[]> {
  const definition = replay.record && recordOf(replay).last.definition;
  if (!definition?.about.words.length) return [];
  const { checkOwnWords } = await import('../words/check.ts');
  return checkOwnWords(definition.about.words, definition.rules.words);
}

/** The campaign with these faults, put in order. With an error among them, it has no record. */
export function withFaults<Some extends Pick<Checked, 'replay'>>(campaign: Some, faults: readonly Diagnostic[]) {
  const byLine = faults.toSorted((a, b) => a.line - b.line);
  const diagnostics = inFileNameOrder(byLine, ({ file }) => file);
  const record = diagnostics.some(isError) ? undefined : campaign.replay.record;
  return { ...campaign, diagnostics, replay: { ...campaign.replay, diagnostics, record } };
}

/** Replays files that have been read and unsealed, then checks their stories. */
export async function check(
  { files, diagnostics }: Sources,
  assets: readonly string[],
  host: Host,
  options: CheckOptions,
): Promise<Checked> {
  const played = await play(files, assets, host, options);
  const campaign = withFaults({ ...played, files, assets }, [...diagnostics, ...played.replay.diagnostics]);
  const stories = host.stories ? await checkStories(campaign, host.stories) : NO_STORIES;
  return withFaults({ ...campaign, stories }, [
    ...campaign.diagnostics,
    ...stories.diagnostics,
    ...(host.stories ? unlinkedFiles(campaign, stories.byFile.values()) : []),
    ...(await checkWords(campaign)),
  ]);
}
