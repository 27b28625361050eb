import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Page } from '../../pages/page.ts';
import { compiledFile } from '../compiled.ts';
import type { SiteContent } from './site-file.ts';
import type { Job, Writing, WritingOptions } from './writing-thread.ts';

/** In bytes or letters. Waking a thread costs as much as handing it a page. */
const BATCH_SIZE = 200_000;
const USUAL_PAGE = 25_000;
/** About how much may be unwritten, so that memory does not grow with the site, even where the disk is slow. */
const MOST_UNWRITTEN = 8_000_000;

/**
 * Another thread renders, indexes and writes a site's files, while this one works out the next. Start it early, so that
 * it loads meanwhile. It must be closed. A fault of that thread is thrown by a later call.
 */
export class Writer {
  readonly #thread: Worker;
  readonly #stopped: Promise<void>;
  readonly #unanswered: ((answer: string) => void)[] = [];
  readonly #unwritten: Promise<string>[] = [];
  #batch: Writing[] = [];
  #size = 0;

  constructor(workerData: WritingOptions) {
    // The thread prints nothing, and needs none of Node's own options.
    const options = { workerData, stdout: true, stderr: true, execArgv: [] };
    // A page is rubbish as soon as it is written, so a small nursery costs no time and saves over 100 MB.
    const resourceLimits = { maxYoungGenerationSizeMb: 6 };
    this.#thread = new Worker(compiledFile('command/writing-thread.cjs'), { ...options, resourceLimits });
    this.#thread.on('message', (answer: string) => this.#unanswered.shift()?.(answer));
    this.#stopped = once(this.#thread, 'exit').then(() => {
      throw new Error('The writing of the site was stopped');
    });
    this.#stopped.catch(() => undefined);
  }

  #send(job: Job): Promise<string> {
    this.#thread.postMessage(job);
    return new Promise((resolve) => this.#unanswered.push(resolve));
  }

  #answer = async (awaited: Promise<string> | undefined): Promise<string> =>
    (await Promise.race([awaited, this.#stopped])) ?? '';

  /** For a page that is not written as it is. */
  readonly render = (page: Page): Promise<string> => this.#answer(this.#send({ page }));

  async write(path: string, content: SiteContent | Page): Promise<void> {
    this.#batch.push([path, content]);
    this.#size += typeof content === 'string' || Buffer.isBuffer(content) ? content.length : USUAL_PAGE;
    if (this.#size < BATCH_SIZE) return;
    const allowed = Math.floor(MOST_UNWRITTEN / this.#size);
    this.#unwritten.push(this.#send({ files: this.#batch }));
    [this.#batch, this.#size] = [[], 0];
    while (this.#unwritten.length > allowed) await this.#answer(this.#unwritten.shift());
  }

  /** Waits until every file so far is written. With `isIndexed`, no page is to come, and the search index is written too. */
  async flush(isIndexed = false): Promise<void> {
    const files = this.#batch;
    [this.#batch, this.#size] = [[], 0];
    await this.#answer(this.#send({ files, isIndexed }));
  }

  /** Nothing is still writing by the time that this ends. */
  async close(): Promise<void> {
    await this.#thread.terminate();
  }
}
