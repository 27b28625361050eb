import { closeSync, fstatSync, openSync, readdirSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { error, type Diagnostic } from '../model/diagnostic.ts';
import { LIMITS } from '../model/limits.ts';
import { startOf } from '../model/node.ts';
import { inFileNameOrder, isIgnored, isSource } from '../source/paths.ts';
import type { SourceEntry } from '../source/read.ts';

/** The file by which a built site is known. */
export const SITE_MARKER = '.chronicle';

/** What a campaign's folder holds, on disk or in a commit. Paths are relative to it, with forward slashes. */
export interface Contents {
  readonly entries: readonly SourceEntry[];
  /** Every other file, such as pictures. */
  readonly assets: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
}

export function symbolicLink(path: string): Diagnostic {
  const message = `"${path}" is a symbolic link, which could lead outside the campaign.`;
  return error('symbolic-link', startOf(path), message, 'Replace it with a copy of what it points to.');
}

/** Every file in a folder, in file-name order. Links are never followed, and a site built within it is left out. */
export function listFolder(folder: string): { paths: string[]; links: string[] } {
  const [paths, links]: [string[], string[]] = [[], []];
  function visit(within: string): void {
    const entries = readdirSync(join(folder, within), { withFileTypes: true });
    if (within !== '' && entries.some(({ name }) => name === SITE_MARKER)) return;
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

export function readFolder(folder: string): Contents {
  const { paths, links } = listFolder(folder);
  return {
    entries: paths.filter(isSource).map((path) => [path, readCapped(join(folder, path))]),
    assets: paths.filter((path) => !isSource(path)),
    diagnostics: links.map(symbolicLink),
  };
}
