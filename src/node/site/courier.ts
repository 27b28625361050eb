import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { compiledFile } from '../compiled.ts';
import type { Writing } from './write-file.ts';

/** In bytes or letters. Waking a thread costs as much as handing it a page. */
const BATCH_SIZE = 200_000;
/** About how much may be unwritten, so that memory does not grow with the site, even where the disk is slow. */
const MOST_AWAY = 8_000_000;

/** Takes files to a thread that writes them. A fault of that thread is thrown by a later call. */
export class Courier {
  // The thread prints nothing, and needs none of Node's own options.
  readonly #thread = new Worker(compiledFile('command/writing-thread.js'), {
    stdout: true,
    stderr: true,
    execArgv: [],
  });
  readonly #receipts = on(this.#thread, 'message', { close: ['exit'] });
  #batch: Writing[] = [];
  #size = 0;
  #away = 0;

  async take(writing: Writing): Promise<void> {
    this.#batch.push(writing);
    this.#size += writing[1].length;
    if (this.#size >= BATCH_SIZE) await this.send(Math.floor(MOST_AWAY / this.#size));
  }

  /** Sends what is in hand, and waits until no more than so many batches are unwritten. */
  async send(allowed: number): Promise<void> {
    this.#thread.postMessage(this.#batch);
    [this.#batch, this.#size] = [[], 0];
    this.#away++;
    while (this.#away > allowed) {
      this.#away--;
      if ((await this.#receipts.next()).done) throw new Error('The writing of the site was stopped');
    }
  }

  stop(): Promise<unknown> {
    return this.#thread.terminate();
  }
}
