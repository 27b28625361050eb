import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');

export const remove = (...parts) => rmSync(join(...parts), { recursive: true, force: true });

export const SCRATCH = mkdtempSync(join(tmpdir(), 'campaign-chronicle-bench-'));
process.once('exit', () => remove(SCRATCH));

export const newFolder = () => mkdtempSync(join(SCRATCH, 'each-'));

export function writeAll(folder, files) {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
