// The entry of lib/command/drawing-process.cjs, which `drawing.ts` starts.
import sharp from 'sharp';
import { LIMITS } from '../../model/limits.ts';
import { renditionsOf } from '../../stories/picture-formats.ts';
import type { DrawingResult } from './drawing.ts';

const WATCH_MS = 50;

sharp.cache(false);

// From bytes, not from a path: an SVG then has no folder from which to draw in other files.
async function draw(svg: Buffer): Promise<DrawingResult> {
  const { autoOrient: size } = await sharp(svg, { limitInputPixels: false }).metadata();
  if (size.width * size.height > LIMITS.picturePixels) return { flaw: 'pixels' };
  const renditions = renditionsOf(size, true);
  const png = await sharp(svg, { failOn: 'error' })
    .resize({ ...renditions.at(-1), fit: 'fill' })
    .png({ compressionLevel: 1 })
    .toBuffer();
  return { measure: { ...size, renditions }, png };
}

/** It counts the processor's time, not the clock's, so that a busy machine refuses nothing more. */
function isOverLimit(since: NodeJS.CpuUsage): boolean {
  const { user, system } = process.cpuUsage(since);
  return (user + system) / 1e6 > LIMITS.drawingSeconds || process.memoryUsage.rss() > LIMITS.drawingBytes;
}

process.on('message', (svg: Buffer) => {
  const since = process.cpuUsage();
  const watch = setInterval(() => isOverLimit(since) && answer({ flaw: 'work' }), WATCH_MS);
  function answer(given: DrawingResult): void {
    clearInterval(watch);
    process.send?.(given);
  }
  draw(svg).then(answer, () => answer({ flaw: 'damaged' }));
});

// An ordinary exit would wait for the drawing.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
