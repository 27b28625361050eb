import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { UsageError } from '../../model/usage-error.ts';
import { SITE_MARKER } from '../folder.ts';
import { Writer } from './writer.ts';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Where a path leads, though its end may not exist yet. */
const realPath = (path: string): string =>
  existsSync(path) ? realpathSync(path) : join(realPath(dirname(resolve(path))), basename(path));

export const holds = (folder: string, path: string): boolean =>
  join(realPath(path), sep).startsWith(join(realPath(folder), sep));

/** Refuses a folder in which a build would destroy something that it did not make, such as one of the `sources`. */
export function checkReplaceable(out: string, sources: readonly string[]): void {
  const refuse = (cause: string) => new UsageError(`"${out}" ${cause}. Give --out a new or empty folder.`);
  if (!existsSync(out)) return;
  if (!statSync(out).isDirectory()) throw refuse('is a file');
  if (sources.some((source) => holds(out, source))) throw refuse("holds the campaign's own files");
  if (readdirSync(out).length > 0 && !existsSync(join(out, SITE_MARKER)))
    throw refuse(`holds files and no ${SITE_MARKER} marker, so it is not a site that may be replaced`);
}

export function markAsSite(folder: string): void {
  writeFileSync(join(folder, SITE_MARKER), 'Made by campaign-chronicle. The next build replaces this folder.\n');
}

function swap(target: string, fresh: string, old: string): void {
  if (!existsSync(target)) return renameSync(fresh, target);
  renameSync(target, old);
  try {
    renameSync(fresh, target);
  } catch (thrown) {
    renameSync(old, target);
    throw thrown;
  }
  // Some clubs publish by committing the built site.
  if (existsSync(join(old, '.git'))) renameSync(join(old, '.git'), join(target, '.git'));
}

/** Has `fill` make a site beside `out`, and swaps it in only once it is whole. */
export async function replaceSite(out: string, fill: (writer: Writer) => Promise<void>): Promise<void> {
  const target = realPath(out);
  mkdirSync(dirname(target), { recursive: true });
  const aside = mkdtempSync(join(dirname(target), '.chronicle-build-'));
  const fresh = join(aside, 'new');
  const writer = new Writer(fresh);
  async function clear(stoppedBy?: NodeJS.Signals): Promise<void> {
    await writer.close();
    rmSync(aside, { recursive: true, force: true });
    if (stoppedBy) process.kill(process.pid, stoppedBy);
  }
  const stop = (signal: NodeJS.Signals): void => void clear(signal);
  for (const signal of SIGNALS) process.once(signal, stop);
  try {
    mkdirSync(fresh);
    await fill(writer);
    markAsSite(fresh);
    swap(target, fresh, join(aside, 'old'));
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
    await clear();
  }
}
