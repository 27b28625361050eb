import { existsSync, lstatSync, readFileSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../../model/usage-error.ts';
import { namesIn, shownPath } from '../paths.ts';
import { hasList, isGit, madeByBuild, pathsIn, SITE_MARKER } from './marker.ts';

export type Move = readonly [from: string, to: string];

export const entryAt = (path: string): Stats | undefined => lstatSync(path, { throwIfNoEntry: false });

const isSameFile = (one: string, other: string): boolean =>
  [one, other].every((path) => existsSync(path) && entryAt(path)?.isFile()) &&
  readFileSync(one).equals(readFileSync(other));

/** These paths, and every folder that holds one. */
function withFolders(paths: readonly string[]): Set<string> {
  return new Set(paths.flatMap((path) => path.split('/').map((_, end, names) => names.slice(0, end + 1).join('/'))));
}

/**
 * The fewest moves that put the `fresh` site in place of the one in `site`, whose parts go to `bin`. Whatever no build
 * made, such as `.git`, stays where it is.
 */
export function movesToReplace(site: string, fresh: string, bin: string): Move[] {
  const isMade = madeByBuild(site);
  // With no list, a copy from public/ is known only by being wanted again.
  const isCopy = (path: string) =>
    hasList(site) ? isSameFile(join(site, path), join(fresh, path)) : existsSync(join(fresh, path));
  const kept = withFolders(pathsIn(site).filter((path) => !isMade(path) && !isCopy(path)));
  let binned = 0;

  function movesAt(path: string): Move[] {
    const [old, next] = [join(site, path), join(fresh, path)];
    if (!kept.has(path)) {
      const out: Move[] = entryAt(old) ? [[old, join(bin, String(binned++))]] : [];
      return entryAt(next) ? [...out, [next, old]] : out;
    }
    if (entryAt(old)?.isDirectory() && !entryAt(next)?.isFile() && !isGit(path)) return movesIn(`${path}/`);
    if (!entryAt(next)) return [];
    throw new UsageError(`The site needs the place of "${shownPath(old)}", which no build made. Move that away.`);
  }

  function movesIn(within: string): Move[] {
    const names = new Set([...namesIn(join(site, within)), ...namesIn(join(fresh, within))]);
    return [...names].flatMap((name) => (within + name === SITE_MARKER ? [] : movesAt(within + name)));
  }
  return movesIn('');
}
