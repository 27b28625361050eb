import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Definition } from '../../engine/read/set-up.ts';
import { entryOf } from '../../model/node.ts';
import { MAIN_FILE } from '../../model/source-file.ts';
import { UsageError } from '../../model/usage-error.ts';
import { decode } from '../../source/decode.ts';
import { shownPath } from '../paths.ts';
import { replaceFile } from '../write-files.ts';
import { newSeal } from './key-file.ts';

/** Gives a campaign a key, and writes its public half into the set-up. Gives what the organiser has to do next. */
export async function makeKey(folder: string, { files }: Definition): Promise<string> {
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
  const made = await newSeal(folder);
  const instructions = made.keep();
  lines.splice(entry.at.line - 1, entry.id === 'seal' ? 1 : 0, `${indent}seal: ${made.seal}`);
  replaceFile(file, lines.join(bytes.includes('\r\n') ? '\r\n' : '\n'));
  return instructions;
}
