import { resolve } from 'node:path';
import type { Request } from '../import/request.ts';
import { Fault } from '../model/diagnostic.ts';
import { toTheSecond } from '../model/moments.ts';
import { UsageError } from '../model/usage-error.ts';
import { findCampaign } from '../node/find.ts';
import { importFile, type Driver } from '../node/import/import-file.ts';
import { withCampaignsLocked } from '../node/lock.ts';
import { relativePath, shownPath } from '../node/paths.ts';
import { createFiles } from '../node/write-files.ts';
import { isInReadFolder, MARKDOWN } from '../source/paths.ts';
import { messagesFor } from '../words/catalogue.ts';
import { voiceOf } from '../words/voice.ts';
import { printFaults } from './output/print-faults.ts';
import { isInteractive, oneLine } from './output/terminal.ts';

type Flags = Omit<Request, 'canAsk' | 'sent' | 'pictures'>;

const LONGEST_NOTE = 600;

const voice = voiceOf('en', messagesFor('en'), () => undefined);

/** Every question of an import is a pick. */
const askInTerminal: Driver = async (steps) => {
  let step = steps.next('');
  while (!step.done) {
    const { select } = await import('@clack/prompts');
    const { label, among = [] } = { among: undefined, ...step.value };
    const options = among.map(({ value, label }) => ({ value, label: oneLine(voice.text(label)) }));
    const reply = await select({ message: oneLine(voice.text(label), LONGEST_NOTE), options });
    if (typeof reply === 'symbol') throw new UsageError('Cancelled. Nothing was written.');
    step = steps.next(reply);
  }
  return step.value;
};

async function importInto(folder: string, file: string, flags: Flags): Promise<void> {
  const canAsk = isInteractive();
  const sent = toTheSecond(new Date().toISOString());
  const { files, notes } = await importFile(file, folder, { ...flags, canAsk, sent }, askInTerminal);
  if (files.size > 0) createFiles(folder, files);
  for (const path of files.keys()) console.log(oneLine(`Wrote ${shownPath(folder, path)}.`));
  for (const note of notes) console.log(oneLine(voice.text(note), LONGEST_NOTE));
  if (files.size === 0) console.log('There is nothing to add.');
  const within = relativePath(folder, resolve(file));
  if (isInReadFolder(within) || (MARKDOWN.test(within) && !within.startsWith('../')))
    console.log(oneLine(`Now delete ${file}, or move it out of the campaign.`));
}

export async function run(file: string, dir: string, flags: Flags): Promise<number> {
  if (flags.round === 0) throw new UsageError('Rounds start at 1.');
  const folder = findCampaign(dir);
  try {
    await withCampaignsLocked([folder], () => importInto(folder, file, flags));
    return 0;
  } catch (thrown) {
    if (!(thrown instanceof Fault)) throw thrown;
    // A ZIP file has no lines to show.
    printFaults(
      thrown.diagnostics.map((fault) =>
        /\.(xls.?|ods|numbers|rosz)$/i.test(fault.file) ? { ...fault, lineText: '' } : fault,
      ),
    );
    console.error('Nothing was imported.');
    return 1;
  }
}
