import { outlineOf } from '../../engine/history-for.ts';
import type { Diagnostic } from '../../model/diagnostic.ts';
import { resultsBeforeOrders } from './early-results.ts';
import * as notices from './notices.ts';
import type { Secrets } from './open.ts';
import type { SetAside } from './set-aside.ts';

/** Set where a site is to be made. A `partial` one may stop at a sealed file that there is no key for. */
export type SiteWanted = 'whole' | 'partial' | undefined;

const UNSEAL_FIRST = 'The file is sealed: run "chronicle unseal" on it to edit it, then "chronicle seal".';

const identityOf = ({ file, line, column, code, message, hint }: Diagnostic): string =>
  JSON.stringify([file, line, column, code, message, hint]);

/** The file on disk does not hold the line at fault, so the fault brings it along, and says how to reach it. */
function withOwnLines(diagnostics: readonly Diagnostic[], { texts }: Secrets): Diagnostic[] {
  return diagnostics.map((fault) => {
    const lineText = texts.get(fault.file)?.split('\n')[fault.line - 1];
    return lineText === undefined ? fault : { ...fault, lineText, hint: `${fault.hint} ${UNSEAL_FIRST}` };
  });
}

/**
 * A sealed campaign's faults, as they may be shown. For a public log, give those `foundWithoutKey`: any other is
 * redacted, unless the rules hide only orders and it lies outside the sealed files.
 */
export function faultsToTell(
  { diagnostics, replay }: notices.ReplayedSources,
  secrets: Secrets,
  foundWithoutKey: readonly Diagnostic[] | undefined,
): Diagnostic[] {
  if (!foundWithoutKey) return withOwnLines(diagnostics, secrets);
  const known = new Set([...secrets.refusals, ...foundWithoutKey].map(identityOf));
  const isPublic = (fault: Diagnostic) =>
    known.has(identityOf(fault)) || (replay.hidesOnlyOrders && !secrets.texts.has(fault.file));
  const told = diagnostics.map((fault) => (isPublic(fault) ? fault : notices.redacted(fault)));
  return [...new Map(told.map((fault) => [identityOf(fault), fault])).values()];
}

function withoutKey(campaign: notices.ReplayedSources, { seal, isKeyWrong }: Secrets, site: SiteWanted) {
  const { files, replay } = campaign;
  const first = files.find(({ sealed }) => sealed);
  const isOver = replay.record !== undefined && outlineOf(replay).isFinished;
  // Until a campaign is over, its site has briefings.
  const isNeeded = first !== undefined || (site === 'whole' && !isOver);
  if (isNeeded && isKeyWrong) return [notices.wrongKey(seal.at)];
  if (isNeeded && site === 'whole') return [notices.missingKey(seal.at)];
  if (!first) return [];
  // A site leaves an early result out by itself.
  return [notices.notReplayed(first.path), ...(site ? [] : resultsBeforeOrders(campaign))];
}

/** What sealing adds to a campaign's faults: a missing key, answers set aside, and files to seal or unseal. */
export const noticesOn = (
  campaign: notices.ReplayedSources,
  secrets: Secrets,
  setAside: readonly SetAside[],
  site: SiteWanted,
): Diagnostic[] => [
  ...(secrets.key ? [] : withoutKey(campaign, secrets, site)),
  ...setAside.map(({ file }) => notices.countsAsUnanswered(file.path)),
  ...notices.adviceOn(campaign, secrets.seal.at),
];
