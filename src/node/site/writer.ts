import { join } from 'node:path';
import type { BackgroundWriter } from './background-writer.ts';
import type { SiteContent } from './site-file.ts';
import { writeFile } from './write-file.ts';

/** For fewer files, starting a thread costs more than it saves. */
const MANY_FILES = 400;

/** Writes files into a folder. It must be closed. */
export class Writer {
  readonly folder: string;
  #background: BackgroundWriter | undefined;

  constructor(folder: string) {
    this.folder = folder;
  }

  /** Many files are written on another thread, while the next are being made. */
  async expect(files: number): Promise<void> {
    if (files >= MANY_FILES) this.#background = new (await import('./background-writer.ts')).BackgroundWriter();
  }

  async write(path: string, content: SiteContent): Promise<void> {
    const writing = [join(this.folder, path), content] as const;
    if (this.#background) await this.#background.write(writing);
    else writeFile(writing);
  }

  /** Waits until every file so far is written. */
  async flush(): Promise<void> {
    await this.#background?.send(0);
  }

  /** Nothing is still writing by the time that this ends. */
  async close(): Promise<void> {
    await this.#background?.stop();
  }
}
