import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAIN_FILE, type Founding } from '../../engine/set-up.ts';
import { entryOf } from '../../model/node.ts';
import { decode } from '../../source/decode.ts';
import { shownPath } from '../find.ts';
import { UsageError } from '../usage-error.ts';
import { addKey, keyFileOf } from './key-file.ts';
import { replaceFile } from './replace.ts';

/** Makes a campaign's key, and writes its public half into the set-up. */
export async function makeKey(folder: string, { files }: Founding): Promise<void> {
  const sources = files.map(({ source }) => source);
  const source =
    sources.find(({ data }) => entryOf(data, 'seal')) ??
    sources.find(({ path, data }) => MAIN_FILE.test(path) && entryOf(data, 'rules')) ??
    sources.find(({ data }) => entryOf(data, 'rules'));
  const entry = entryOf(source?.data, 'seal') ?? entryOf(source?.data, 'rules');
  if (!source || !entry) throw new UsageError(`"${shownPath(folder)}" has no set-up to add a key to.`);

  const file = join(folder, source.path);
  const bytes = readFileSync(file);
  const lines = decode(bytes).split('\n');
  const indent = /^\s*/.exec(lines[entry.at.line - 1] ?? '')?.[0] ?? '';
  if (indent.length !== entry.at.column - 1)
    throw new UsageError(`Give "${entry.key}:" a line of its own in ${shownPath(file)}, then try again.`);
  lines.splice(entry.at.line - 1, entry.id === 'seal' ? 1 : 0, `${indent}seal: ${await addKey(folder)}`);
  replaceFile(file, lines.join(bytes.includes('\r\n') ? '\r\n' : '\n'));
}

/** What the organiser has to do with a new key. It is never printed. */
export function keyInstructions(folder: string): string {
  const file = shownPath(keyFileOf(folder));
  return [
    `The organiser's key is in ${file}, which git ignores.`,
    '  1. Keep a copy of that file somewhere safe. Without it, nothing sealed can be opened.',
    '  2. On GitHub, open Settings > Secrets and variables > Actions. Make or update the repository',
    '     secret CHRONICLE_KEY, with all that the file holds.',
    '  3. Run "npx chronicle keys --links", and send each player their own link in private.',
  ].join('\n');
}
