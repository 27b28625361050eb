// The entry of lib/command/writing-thread.cjs. A fault ends the thread, and so reaches the `BackgroundWriter` that started it.
import { parentPort } from 'node:worker_threads';
import { writeFile, type Writing } from './write-file.ts';

parentPort?.on('message', (batch: readonly Writing[]) => {
  batch.forEach(writeFile);
  parentPort?.postMessage('written');
});
