import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Page } from '../../pages/page.ts';
import type { Publication } from './publication.ts';
import type { ProgressListener, SiteFile } from './site-file.ts';
import type { Writer } from './writer.ts';

/** Without it, GitHub Pages leaves out `_astro` when it publishes from a branch. */
const NO_JEKYLL: SiteFile = { path: '.nojekyll', content: () => '' };

const PICTURES_AT_ONCE = 4;

interface Unwritten {
  readonly path: string;
  content(): ReturnType<SiteFile['content']> | Page;
}

/** Like `Promise.all`, but nothing is still writing by the time that it fails. */
async function allEnded(work: readonly Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}

/** Writes a site, while other threads make its pictures. The club's `own` files win over ours. */
export async function writeSite(
  writer: Writer,
  publication: Publication,
  own: readonly SiteFile[],
  progress?: ProgressListener,
): Promise<void> {
  const taken = new Set(own.map(({ path }) => path));
  const free = (files: readonly Unwritten[]) => files.filter(({ path }) => !taken.has(path));
  const pages = publication.pages.map((page) => ({ path: page.path, content: () => page.data() }));
  const files = [...free([...pages, ...publication.others, NO_JEKYLL]), ...own];
  const pictures = publication.pictures.map(free);
  const total = files.length + pictures.flat().length;
  const failure = new AbortController();
  let done = 0;

  async function write(file: Unwritten): Promise<void> {
    failure.signal.throwIfAborted();
    try {
      await writer.write(file.path, await file.content());
    } catch (thrown) {
      failure.abort(thrown);
      throw failure.signal.reason;
    } finally {
      progress?.('Writing files', ++done, total);
    }
  }

  /** One at a time, so that memory does not grow with the site. */
  async function writeInTurn(): Promise<void> {
    for (const file of files) {
      await write(file);
      // Lets the event loop run, so that pictures get written and Ctrl+C is heard.
      await setImmediate();
    }
    await writer.flush(true);
  }

  const limited = pLimit(PICTURES_AT_ONCE);
  await allEnded([...pictures.map((group) => limited(() => allEnded(group.map(write)))), writeInTurn()]);
  await writer.flush();
}
