// A built site lists its own files in its marker, so that the next build removes those and no others.
import { existsSync, lstatSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const SITE_MARKER = '.chronicle';

const HEADING = 'Made by campaign-chronicle. The next build replaces the files that are listed here.';
/** All that the marker of version 0.1.0 holds. */
const WITHOUT_LIST = 'Made by campaign-chronicle. The next build replaces this folder.\n';
const SHARED_PART = /^(index\.html|404\.html|sitemap\.xml|\.nojekyll|_astro|pagefind)$/;

/** Every file, link and empty folder under a folder. Links are not followed, and a `.git` counts as one thing. */
export function pathsIn(folder: string, within = ''): string[] {
  return readdirSync(join(folder, within), { withFileTypes: true }).flatMap((entry) => {
    const path = within + entry.name;
    const inner = entry.isDirectory() && !isGit(path) ? pathsIn(folder, `${path}/`) : [];
    return inner.length > 0 ? inner : path;
  });
}

export const isGit = (path: string): boolean => /(^|\/)\.git$/.test(path);

function markerIn(folder: string): string {
  const file = join(folder, SITE_MARKER);
  return lstatSync(file, { throwIfNoEntry: false })?.isFile()
    ? readFileSync(file, 'utf8').replaceAll('\r\n', '\n')
    : '';
}

export function isSite(folder: string): boolean {
  const marker = markerIn(folder);
  return marker === WITHOUT_LIST || marker.startsWith(`${HEADING}\n`);
}

export function markAsSite(folder: string): void {
  const paths = pathsIn(folder).filter((path) => path !== SITE_MARKER && !isGit(path));
  writeFileSync(join(folder, SITE_MARKER), [HEADING, ...paths.sort().map(encodeURI), ''].join('\n'));
}

/** Tells the files of a site that a build made. With no list, those are its shared parts and each campaign's folder. */
export function madeByBuild(folder: string): (path: string) => boolean {
  const marker = markerIn(folder);
  const listed = new Set(marker.split('\n').slice(1));
  if (marker !== WITHOUT_LIST) return (path) => listed.has(encodeURI(path));
  const parts = readdirSync(folder).filter(
    (name) =>
      SHARED_PART.test(name) || ['state.json', 'feed.xml'].every((file) => existsSync(join(folder, name, file))),
  );
  return (path) => !isGit(path) && parts.some((part) => `${path}/`.startsWith(`${part}/`));
}

export const hasList = (folder: string): boolean => markerIn(folder) !== WITHOUT_LIST;
