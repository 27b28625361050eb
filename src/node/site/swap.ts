// A site is made beside its folder, and moved in only once it is whole. The folder itself never moves.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { UsageError } from '../../model/usage-error.ts';
import { lock } from '../lock.ts';
import { namesIn, shownPath } from '../paths.ts';
import { makeWorkFolder, removeWorkFolder, STOP_SIGNALS } from '../write-files.ts';
import { isSite, markAsSite, SITE_MARKER } from './marker.ts';
import { entryAt, movesToReplace, type Move } from './moves.ts';
import type { Writer } from './writer.ts';

function workFor(site: string) {
  const folder = join(dirname(site), `.chronicle-next-${basename(site)}`);
  return { folder, fresh: join(folder, 'new'), bin: join(folder, 'old'), journal: join(folder, 'moves.json') };
}

const lockSite = (site: string) => lock(dirname(site), `site-${basename(site)}`);

/** The moves are noted first, so that they can be undone. The new marker goes in last, and makes them final. */
function swap(site: string): void {
  const { fresh, bin, journal } = workFor(site);
  if (!existsSync(site)) return renameSync(fresh, site);
  if (namesIn(site).length === 0) markAsSite(site);
  if (!isSite(site)) throw new UsageError(`"${shownPath(site)}" was given other files during the build.`);
  const moves = movesToReplace(site, fresh, bin);
  writeFileSync(journal, JSON.stringify(moves), { flush: true });
  mkdirSync(bin);
  for (const [from, to] of moves) renameSync(from, to);
  renameSync(join(fresh, SITE_MARKER), join(site, SITE_MARKER));
}

/** Undoes a swap that was left half done, and clears the work away. */
function tidy(site: string): void {
  const { folder, fresh, bin, journal } = workFor(site);
  if ([bin, journal, join(fresh, SITE_MARKER)].every((path) => existsSync(path)) && isSite(site)) {
    const moves = JSON.parse(readFileSync(journal, 'utf8')) as Move[];
    for (const [from, to] of moves.toReversed()) if (entryAt(to) && !entryAt(from)) renameSync(to, from);
  }
  rmSync(journal, { force: true });
  removeWorkFolder(folder);
}

/** Puts back the old site, if a build was killed while replacing it. */
export async function restoreSite(site: string): Promise<void> {
  if (!existsSync(workFor(site).folder)) return;
  const release = await lockSite(site);
  try {
    tidy(site);
  } finally {
    release();
  }
}

/** Where the site is made that will replace this one. */
export const nextFolderOf = (site: string): string => workFor(site).fresh;

/** Has `fill` make a site with `writer`, to replace that in the folder which `siteFolderNamed` gave. */
export async function replaceSite(site: string, writer: Writer, fill: () => Promise<void>): Promise<void> {
  const { folder, fresh } = workFor(site);
  mkdirSync(dirname(site), { recursive: true });
  const release = await lockSite(site);
  async function finish(stoppedBy?: NodeJS.Signals): Promise<void> {
    await writer.close();
    tidy(site);
    release();
    if (stoppedBy) process.kill(process.pid, stoppedBy);
  }
  const stop = (signal: NodeJS.Signals): void => void finish(signal);
  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  try {
    tidy(site);
    makeWorkFolder(folder);
    mkdirSync(fresh);
    await fill();
    markAsSite(fresh);
    swap(site);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    await finish();
  }
}
