import { readFileSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { unescape } from 'node:querystring';
import pLimit from 'p-limit';
import { LIMITS } from '../../model/limits.ts';
import { lazily } from '../../model/once.ts';
import { UsageError } from '../../model/usage-error.ts';
import { isInline, nameOfRendition, type PictureFile, type Size } from '../../stories/picture-formats.ts';
import { cached, cachedData, contentHash, fileStamp } from './cache.ts';
import { FlawedPicture, orFlaw } from './flaw.ts';
import { framesIn, sizeOfFrame, webpOfFrame } from './ready-photo.ts';

/** Node gives sharp four threads, and each picture in hand takes memory. */
const inTurn = pLimit(Math.min(4, availableParallelism()));

/** `file` is a path, or a `data:` address. */
export function readPicture(file: string): Buffer {
  if (!isInline(file)) return readFileSync(file);
  const content = unescape(file.slice(file.indexOf(',') + 1));
  return Buffer.from(content, /^[^,]*;base64,/i.test(file) ? 'base64' : 'utf8');
}

const readyFramesOf = (file: string): Buffer[] => (file.endsWith('.webp') ? framesIn(readPicture(file)) : []);

async function inspectContent(file: string) {
  const bytes = readPicture(file);
  const hash = contentHash(bytes);
  return { hash, ...(await cachedData(hash, async () => (await import('./decode.ts')).measure(bytes))) };
}

async function inspectSound(file: string): Promise<PictureFile> {
  if (isInline(file)) return { ...(await inspectContent(file)), file };
  const { size } = statSync(file);
  if (size > LIMITS.pictureBytes) throw new FlawedPicture('bytes');
  const frames = readyFramesOf(file);
  const renditions = frames.map(sizeOfFrame);
  const [smallest, largest] = [frames[0], renditions.at(-1)];
  if (smallest && largest) return { ...largest, renditions, hash: contentHash(smallest, String(size)), file };
  return { ...(await cachedData(await fileStamp(file), () => inspectContent(file))), file };
}

/** A file that has not been touched is not read again, and content that has been seen is not decoded again. */
export const inspect = (file: string): Promise<PictureFile | FlawedPicture> => orFlaw(inTurn(() => inspectSound(file)));

async function decode(picture: PictureFile) {
  const { decodeAt, open } = await import('./decode.ts');
  const bytes = readPicture(picture.file);
  // The cache would otherwise keep the new picture under the old one's name.
  if (contentHash(bytes) !== picture.hash)
    throw new UsageError(`${picture.file} changed while it was read. Try again.`);
  return decodeAt(await open(bytes), picture.renditions.at(-1) ?? picture);
}

/** A picture's bytes in each of its sizes. */
export function convert(picture: PictureFile): Promise<Buffer[]> {
  return inTurn(() => {
    const frames = readyFramesOf(picture.file);
    if (frames.length > 0) return frames.map(webpOfFrame);
    const decoded = lazily(() => decode(picture));
    const encode = async (size: Size) => (await decoded())(size);
    return Promise.all(picture.renditions.map((size) => cached(nameOfRendition(picture, size), () => encode(size))));
  });
}
