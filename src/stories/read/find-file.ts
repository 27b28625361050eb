import { dirname, join } from 'pathe';
import type { Located } from '../../model/node.ts';
import { isInline } from '../picture-formats.ts';

/** A campaign's files, as addresses are looked up among them. */
export interface Listing {
  /** Finds a file by any spelling of its path. */
  readonly findFile: (path: string) => string | undefined;
  readonly folderInRepository: string;
}

/** Unlike `decodeURIComponent`, lets a stray % stand. */
export const unescaped = (address: string): string =>
  address.replace(/(%[\da-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.slice(1).split('%'), (hex) => parseInt(hex, 16))),
  );

const folded = (path: string): string => path.normalize('NFC').toLowerCase();

export function fileFinder(paths: readonly string[]): Listing['findFile'] {
  const exact = new Set(paths);
  const loose = new Map(paths.toReversed().map((path) => [folded(path), path]));
  return (path) => (exact.has(path) ? path : loose.get(folded(path)));
}

export const isOutside = (path: string): boolean => /^\.\.(\/|$)/.test(path);

/** An address as a path from the campaign's folder. One that starts with a slash is taken from there. */
export function pathFrom(file: string, address: string): string {
  const path = address.replaceAll('\\', '/');
  return join(path.startsWith('/') ? '.' : dirname(file), path);
}

/** The file that an address means. GitHub counts one that starts with a slash from the top of the repository. */
export function fileAt({ findFile, folderInRepository }: Listing, { value, at }: Located<string>): string | undefined {
  if (isInline(value)) return value;
  const top = folded(`/${folderInRepository}/`);
  return [unescaped(value), value, unescaped(value.replace(/[?#].*/s, ''))]
    .map((address) => (folded(address).startsWith(top) ? address.normalize('NFC').slice(top.length - 1) : address))
    .map((address) => findFile(pathFrom(at.file, address)))
    .find((path) => path !== undefined);
}
