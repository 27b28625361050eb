import type { Publication } from './publication.ts';
import { writeFiles, type Progress, type SiteFile } from './site-file.ts';

export interface WriteOptions {
  /** Whether the club has a file of its own at this path, which then stands. */
  readonly isTaken: (path: string) => boolean;
  readonly progress?: Progress | undefined;
}

/** Without it, GitHub Pages leaves out `_astro` when it publishes from a branch. */
const NO_JEKYLL: SiteFile = { path: '.nojekyll', content: () => '' };

export async function writeSite(folder: string, publication: Publication, options: WriteOptions): Promise<void> {
  const { site, pages, others } = publication;
  const write = (files: readonly SiteFile[], progress?: Progress) =>
    writeFiles(
      folder,
      files.filter(({ path }) => !options.isTaken(path)),
      progress,
    );
  await write([...pages, ...others, NO_JEKYLL], options.progress);
  if (!site.draft) await (await import('./search.ts')).indexSite(folder);
}
