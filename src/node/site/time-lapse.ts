const MOST_BYTES = 4_900_000;
const MOST_FRAMES = 40;
const WIDTH = 960;
const RGB = 3;
/** In milliseconds. */
const SHOWING = { whole: 16_000, longest: 1400, end: 4000 };

/** All of a short campaign's rounds, or an even choice that has the first and the last. */
export function framesAmong<Round>(rounds: readonly Round[]): Round[] {
  const stride = Math.max(1, (rounds.length - 1) / (MOST_FRAMES - 1));
  const chosen = new Set(Array.from({ length: MOST_FRAMES }, (_, index) => Math.round(index * stride)));
  return rounds.filter((_, index) => chosen.has(index));
}

/** Pictures of one size as an animated GIF, which every chat plays. It is made smaller until a chat would take it. */
export async function timeLapseOf(frames: readonly Buffer[], mostBytes = MOST_BYTES): Promise<Buffer> {
  const { sharp } = await import('../pictures/decode.ts');
  const pause = Math.round(Math.min(SHOWING.whole / frames.length, SHOWING.longest));
  const delay = frames.map((_, index) => (index === frames.length - 1 ? SHOWING.end : pause));
  for (let width = WIDTH; ; width = Math.round(width * 0.7)) {
    const resized = frames.map((frame) => sharp(frame).resize({ width }).removeAlpha().raw().toBuffer());
    const strip = Buffer.concat(await Promise.all(resized));
    const height = strip.length / width / RGB;
    const raw = { width, height, pageHeight: height / frames.length, channels: RGB } as const;
    const gif = await sharp(strip, { raw, animated: true })
      .gif({ delay, loop: 0, dither: 0, effort: 1, interFrameMaxError: 4 })
      .toBuffer();
    if (gif.length <= mostBytes) return gif;
  }
}
