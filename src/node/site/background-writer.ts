import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { compiledFile } from '../compiled.ts';
import type { Writing } from './write-file.ts';

/** In bytes or letters. Waking a thread costs as much as handing it a page. */
const BATCH_SIZE = 200_000;
/** About how much may be unwritten, so that memory does not grow with the site, even where the disk is slow. */
const MOST_UNWRITTEN = 8_000_000;

/** Hands files in batches to a thread that writes them. A fault of that thread is thrown by a later call. */
export class BackgroundWriter {
  // The thread prints nothing, and needs none of Node's own options.
  readonly #thread = new Worker(compiledFile('command/writing-thread.cjs'), {
    stdout: true,
    stderr: true,
    execArgv: [],
  });
  readonly #receipts = on(this.#thread, 'message', { close: ['exit'] });
  #batch: Writing[] = [];
  #size = 0;
  #unwritten = 0;

  async write(writing: Writing): Promise<void> {
    this.#batch.push(writing);
    this.#size += writing[1].length;
    if (this.#size >= BATCH_SIZE) await this.send(Math.floor(MOST_UNWRITTEN / this.#size));
  }

  /** Sends the batch so far, then waits until at most `allowed` batches are unwritten. */
  async send(allowed: number): Promise<void> {
    this.#thread.postMessage(this.#batch);
    [this.#batch, this.#size] = [[], 0];
    this.#unwritten++;
    while (this.#unwritten > allowed) {
      this.#unwritten--;
      if ((await this.#receipts.next()).done) throw new Error('The writing of the site was stopped');
    }
  }

  stop(): Promise<unknown> {
    return this.#thread.terminate();
  }
}
