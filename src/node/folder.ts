import { closeSync, fstatSync, openSync, readdirSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../model/limits.ts';
import { onceByKey } from '../model/once.ts';
import type { Files } from '../source/files.ts';
import { inFileNameOrder, isIgnored, isInReadFolder } from '../source/paths.ts';
import { isSite, SITE_MARKER } from './site/marker.ts';

/** Every file in a folder, in file-name order. Links are never followed, and a site built within it is left out. */
export function listFolder(folder: string): { paths: string[]; links: string[] } {
  const [paths, links]: [string[], string[]] = [[], []];
  function visit(within: string): void {
    const entries = readdirSync(join(folder, within), { withFileTypes: true });
    const isMarked = within !== '' && entries.some(({ name }) => name === SITE_MARKER);
    if (isMarked && !isInReadFolder(within) && isSite(join(folder, within))) return;
    for (const entry of entries) {
      if (isIgnored(entry.name)) continue;
      if (entry.isSymbolicLink()) links.push(within + entry.name);
      else if (entry.isDirectory()) visit(`${within}${entry.name}/`);
      else if (entry.isFile()) paths.push(within + entry.name);
    }
  }
  visit('');
  return { paths: inFileNameOrder(paths, String), links: inFileNameOrder(links, String) };
}

/** Reads one byte past the limit at most, which is enough to refuse a file of any size. */
export function readCapped(path: string): Uint8Array {
  const handle = openSync(path, 'r');
  try {
    const bytes = Buffer.allocUnsafe(Math.min(fstatSync(handle).size, LIMITS.fileBytes + 1));
    return bytes.subarray(0, readSync(handle, bytes));
  } finally {
    closeSync(handle);
  }
}

/** Each file is read once, so that every replay of the result sees the same campaign. */
export function readFolder(folder: string): Files {
  const once = onceByKey<Uint8Array>();
  return { ...listFolder(folder), read: (path) => once(path, () => readCapped(join(folder, path))) };
}
