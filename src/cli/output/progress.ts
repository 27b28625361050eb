import type { ProgressListener } from '../../node/site/site-file.ts';

const QUIET_MS = 500;
const REDRAW_MS = 100;

/** Runs `work`, keeping one line of a terminal up to date once it has proved long. */
export async function withProgress<T>(work: (progress: ProgressListener) => Promise<T>): Promise<T> {
  const { stderr } = process;
  if (!stderr.isTTY) return work(() => undefined);
  const draw = (line: string) => stderr.write(`\r\x1b[K${line}`);
  let due = performance.now() + QUIET_MS;
  try {
    return await work((label, done, total) => {
      if (performance.now() < due) return;
      due = performance.now() + REDRAW_MS;
      draw(`${label}: ${done} of ${total}`);
    });
  } finally {
    draw('');
  }
}
