import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Publication } from './publication.ts';
import type { SiteContent, ProgressListener, SiteFile } from './site-file.ts';
import type { Writer } from './writer.ts';

/** Without it, GitHub Pages leaves out `_astro` when it publishes from a branch. */
const NO_JEKYLL: SiteFile = { path: '.nojekyll', content: () => '' };

const PICTURES_AT_ONCE = 4;

type Write = (file: SiteFile) => Promise<SiteContent>;

/** Like `Promise.all`, but nothing is still writing by the time that it fails. */
async function allEnded(work: readonly Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}

/** One at a time, so that memory does not grow with the site. */
async function writeInTurn(writer: Writer, files: readonly SiteFile[], write: Write, draft: boolean): Promise<void> {
  const indexer = draft ? undefined : await (await import('./search.ts')).startIndexer();
  try {
    for (const file of files) {
      const content = await write(file);
      if (file.path.endsWith('.html')) await indexer?.add(file.path, content.toString());
      // Lets the event loop run, so that pictures get written and Ctrl+C is heard.
      await setImmediate();
    }
    await writer.flush();
    await indexer?.write(writer.folder);
  } finally {
    await indexer?.close();
  }
}

/** Writes a site, while other threads make its pictures. The club's `own` files win over ours. */
export async function writeSite(
  writer: Writer,
  publication: Publication,
  own: readonly SiteFile[],
  progress?: ProgressListener,
): Promise<void> {
  const taken = new Set(own.map(({ path }) => path));
  const free = (files: readonly SiteFile[]) => files.filter(({ path }) => !taken.has(path));
  const files = [...free([...publication.pages, ...publication.others, NO_JEKYLL]), ...own];
  const pictures = publication.pictures.map(free);
  const total = files.length + pictures.flat().length;
  const failure = new AbortController();
  let done = 0;

  async function write(file: SiteFile): Promise<SiteContent> {
    failure.signal.throwIfAborted();
    try {
      const content = await file.content();
      await writer.write(file.path, content);
      return content;
    } catch (thrown) {
      failure.abort(thrown);
      throw failure.signal.reason;
    } finally {
      progress?.('Writing files', ++done, total);
    }
  }

  await writer.expect(total);
  const limited = pLimit(PICTURES_AT_ONCE);
  await allEnded([
    ...pictures.map((group) => limited(() => allEnded(group.map(write)))),
    writeInTurn(writer, files, write, publication.site.draft),
  ]);
  await writer.flush();
}
