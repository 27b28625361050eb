import { readFile, stat } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { error, warning, type Diagnostic } from '../../model/diagnostic.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Located } from '../../model/node.ts';
import { lazily } from '../../model/once.ts';
import type { Flaw, PictureFile, Size } from '../../stories/picture-formats.ts';
import { cached, cachedData, hashOf } from './cache.ts';
import type { Measure } from './decode.ts';

export type Inspected = PictureFile | { readonly flaw: Flaw };

/** Node gives sharp four threads, and each picture in hand takes memory. */
const inTurn = pLimit(Math.min(4, availableParallelism()));

async function inspectContent(file: string): Promise<Measure & { hash: string }> {
  const bytes = await readFile(file);
  const hash = hashOf(bytes);
  return { hash, ...(await cachedData(hash, async () => (await import('./decode.ts')).measure(bytes))) };
}

/** A file that has not been touched is not read again, and content that has been seen is not decoded again. */
export async function inspect(file: string): Promise<Inspected> {
  const { size, mtimeMs, ctimeMs, ino } = await stat(file);
  if (size > LIMITS.pictureBytes) return { flaw: 'bytes' };
  const stamp = hashOf(JSON.stringify([file, size, mtimeMs, ctimeMs, ino]));
  return { ...(await inTurn(() => cachedData(stamp, () => inspectContent(file)))), file };
}

export const nameOfRendition = ({ hash }: PictureFile, { width }: Size): string => `${hash}-${width}.webp`;

/** A picture's bytes in each of its sizes. */
export function convert(picture: PictureFile): Promise<Buffer[]> {
  const { file, renditions } = picture;
  const decode = async () => (await import('./decode.ts')).decodeAt(await readFile(file), renditions.at(-1) ?? picture);
  return inTurn(() => {
    const decoded = lazily(decode);
    const encode = async (size: Size) => (await decoded())(size);
    return Promise.all(renditions.map((size) => cached(nameOfRendition(picture, size), () => encode(size))));
  });
}

export function flawIn({ value, at }: Located<string>, flaw: Flaw): Diagnostic {
  const smaller = 'Save a smaller copy in its place.';
  switch (flaw) {
    case 'bytes':
      return error('too-large', at, `The picture "${value}" is past the limit of 50 MB.`, smaller);
    case 'pixels':
      return error('too-large', at, `The picture "${value}" is past the limit of 250 megapixels.`, smaller);
    case 'heic':
      return warning(
        'bad-picture',
        at,
        `"${value}" is a HEIC picture, which cannot be shown.`,
        'Export it as JPEG. On an iPhone, Settings > Camera > Formats > Most Compatible takes photos that way.',
      );
    case 'damaged':
      return warning(
        'bad-picture',
        at,
        `"${value}" is damaged, or is not a picture.`,
        'Add it again, as JPEG, PNG, WebP, GIF, AVIF or SVG.',
      );
  }
}
