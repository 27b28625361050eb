import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compareIds } from '../../model/id.ts';
import { KEY_FILE } from '../../model/source-file.ts';

export type SiteContent = string | Buffer;

/** A file of the site, made only when it is written or asked for. */
export interface SiteFile {
  /** Within the site's folder, with forward slashes. */
  readonly path: string;
  content(): SiteContent | Promise<SiteContent>;
}

/** Told of each step of long work. */
export type ProgressListener = (work: string, done: number, total: number) => void;

export const copyOf = (file: string, path: string): SiteFile => ({ path, content: () => readFileSync(file) });

/** Every file under a folder. Links are left out, since they could lead anywhere, and so is a stray key file. */
export function filesIn(folder: string, within = ''): SiteFile[] {
  const entries = readdirSync(join(folder, within), { withFileTypes: true });
  return entries
    .sort((a, b) => compareIds(a.name, b.name))
    .flatMap((entry) => {
      const path = within + entry.name;
      if (entry.isDirectory()) return filesIn(folder, `${path}/`);
      return entry.isFile() && !entry.name.startsWith(KEY_FILE) ? [copyOf(join(folder, path), path)] : [];
    });
}
