import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Publication } from './publication.ts';
import { writeFile, type Progress, type SiteFile } from './site-file.ts';

export interface WriteOptions {
  /** Whether the club has a file of its own at this path, which then stands. */
  readonly isTaken: (path: string) => boolean;
  readonly progress?: Progress | undefined;
}

/** Without it, GitHub Pages leaves out `_astro` when it publishes from a branch. */
const NO_JEKYLL: SiteFile = { path: '.nojekyll', content: () => '' };

const PICTURES_AT_ONCE = 4;

/** Like `Promise.all`, but nothing is still writing by the time that it fails. */
async function allEnded(work: readonly Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}

/** Writes pages one at a time, so that memory does not grow with the site, while other threads make the pictures. */
export async function writeSite(
  folder: string,
  publication: Publication,
  { isTaken, progress }: WriteOptions,
): Promise<void> {
  const { site, pages, others, pictures } = publication;
  const files = [...pages, ...others, NO_JEKYLL];
  const total = files.length + pictures.flat().length;
  let done = 0;
  let hasFailed = false;

  async function write(file: SiteFile): Promise<void> {
    if (hasFailed || isTaken(file.path)) return;
    await writeFile(folder, file).catch((thrown: unknown) => {
      hasFailed = true;
      throw thrown;
    });
    progress?.('Writing files', ++done, total);
  }

  async function writePages(): Promise<void> {
    for (const file of files) {
      await write(file);
      // The pictures, and Ctrl+C, are attended to only in a pause.
      await setImmediate();
    }
    if (!site.draft && !hasFailed) await (await import('./search.ts')).indexSite(folder);
  }

  const inTurn = pLimit(PICTURES_AT_ONCE);
  await allEnded([...pictures.map((group) => inTurn(() => allEnded(group.map(write)))), writePages()]);
}
