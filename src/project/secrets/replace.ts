import { renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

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
