import { lstatSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { definingKeysIn, soleSender } from '../../engine/read/senders.ts';
import type { Definition } from '../../engine/read/set-up.ts';
import { fail, Fault, isError } from '../../model/diagnostic.ts';
import { startOf } from '../../model/node.ts';
import { isSealed, MAIN_FILE, roundOf, type SourceFile } from '../../model/source-file.ts';
import { UsageError } from '../../model/usage-error.ts';
import type { OrganisersKey } from '../../sealing/keys.ts';
import { senderIn } from '../../sealing/policy/keyring.ts';
import { envelopeOf, openFile, sealFile } from '../../sealing/sealed-file.ts';
import { isSource } from '../../source/paths.ts';
import { readSourceFile } from '../../source/read.ts';
import { hasMainFile } from '../find.ts';
import { listFolder, readCapped } from '../folder.ts';
import { askGit } from '../git.ts';
import { nearestFolder, relativePath } from '../paths.ts';

/** A file named on the command line: its campaign's folder, and its path within that. */
export interface CampaignFile {
  readonly folder: string;
  readonly path: string;
}

export function fileNamed(typed: string): CampaignFile {
  if (!lstatSync(typed, { throwIfNoEntry: false })?.isFile()) throw new UsageError(`"${typed}" is not a file.`);
  const folder = nearestFolder(dirname(resolve(typed)), hasMainFile);
  if (!folder) throw new UsageError(`"${typed}" is in no campaign's folder.`);
  const path = relativePath(folder, typed);
  if (!isSource(path))
    throw new UsageError(`"${typed}" is not one of a campaign's Markdown files. Only those are sealed.`);
  return { folder, path };
}

/** A file, or the sealed files under a folder. */
export function sealedFilesNamed(typed: string): CampaignFile[] {
  if (!lstatSync(typed, { throwIfNoEntry: false })?.isDirectory()) return [fileNamed(typed)];
  const files = listFolder(typed).paths.filter(isSource);
  return files.filter((path) => looksSealed(readCapped(join(typed, path)))).map((path) => fileNamed(join(typed, path)));
}

function looksSealed(content: string | Uint8Array): boolean {
  const { file } = readSourceFile('file.md', content);
  return file !== undefined && isSealed(file);
}

function sourceOf(path: string, content: string | Uint8Array): SourceFile {
  const { file, diagnostics } = readSourceFile(path, content);
  if (!file?.data) throw new Fault(diagnostics.filter(isError));
  return file;
}

/** The sealed text of a file, or nothing if it is sealed already. It has been opened again, to be sure. */
export async function sealedTextOf({ folder, path }: CampaignFile, definition: Definition, key: OrganisersKey) {
  const content = readCapped(join(folder, path));
  const source = sourceOf(path, content);
  if (isSealed(source)) return undefined;
  const round = roundOf(source.role);
  if (round === undefined || MAIN_FILE.test(path) || definingKeysIn(definition, source).length > 0) {
    const message = 'The set-up and the stories of factions and places cannot be sealed.';
    fail(
      'cannot-be-sealed',
      startOf(path),
      message,
      'Move its "armies", "forces", "rolls" or "choices" to a file of their own.',
    );
  }
  const sender = await senderIn(key, definition.factions, soleSender(definition, source) ?? 'organiser');
  const text = await sealFile(sender, round, content);
  await openFile(key, envelopeOf(sourceOf(path, text)));
  return { text, from: sender.from, showsPictures: /!\[|<(img|gallery|figure|picture)\b/i.test(source.body) };
}

/** The bytes that a sealed file holds, or nothing if it is plain. */
export async function plainBytesOf(
  { folder, path }: CampaignFile,
  key: OrganisersKey,
): Promise<Uint8Array | undefined> {
  const source = sourceOf(path, readCapped(join(folder, path)));
  return isSealed(source) ? (await openFile(key, envelopeOf(source))).content : undefined;
}

/** Whether any commit, or the index, has a version of the file that is not sealed. */
export function isPlainInGit(file: string): boolean {
  const [folder, here] = [dirname(file), `./${basename(file)}`];
  const commits = askGit(folder, 'log', '--all', '--format=%H', '--', here).split('\n').filter(Boolean);
  return ['', ...commits].some((commit) => {
    const shown = askGit(folder, 'show', `${commit}:${here}`);
    return shown !== '' && !looksSealed(shown);
  });
}
