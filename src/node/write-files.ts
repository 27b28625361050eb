import { randomUUID } from 'node:crypto';
import { linkSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

export type NewFiles = ReadonlyMap<string, string | Uint8Array>;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Adds files to a folder, all of them or none. Each is written aside and then linked into place, which fails rather
 * than replace a file. An interruption is not heeded until that is done.
 */
export function createFiles(folder: string, files: NewFiles): void {
  const staged = Array.from(files, ([path, content]) => {
    const target = join(folder, path);
    return { target, content, aside: join(dirname(target), `.chronicle-${randomUUID()}`) };
  });
  const created: string[] = [];
  const holdOff = () => undefined;
  for (const signal of SIGNALS) process.on(signal, holdOff);
  try {
    for (const { aside, content } of staged) {
      mkdirSync(dirname(aside), { recursive: true });
      created.push(aside);
      writeFileSync(aside, content, { flag: 'wx', flush: true });
    }
    for (const { aside, target } of staged) {
      linkSync(aside, target);
      created.push(target);
    }
    created.length = staged.length;
  } finally {
    for (const path of created) rmSync(path, { force: true });
    for (const signal of SIGNALS) process.off(signal, holdOff);
  }
}

/** At every moment, even after a power cut, the file holds either all that it held or all of `content`. */
export function replaceFile(file: string, content: string | Uint8Array): void {
  const aside = join(dirname(file), `.chronicle-${basename(file)}.new`);
  rmSync(aside, { force: true });
  try {
    writeFileSync(aside, content, { mode: statSync(file).mode, flag: 'wx', flush: true });
    renameSync(aside, file);
  } finally {
    rmSync(aside, { force: true });
  }
}
