import { judged, type ReplayedCampaign, type ReadOptions } from '../../campaign/load.ts';
import { outlineOf } from '../../engine/history-for.ts';
import { sealNamed } from '../../engine/read/set-up.ts';
import type { ReplayOptions } from '../../engine/replay.ts';
import type { Diagnostic } from '../../model/diagnostic.ts';
import type { Located } from '../../model/node.ts';
import { isUnreadableSetUp } from '../../model/source-file.ts';
import { findKey } from '../../node/keys/key-file.ts';
import { isPublicLog } from '../../node/public-log.ts';
import type { Sources } from '../../source/read.ts';
import { SEAL, type OrganisersKey } from '../keys.ts';
import * as notices from './notices.ts';
import { opened, shut, type Opened } from './open.ts';
import { withoutFaultyAnswers, type SetAside } from './set-aside.ts';

/** What a campaign that has `seal:` comes with. */
export interface Secrets {
  readonly seal: Located<string>;
  readonly key: OrganisersKey | undefined;
  /** What each sealed file holds, by path. */
  readonly texts: ReadonlyMap<string, string>;
  readonly setAside: readonly SetAside[];
}

type Play<Played> = (sources: Sources, options: ReplayOptions) => Promise<Played>;

const withDiagnostics = <Played extends ReplayedCampaign>(campaign: Played, all: readonly Diagnostic[]): Played => ({
  ...campaign,
  ...judged(campaign.replay, all),
});

const sameness = ({ file, line, column, code, message, hint }: Diagnostic): string =>
  JSON.stringify([file, line, column, code, message, hint]);

/** A fault can be told in public if it is found without the key too, or if only orders are ever hidden and it lies elsewhere. */
async function forThePublic(campaign: ReplayedCampaign, sources: Opened, keyless: () => Promise<ReplayedCampaign>) {
  const { diagnostics, replay } = campaign;
  if (diagnostics.length === 0 || sources.texts.size === 0) return diagnostics;
  const known = new Set([...sources.refusals, ...(await keyless()).diagnostics].map(sameness));
  const isPublic = (fault: Diagnostic) =>
    known.has(sameness(fault)) || (replay.hidesOnlyOrders && !sources.texts.has(fault.file));
  const told = diagnostics.map((fault) => (isPublic(fault) ? fault : notices.redacted(fault)));
  return [...new Map(told.map((fault) => [sameness(fault), fault])).values()];
}

const UNSEAL_FIRST = 'The file is sealed: run "chronicle unseal" on it to edit it, then "chronicle seal".';

/** The file on disk does not hold the line at fault, so the fault brings it along, and says how to reach it. */
function withOwnLines(diagnostics: readonly Diagnostic[], texts: Opened['texts']): Diagnostic[] {
  const lines = new Map(Array.from(texts, ([path, text]) => [path, text.split('\n')]));
  return diagnostics.map((fault) => {
    const lineText = lines.get(fault.file)?.[fault.line - 1];
    return lineText === undefined ? fault : { ...fault, lineText, hint: `${fault.hint} ${UNSEAL_FIRST}` };
  });
}

function keyNotices(
  campaign: ReplayedCampaign,
  seal: Located<string>,
  isWrong: boolean,
  { site }: ReadOptions,
): Diagnostic[] {
  const first = campaign.files.find(({ sealed }) => sealed);
  const isOver = campaign.replay.record !== undefined && outlineOf(campaign.replay).isFinished;
  // Until a campaign is over, its site has briefings.
  const isNeeded = first !== undefined || (site === 'whole' && !isOver);
  if (isNeeded && isWrong) return [notices.wrongKey(seal.at)];
  if (isNeeded && site === 'whole') return [notices.missingKey(seal.at)];
  return first ? [notices.notReplayed(first.path)] : [];
}

/** Plays a campaign that has `seal:` or sealed files, with its key if that is at hand. */
export async function playSealed<Played extends ReplayedCampaign>(
  folder: string,
  read: Sources,
  options: ReadOptions,
  play: Play<Played>,
): Promise<Played> {
  const [closed, seal] = [shut(read), sealNamed(read.files)];
  if (!seal || !SEAL.test(seal.value)) {
    // `seal:` may stand in a set-up file that could not be read, which is fault enough.
    const isUnreadable = read.files.some(isUnreadableSetUp);
    const unexplained = isUnreadable ? [] : closed.envelopes.slice(0, 1).map(({ path }) => notices.missingSeal(path));
    const faults = seal ? [{ ...notices.badSeal(seal.at), lineText: '' }] : unexplained;
    return play({ ...closed, diagnostics: [...closed.diagnostics, ...faults] }, options);
  }

  const key = await findKey(folder, seal.value);
  if (typeof key === 'string') {
    const campaign = await play(closed, options);
    const more = [...keyNotices(campaign, seal, key === 'wrong', options), ...notices.adviceOn(campaign, seal.at)];
    const secrets = { seal, key: undefined, texts: new Map(), setAside: [] };
    return withDiagnostics({ ...campaign, secrets }, [...campaign.diagnostics, ...more]);
  }

  const sources = await opened(closed, key);
  const playOpened = (some: Sources) => play(some, options.site ? { ...options, viewers: 'all' } : options);
  const whole = await playOpened(sources);
  const { campaign, setAside } = options.site
    ? await withoutFaultyAnswers(whole, sources, playOpened)
    : { campaign: whole, setAside: [] };
  const faults = isPublicLog()
    ? await forThePublic(campaign, sources, () => play(closed, {}))
    : withOwnLines(campaign.diagnostics, sources.texts);
  return withDiagnostics({ ...campaign, secrets: { seal, key, texts: sources.texts, setAside } }, [
    ...faults,
    ...setAside.map(({ file }) => notices.countsAsUnanswered(file.path)),
    ...notices.adviceOn(campaign, seal.at),
  ]);
}
