import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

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

export async function writeFile(folder: string, file: SiteFile): Promise<void> {
  const [target, content] = [join(folder, file.path), await file.content()];
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, content);
}
