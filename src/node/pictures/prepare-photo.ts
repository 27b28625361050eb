import { LIMITS } from '../../model/limits.ts';
import { renditionsOf } from '../../stories/picture-formats.ts';
import { decodeAt, measure, open } from './decode.ts';
import { FlawedPicture, orFlaw } from './flaw.ts';
import { readyPhotoOf } from './ready-photo.ts';

const LONGEST_SIDE = 2560;

async function prepare(bytes: Buffer): Promise<Buffer> {
  if (bytes.length > LIMITS.pictureBytes) throw new FlawedPicture('bytes');
  const { width, height } = await measure(bytes);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const scaled = (side: number) => Math.max(1, Math.round(side * scale));
  const size = { width: scaled(width), height: scaled(height) };
  const sizes = renditionsOf(size, false);
  const encode = await decodeAt((await open(bytes)).flatten({ background: 'white' }), sizes.at(-1) ?? size);
  return readyPhotoOf(await Promise.all(sizes.map(encode)));
}

/** A photo as it is to be committed, under a name that ends in `.webp`: upright, small and without metadata. */
export const preparePhoto = (bytes: Uint8Array): Promise<Buffer | FlawedPicture> => orFlaw(prepare(Buffer.from(bytes)));
