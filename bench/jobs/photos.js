import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { playedCampaign, SIZES } from '../campaigns.js';
import { remove, writeAll } from '../folders.js';
import { ratio, timeAndMemory } from '../report.js';
import { build, ENVIRONMENT, inTurn } from '../timing.js';

export const title = 'Building again with 200 unchanged phone photos';

const PHOTOS = 200;

/** Twelve megapixels of soft grain, which makes a file of the size that a phone does. */
async function photograph() {
  const noise = { type: 'gaussian', mean: 128, sigma: 24 };
  const grain = sharp({ create: { width: 1008, height: 756, channels: 3, background: 'grey', noise } });
  return sharp(await grain.png().toBuffer())
    .resize(4032, 3024)
    .jpeg({ quality: 90 })
    .toBuffer();
}

export async function* measure({ runs, seed }) {
  const { project, folder } = await playedCampaign('hex-city', 'photos', { ...SIZES.usual, seed });
  const photo = await photograph();
  for (let number = 0; number < PHOTOS; number++) {
    // Bytes after a JPEG's end make it another file.
    writeAll(folder, [[`photos/${number}.jpg`, Buffer.concat([photo, Buffer.from(String(number))])]]);
    appendFileSync(join(folder, `rounds/${(number % 5) + 1}.md`), `\n![Table ${number}](../photos/${number}.jpg)\n`);
  }
  remove(ENVIRONMENT.XDG_CACHE_HOME);
  const { first } = inTurn(1, { first: build(project) });
  const { again } = inTurn(runs, { again: build(project) });
  yield {
    Each: `${(photo.length / 1e6).toFixed(1)} MB`,
    'First build (one run)': timeAndMemory(first),
    Again: timeAndMemory(again),
    Time: ratio(again.ms, first.ms, 0.1),
  };
}
