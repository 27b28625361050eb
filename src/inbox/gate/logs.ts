import { ordersIn } from '../../engine/progress.ts';
import { groupBy } from '../../model/groups.ts';
import { byId } from '../../model/id.ts';
import { lookUp } from '../../model/name-match.ts';
import {
  entriesOf,
  hasKey,
  itemsOf,
  valueUnder,
  writtenOf,
  type Location,
  type Node,
  type Written,
} from '../../model/node.ts';
import { lastAhead, type Draft, type Trial } from './draft.ts';
import { definitionOf, playOf, roundAt, type Replayed } from './head.ts';
import type { Intake } from './intake.ts';
import { openQuestions } from './questions.ts';

/** The note under which a file keeps the entries that were taken out of its log. */
const WITHDRAWN = 'x-withdrawn';

const timed = (entry: Node, when: 'start' | undefined): Written =>
  entry.kind === 'map'
    ? byId<Written | undefined>([
        ...entry.entries.filter(({ id }) => id !== 'when').map(({ key, value }) => [key, writtenOf(value)] as const),
        ['when', when],
      ])
    : writtenOf(entry);

export const timedLog = (log: Node, when: 'start' | undefined): Written =>
  byId(entriesOf(log).map(({ key, value }) => [key, itemsOf(value).map((entry) => timed(entry, when))]));

/** A player who has seen the round's marches cannot muster ahead of them. Such a log counts in its turn. */
export function admitLog({ head, definition, letter, sender, keys, round }: Intake): void {
  const [log, written] = [valueUnder(letter.data, 'log'), roundAt(head, round)];
  if (!log || !written || sender.isOrganiser || !definition.rules.takesUnlistedGames) return;
  if (ordersIn(written).some(({ input }) => input.settled)) keys['log'] = timedLog(log, undefined);
}

/** Whether the round's logs have yet to count: they come after any orders, and after the games that rules call for. */
export const logsWait = (head: Replayed): boolean =>
  !definitionOf(head).rules.takesUnlistedGames || openQuestions(head).some(({ slot }) => slot.kind === 'orders');

interface Logged {
  readonly path: string;
  /** Its faction, as typed. */
  readonly key: string;
  readonly node: Node;
  readonly beside: readonly Node[];
}

/** The entry that a fault lies in, if it is one that the gate has taken and that has yet to count. */
function waitingEntryAt(draft: Draft, fault: Location): Logged | undefined {
  const path = fault.file;
  if (!playOf(draft.head).last.round.files.some(({ source }) => source.path === path)) return undefined;
  const log = lastAhead(entriesOf(draft.valueAround(fault, 'log')), fault);
  const beside = itemsOf(log?.value);
  const node = lastAhead(beside, fault);
  return log && node?.kind === 'map' && !hasKey(node, 'when') ? { path, key: log.key, node, beside } : undefined;
}

function takeOutEntries(draft: Draft, { path, key, beside }: Logged, faulty: readonly Node[]): void {
  const earlier = itemsOf(valueUnder(draft.fileAt(path)?.data, WITHDRAWN));
  draft.setKey(path, [WITHDRAWN], [...earlier, ...beside.filter((node) => faulty.includes(node))].map(writtenOf));
  draft.setKey(path, ['log', key], beside.filter((node) => !faulty.includes(node)).map(writtenOf));
  draft.withdrawnLogs.add(lookUp(definitionOf(draft.head).names.faction, key) ?? key);
}

/**
 * Takes out the waiting entries that the round has made impossible, if all the faults of a trial lie in those.
 * Otherwise one faction's bookkeeping could block another's orders or result. Gives the trial of what is left.
 */
export function withoutImpossibleLogs(draft: Draft, trial: Trial): Trial {
  const faulty = trial.errors.flatMap((fault) => waitingEntryAt(draft, fault) ?? []);
  if (faulty.length === 0 || faulty.length < trial.errors.length || !logsWait(draft.head)) return trial;
  const nodes = faulty.map(({ node }) => node);
  for (const [first] of groupBy(faulty, ({ path, key }) => `${path} ${key}`).values())
    if (first) takeOutEntries(draft, first, nodes);
  return withoutImpossibleLogs(draft, draft.trial());
}
