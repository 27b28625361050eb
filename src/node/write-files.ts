import { randomUUID } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { namesIn } from './paths.ts';

export type NewFiles = ReadonlyMap<string, string | Uint8Array>;

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A folder for unfinished work. It has git ignore all of it, so that nothing a killed command leaves is committed. */
export function makeWorkFolder(folder: string): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, '.gitignore'), '*\n');
}

/** The work goes before the file that has git ignore it. */
export function removeWorkFolder(folder: string): void {
  for (const name of namesIn(folder)) if (name !== '.gitignore') rmSync(join(folder, name), { recursive: true });
  rmSync(folder, { recursive: true, force: true });
}

/** An interruption is not heeded until the work is done. */
function inWorkFolder(folder: string, work: () => void): void {
  const holdOff = () => undefined;
  for (const signal of STOP_SIGNALS) process.on(signal, holdOff);
  try {
    makeWorkFolder(folder);
    work();
  } finally {
    removeWorkFolder(folder);
    for (const signal of STOP_SIGNALS) process.off(signal, holdOff);
  }
}

/** Adds files to a folder, all or none. Each is written aside and linked into place, which never replaces a file. */
export function createFiles(folder: string, files: NewFiles): void {
  const aside = join(folder, `.chronicle-new-${randomUUID()}`);
  const staged = Array.from(files, ([path, content], index) => ({
    draft: join(aside, String(index)),
    target: join(folder, path),
    content,
  }));
  inWorkFolder(aside, () => {
    for (const { draft, content } of staged) writeFileSync(draft, content, { flush: true });
    const created: string[] = [];
    try {
      for (const { draft, target } of staged) {
        mkdirSync(dirname(target), { recursive: true });
        linkSync(draft, target);
        created.push(target);
      }
    } catch (thrown) {
      for (const path of created) rmSync(path);
      throw thrown;
    }
  });
}

/** At every moment, even after a power cut, the file holds all that it held or all of `content`. Call it under a lock. */
export function replaceFile(file: string, content: string | Uint8Array): void {
  // Always the same folder, so that the next change clears away what a killed one left.
  const aside = join(dirname(file), '.chronicle-new');
  inWorkFolder(aside, () => {
    const draft = join(aside, randomUUID());
    writeFileSync(draft, content, { mode: statSync(file).mode, flush: true });
    renameSync(draft, file);
  });
}

/** Nothing is replaced or deleted until all that is new is there. */
export function writeChanges(folder: string, changes: ReadonlyMap<string, string | Uint8Array | null>): void {
  const written = [...changes].flatMap(([path, content]) => (content === null ? [] : [[path, content] as const]));
  const replaced = written.filter(([path]) => existsSync(join(folder, path)));
  const created = written.filter((file) => !replaced.includes(file));
  if (created.length > 0) createFiles(folder, new Map(created));
  for (const [path, content] of replaced) replaceFile(join(folder, path), content);
  for (const [path, content] of changes) if (content === null) rmSync(join(folder, path), { force: true });
}
