import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compareIds } from '../../model/id.ts';
import { isPhoto } from '../../stories/picture-formats.ts';
import { compiledFile } from '../compiled.ts';

export type SiteContent = string | Buffer;

/** A file of the site, made only when it is written or asked for. */
export interface SiteFile {
  /** Within the site's folder, with forward slashes. */
  readonly path: string;
  content(): SiteContent | Promise<SiteContent>;
}

/** Told of each step of long work. */
export type ProgressListener = (work: string, done: number, total: number) => void;

/** A file as it is, but for any location in a photo. */
export const copyOf = (file: string, path: string): SiteFile => ({
  path,
  async content() {
    const bytes = readFileSync(file);
    return isPhoto(file) ? (await import('../../stories/photo-location.ts')).withoutLocation(bytes) : bytes;
  },
});

/** Git's history, the organiser's key and whatever else is this program's own. */
const NEVER_PUBLISHED = /^\.(git$|chronicle)/;

/** Every file under a folder that may be published. Links are left out, since they could lead anywhere. */
export function filesIn(folder: string, within = ''): SiteFile[] {
  return readdirSync(join(folder, within), { withFileTypes: true })
    .filter(({ name }) => !NEVER_PUBLISHED.test(name))
    .sort((a, b) => compareIds(a.name, b.name))
    .flatMap((entry) => {
      const path = within + entry.name;
      if (entry.isDirectory()) return filesIn(folder, `${path}/`);
      return entry.isFile() ? [copyOf(join(folder, path), path)] : [];
    });
}

/** The styles, scripts and fonts that pages refer to. */
export const assetFiles = (): SiteFile[] => filesIn(compiledFile('client'));
