import { existsSync, readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Fault } from '../model/diagnostic.ts';
import { unlessEmpty } from '../model/groups.ts';
import { UsageError } from '../model/usage-error.ts';
import { campaignIdOf } from '../node/find.ts';
import { shownPath } from '../node/paths.ts';
import { isPublicLog } from '../node/public-log.ts';
import { takeInto, type TakenLetter } from '../node/take.ts';
import { printFaults } from './output/print-faults.ts';
import { oneLine } from './output/terminal.ts';

interface Options {
  readonly in: string;
  readonly from?: string;
  readonly accept?: boolean;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

const filesOf = ({ folder = '', changes }: TakenLetter): string[] =>
  [...changes.keys()].map((path) => shownPath(folder, path));

function asJson(receipt: TakenLetter): object {
  const { outcome, reason, details, link, folder = '' } = receipt;
  const more = { details: unlessEmpty(details), link: link && `${campaignIdOf(folder)}/${link}` };
  return { outcome, reason, files: filesOf(receipt), ...more };
}

function describe(receipt: TakenLetter, index: number, { from, dryRun }: Options): string[] {
  const { outcome, reason, details, privately, changes, folder = '' } = receipt;
  const isOrganiser = from === undefined && !isPublicLog();
  const verb = (text: string | null) =>
    text === null ? (dryRun ? 'Would delete' : 'Deleted') : dryRun ? 'Would write' : 'Wrote';
  const files = Array.from(changes, ([path, text]) => `${verb(text)} ${shownPath(folder, path)}.`);
  const advice = outcome === 'held' && isOrganiser ? ['To take it all the same, give it again with --accept.'] : [];
  const lines = [...details, ...(isOrganiser ? privately : []), ...files, ...advice];
  return [`Letter ${index + 1}, ${outcome}: ${reason}`, ...lines.map((line) => `  ${line}`)];
}

async function take(files: readonly string[], options: Options): Promise<TakenLetter[]> {
  const missing = files.find((file) => !existsSync(file));
  if (missing !== undefined) throw new UsageError(`There is no file "${missing}". To paste letters, give none.`);
  if (files.length === 0 && process.stdin.isTTY)
    console.error('Paste the letters, then press Ctrl+D on a line of its own.');
  const texts = files.length > 0 ? files.map((file) => readFileSync(file)) : [await buffer(process.stdin)];
  const { from: login, accept: isAccepted, dryRun } = options;
  const receipts = await takeInto(options.in, texts, { login, isAccepted, dryRun });
  if (receipts.length === 0)
    console.error(
      'error: There is no letter here. One starts with ---, and then a line such as "# campaigns/karth/rounds/3/orders-orks.md".',
    );
  return receipts;
}

export async function run(files: readonly string[], options: Options): Promise<number> {
  if (options.from?.trim() === '') throw new UsageError('Give --from a GitHub login, or leave it out.');
  const receipts = await take(files, options).catch((thrown: unknown) => {
    if (!(thrown instanceof Fault)) throw thrown;
    printFaults(thrown.diagnostics);
    console.error('No letter was judged.');
    return [];
  });
  if (options.json) console.log(JSON.stringify({ letters: receipts.map(asJson) }, undefined, 2));
  else
    for (const line of receipts.flatMap((receipt, index) => describe(receipt, index, options)))
      console.log(oneLine(line));
  return receipts.length > 0 && receipts.every(({ outcome }) => outcome === 'taken' || outcome === 'repeat') ? 0 : 1;
}
