import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { preparePhoto } from '../../src/node/pictures/prepare-photo.ts';
import { framesIn } from '../../src/node/pictures/ready-photo.ts';
import { playedCampaign, USUAL } from '../campaigns.js';
import { remove, writeAll } from '../folders.js';
import { ratio, timeAndMemory } from '../report.js';
import { build, ENVIRONMENT, inTurn } from '../timing.js';

export const title = 'Publishing with no cache: 200 photos that the inbox took, against none';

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

function withNoCache({ project }) {
  const before = () => [join(project, 'dist'), ENVIRONMENT.XDG_CACHE_HOME].forEach((made) => remove(made));
  return { ...build(project), before };
}

export async function* measure({ runs, seed }) {
  const [plain, illustrated] = ['plain', 'photos'].map((label) =>
    playedCampaign('hex-city', label, { ...USUAL, seed }),
  );
  const photo = await preparePhoto(await photograph());
  const [thumbnail] = framesIn(photo);
  for (let number = 0; number < PHOTOS; number++) {
    // A change to its last byte makes it another photo.
    thumbnail[thumbnail.length - 1] = number;
    writeAll(illustrated.folder, [[`photos/${number}.webp`, photo]]);
    const story = join(illustrated.folder, `rounds/${(number % 5) + 1}.md`);
    appendFileSync(story, `\n![Table ${number}](../photos/${number}.webp)\n`);
  }
  const { none, photos } = inTurn(runs, { none: withNoCache(plain), photos: withNoCache(illustrated) });
  yield {
    Each: `${(photo.length / 1e6).toFixed(1)} MB`,
    'With photos': timeAndMemory(photos),
    'With none': timeAndMemory(none),
    Time: ratio(photos.ms, none.ms, 2),
  };
}
