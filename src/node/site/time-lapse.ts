import { POSTER } from '../../pages/maps/poster.ts';

const MOST_BYTES = 4_900_000;
const MOST_FRAMES = 40;
const WIDTH = 960;
const RGBA = 4;
/** The last of a GIF's colours is transparent, and stands for a pixel that is as in the frame before. */
const UNCHANGED = 255;
const LEAVE_IN_PLACE = 1;
/** In milliseconds. */
const SHOWING = { whole: 16_000, longest: 1400, end: 4000 };

/** All of a short campaign's rounds, or an even choice that has the first and the last. */
export function framesAmong<Round>(rounds: readonly Round[]): Round[] {
  const stride = Math.max(1, (rounds.length - 1) / (MOST_FRAMES - 1));
  const chosen = new Set(Array.from({ length: MOST_FRAMES }, (_, index) => Math.round(index * stride)));
  return rounds.filter((_, index) => chosen.has(index));
}

/** All the frames as one tall picture. */
async function stripOf(frames: readonly Buffer[], width: number, height: number): Promise<Uint8Array> {
  const { sharp } = await import('../pictures/decode.ts');
  const strip = new Uint8Array(width * height * RGBA * frames.length);
  for (const [index, frame] of frames.entries())
    strip.set(await sharp(frame).resize(width, height).ensureAlpha().raw().toBuffer(), index * width * height * RGBA);
  return strip;
}

/** Sharp would take three times as long, since it finds the colours of each frame anew. */
async function gifOf(frames: readonly Buffer[], width: number): Promise<Buffer> {
  const { applyPalette, GIFEncoder, quantize } = await import('gifenc');
  const height = Math.round((width * POSTER.height) / POSTER.width);
  const strip = await stripOf(frames, width, height);
  const palette = quantize(strip, UNCHANGED, { format: 'rgb444' });
  const pixels = applyPalette(strip, palette);
  const size = width * height;
  for (let at = pixels.length - 1; at >= size; at--) if (pixels[at] === pixels[at - size]) pixels[at] = UNCHANGED;

  const gif = GIFEncoder();
  const pause = Math.round(Math.min(SHOWING.whole / frames.length, SHOWING.longest));
  const allColours = Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]);
  for (const index of frames.keys())
    gif.writeFrame(pixels.subarray(index * size, (index + 1) * size), width, height, {
      palette: index === 0 ? allColours : undefined,
      delay: index === frames.length - 1 ? SHOWING.end : pause,
      transparent: index > 0,
      transparentIndex: UNCHANGED,
      dispose: LEAVE_IN_PLACE,
    });
  gif.finish();
  return Buffer.from(gif.bytesView());
}

/** Posters as an animated GIF, which every chat plays. It is made smaller until a chat would take it. */
export async function timeLapseOf(frames: readonly Buffer[], mostBytes = MOST_BYTES): Promise<Buffer> {
  for (let width = WIDTH; ; width = Math.round(width * 0.7)) {
    const gif = await gifOf(frames, width);
    if (gif.length <= mostBytes) return gif;
  }
}
