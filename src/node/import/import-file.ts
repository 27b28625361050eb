import { readFileSync, statSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { historyFor } from '../../engine/history-for.ts';
import { IMPORT_LIMITS, tooLarge } from '../../import/files/limits.ts';
import { readUpload, type Upload } from '../../import/files/upload.ts';
import { importSteps } from '../../import/import.ts';
import { newFilesFor } from '../../import/new-files.ts';
import type { Imported, Request } from '../../import/request.ts';
import { picturesOf } from '../../import/story.ts';
import { gamesAhead, targetOf } from '../../import/target.ts';
import { Fault, isError, type Diagnostic } from '../../model/diagnostic.ts';
import { hasKey } from '../../model/node.ts';
import type { Phrase } from '../../model/phrase.ts';
import type { Steps } from '../../model/prompt.ts';
import { roundOf, type SourceFile } from '../../model/source-file.ts';
import { UsageError } from '../../model/usage-error.ts';
import { withFiles, type Files } from '../../source/files.ts';
import { isSource } from '../../source/paths.ts';
import { campaignFrom } from '../campaigns.ts';
import { readFolder } from '../folder.ts';
import { fromHere, relativePath } from '../paths.ts';
import type { NewFiles } from '../write-files.ts';
import type { FoundPicture } from './post-pictures.ts';

/** Puts a form's questions to the user. */
export type Driver = (steps: Steps<Imported>) => Promise<Imported>;

async function uploadOf(file: string): Promise<Upload> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UsageError(`There is no file "${file}".`);
  if (stats.size > IMPORT_LIMITS.bytes) tooLarge(file, `${IMPORT_LIMITS.bytes / 1e6} MB`);
  return await readUpload(file, readFileSync(file));
}

async function picturesFor(upload: Upload): Promise<Map<string, FoundPicture>> {
  if (upload.kind !== 'post') return new Map();
  return (await import('./post-pictures.ts')).findPictures(upload.file, picturesOf(upload.file, upload.post));
}

/** Fails with the campaign's errors. One in a file that is `unwritten` brings its line along. */
async function soundCampaign(folder: string, files: Files, unwritten: ReadonlyMap<string, string> = new Map()) {
  const campaign = await campaignFrom(folder, withFiles(files, unwritten), { viewers: ['organiser'] });
  function withLine(fault: Diagnostic): Diagnostic {
    const lineText = unwritten.get(fault.file)?.split('\n')[fault.line - 1];
    return lineText === undefined
      ? fault
      : { ...fault, lineText, message: `As it would be imported: ${fault.message}` };
  }
  if (!campaign.replay.record) throw new Fault(fromHere(folder, campaign.diagnostics.filter(isError).map(withLine)));
  return campaign;
}

/** Games and logs with no `sent` count last, so what is to follow them can have none either. */
const hasUntimedPlay = (files: readonly SourceFile[], round: number): boolean =>
  files.some(
    ({ role, data }) =>
      roundOf(role) === round && !hasKey(data, 'sent') && ['battle', 'battles', 'log'].some((key) => hasKey(data, key)),
  );

/** The files that importing one would add to a campaign, which is known to replay with them. It writes nothing. */
export async function importFile(
  file: string,
  folder: string,
  request: Request,
  drive: Driver,
): Promise<{ files: NewFiles; notes: readonly Phrase[] }> {
  const upload = await uploadOf(file);
  // A file that lies in the campaign, waiting to be imported, would be a fault of its own.
  const [all, itself] = [readFolder(folder), relativePath(folder, resolve(file))];
  const sources = { ...all, paths: all.paths.filter((path) => isSource(path) && path !== itself) };
  const campaign = await soundCampaign(folder, sources);
  const history = historyFor(campaign.replay, 'organiser');
  if (history.partial) throw new UsageError("This campaign has sealed files, so importing needs the organiser's key.");

  const known = targetOf(history);
  const target = { ...known, games: [...known.games, ...gamesAhead(campaign.replay)] };
  const found = await picturesFor(upload);
  const pictures = new Map(Array.from(found, ([address, { name }]) => [address, name]));
  const sent = hasUntimedPlay(campaign.files, request.round ?? target.round) ? undefined : request.sent;
  const { unnamed, notes } = await drive(importSteps(upload, target, { ...request, pictures, sent }));
  const texts = newFilesFor(unnamed, all, campaign.files);
  const [first] = texts.keys();
  if (first === undefined) return { files: texts, notes };

  await soundCampaign(folder, sources, texts);
  const beside = Array.from(found.values(), ({ name, bytes }) => [posix.join(first, '..', name), bytes] as const);
  return {
    files: new Map<string, string | Uint8Array>([...texts, ...beside.filter(([path]) => !all.paths.includes(path))]),
    notes,
  };
}
