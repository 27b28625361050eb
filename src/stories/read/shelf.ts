import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import type { Located } from '../../model/node.ts';

/** Finds a campaign's file by any spelling of its path. It looks only in the listing, never on disk. */
export type Shelf = (path: string) => string | undefined;

export interface Shelved {
  readonly shelf: Shelf;
  readonly folderInRepository: string;
}

const folded = (path: string): string => path.normalize('NFC').toLowerCase();

export function shelfOf(paths: readonly string[]): Shelf {
  const exact = new Set(paths);
  const loose = new Map(paths.toReversed().map((path) => [folded(path), path]));
  return (path) => (exact.has(path) ? path : loose.get(folded(path)));
}

export const isOutside = (path: string): boolean => /^\.\.(\/|$)/.test(path);

/** An address as a path from the campaign's folder. One that starts with a slash is taken from there. */
export function pathFrom(file: string, address: string): string {
  const path = address.replaceAll('\\', '/');
  return posix.join(path.startsWith('/') ? '.' : posix.dirname(file), path);
}

/** The file that an address means. GitHub counts one that starts with a slash from the top of the repository. */
export function fileAt({ shelf, folderInRepository }: Shelved, { value, at }: Located<string>): string | undefined {
  const top = folded(`/${folderInRepository}/`);
  return [unescape(value), value, unescape(value.replace(/[?#].*/s, ''))]
    .map((address) => (folded(address).startsWith(top) ? address.normalize('NFC').slice(top.length - 1) : address))
    .map((address) => shelf(pathFrom(at.file, address)))
    .find((path) => path !== undefined);
}
