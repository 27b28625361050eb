import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';

type Content = string | Uint8Array;

/** A file of the site, made only when it is written or asked for. */
export interface SiteFile {
  /** Within the site's folder, with forward slashes. */
  readonly path: string;
  content(): Content | Promise<Content>;
}

/** Told of each step of long work. */
export type Progress = (work: string, done: number, total: number) => void;

export const copyOf = (file: string, path: string): SiteFile => ({ path, content: () => readFileSync(file) });

/** Every file under a folder. Links are left out, since they could lead anywhere. */
export function filesIn(folder: string, within = ''): SiteFile[] {
  return readdirSync(join(folder, within), { withFileTypes: true }).flatMap((entry) => {
    const path = within + entry.name;
    if (entry.isDirectory()) return filesIn(folder, `${path}/`);
    return entry.isFile() ? [copyOf(join(folder, path), path)] : [];
  });
}

const FILES_BETWEEN_PAUSES = 50;

/** Writes one file at a time, so that memory does not grow with the site. */
export async function writeFiles(folder: string, files: readonly SiteFile[], progress?: Progress): Promise<void> {
  for (const [index, file] of files.entries()) {
    const target = join(folder, file.path);
    const content = await file.content();
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, content);
    progress?.('Writing files', index + 1, files.length);
    // Ctrl+C is heard only in a pause.
    if (index % FILES_BETWEEN_PAUSES === 0) await setImmediate();
  }
}
