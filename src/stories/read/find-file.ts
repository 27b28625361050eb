import { basename, dirname, join } from 'pathe';
import { groupBy } from '../../model/groups.ts';
import type { Located } from '../../model/node.ts';
import { lazily } from '../../model/once.ts';
import { isInline } from '../picture-formats.ts';

/** A campaign's files, as addresses are looked up among them. */
export interface Listing {
  /** Finds a file by any spelling of its path. */
  readonly findFile: (path: string) => string | undefined;
  /** The files whose paths end in this name. */
  readonly filesNamed: (name: string) => readonly string[];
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

export function nameFinder(paths: readonly string[]): Listing['filesNamed'] {
  const byName = lazily(() => groupBy(paths, (path) => folded(basename(path))));
  return (name) =>
    (byName().get(folded(basename(name))) ?? []).filter((path) => folded(`/${path}`).endsWith(folded(`/${name}`)));
}

export const isOutside = (path: string): boolean => /^\.\.(\/|$)/.test(path);

/** An address as a path from the campaign's folder. One that starts with a slash is taken from there. */
export function pathFrom(file: string, address: string): string {
  const path = address.replaceAll('\\', '/');
  return join(path.startsWith('/') ? '.' : dirname(file), path);
}

/** The file that an address means. GitHub counts one that starts with a slash from the top of the repository. */
export function fileAt({ findFile, folderInRepository }: Listing, { value, at }: Located<string>): string | undefined {
  const top = folded(`/${folderInRepository}/`);
  return [unescaped(value), value, unescaped(value.replace(/[?#].*/s, ''))]
    .map((address) => (folded(address).startsWith(top) ? address.normalize('NFC').slice(top.length - 1) : address))
    .map((address) => findFile(pathFrom(at.file, address)))
    .find((path) => path !== undefined);
}

/** The files of that name, wherever they lie. Those in the story's own folder, or the nearest above it, hide the rest. */
export function nearestNamed({ filesNamed }: Listing, { value, at }: Located<string>): readonly string[] {
  const all = filesNamed(unescaped(value).replace(/^\.\//, ''));
  for (let folder = at.file.replace(/\.\w+$/, ''); folder !== '.'; folder = dirname(folder)) {
    const within = all.filter((path) => path.startsWith(`${folder}/`));
    if (within.length > 0) return within;
  }
  return all;
}

/** The file at that address, or else the one file that has that name. */
export function fileAnywhere(listing: Listing, typed: Located<string>): string | undefined {
  const found = isInline(typed.value) ? typed.value : fileAt(listing, typed);
  const named = found === undefined ? nearestNamed(listing, typed) : [found];
  return named.length === 1 ? named[0] : undefined;
}
