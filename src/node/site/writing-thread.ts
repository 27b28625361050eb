// The entry of lib/command/writing-thread.cjs. A fault ends the thread, and so reaches the `Writer` that started it.
import { on } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import type { Page } from '../../pages/page.ts';
import { loadRender } from './renderer.ts';

export interface WritingOptions {
  readonly folder: string;
  readonly base: string;
  /** A draft has no search index. */
  readonly draft: boolean;
}

export type Writing = readonly [path: string, content: string | Uint8Array | Page];

/** Each gets one answer, in turn. */
export type Job = { readonly page: Page } | { readonly files: readonly Writing[]; readonly isIndexed?: boolean };

async function work(port: MessagePort, { folder, base, draft }: WritingOptions): Promise<void> {
  const jobs = on(port, 'message') as AsyncIterable<[Job]>;
  const render = loadRender(base);
  // Astro's runtime mentions this, and Node is slow to load it. Until the first page comes there is time to spare.
  Response.error();
  const indexer = draft ? undefined : await (await import('./search.ts')).startIndexer();

  async function write([path, given]: Writing): Promise<void> {
    const content = typeof given === 'string' || given instanceof Uint8Array ? given : await render(given);
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
    if (path.endsWith('.html'))
      await indexer?.add(path, typeof content === 'string' ? content : new TextDecoder().decode(content));
  }

  for await (const [job] of jobs) {
    if ('files' in job) for (const file of job.files) await write(file);
    if ('files' in job && job.isIndexed) await indexer?.write(folder);
    port.postMessage('page' in job ? await render(job.page) : '');
  }
}

if (parentPort) void work(parentPort, workerData as WritingOptions);
