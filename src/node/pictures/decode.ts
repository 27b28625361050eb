import sharp, { type Metadata, type Sharp } from 'sharp';
import { LIMITS } from '../../model/limits.ts';
import { renditionsOf, type Measure, type Size } from '../../stories/picture-formats.ts';
import { draw } from './drawing.ts';
import { FlawedPicture, type Flaw } from './flaw.ts';

// Each picture is read once, and several at a time, so sharp's own cache would only hold memory.
sharp.cache(false);
export { sharp };

const HEIC = /^.{4}ftyp(hei[cxms]|hev[cx])/s;
const BITMAP = /^(\xFF\xD8|\x89PNG|GIF8|RIFF|II[*+]\0|MM\0[*+]|\0.{3}ftyp)/s;
const WEBP = { quality: 78, effort: 2 };

const startOf = (bytes: Buffer): string => bytes.toString('latin1', 0, 12);

/** Whatever is not a bitmap may be an SVG, and is never opened in this process. */
const isDrawing = (bytes: Buffer): boolean => !BITMAP.test(startOf(bytes));

/** Opens a picture that has been measured. */
export async function open(bytes: Buffer): Promise<Sharp> {
  const bitmap = isDrawing(bytes) ? (await draw(bytes)).png : bytes;
  return sharp(bitmap, { autoOrient: true, failOn: 'error', limitInputPixels: LIMITS.picturePixels });
}

function flawIn({ width, height, format, compression, isProgressive }: Metadata): Flaw | undefined {
  // Only these are decoded a few lines at a time. The rest are held in memory whole.
  const isStreamed = (format === 'jpeg' || format === 'png') && !isProgressive;
  if (compression === 'hevc') return 'heic';
  if (width * height > LIMITS.picturePixels) return 'pixels';
  if (Math.max(width, height) > LIMITS.pictureSide) return 'side';
  return !isStreamed && width * height > LIMITS.wholePicturePixels ? 'wholePixels' : undefined;
}

function damaged(): never {
  throw new FlawedPicture('damaged');
}

/** Throws a `FlawedPicture` for one that cannot be shown. */
export async function measure(bytes: Buffer): Promise<Measure> {
  if (HEIC.test(startOf(bytes))) throw new FlawedPicture('heic');
  if (bytes.length === 0) damaged();
  if (isDrawing(bytes)) return (await draw(bytes)).measure;
  const metadata = await sharp(bytes, { limitInputPixels: false }).metadata().catch(damaged);
  const flaw = flawIn(metadata);
  if (flaw) throw new FlawedPicture(flaw);
  // A file that was cut short has a sound header, so all of it is read, at the smallest scale.
  await (await open(bytes)).resize(16, 16, { fit: 'fill' }).raw().toBuffer().catch(damaged);
  return { ...metadata.autoOrient, renditions: renditionsOf(metadata.autoOrient, false) };
}

/** Decodes a picture once, upright, and gives a way to encode it at that size or less. No metadata survives. */
export async function decodeAt(picture: Sharp, largest: Size): Promise<(size: Size) => Promise<Buffer>> {
  const fitted = (each: Sharp, { width, height }: Size) => each.resize(width, height, { fit: 'fill' });
  const { data, info } = await fitted(picture, largest).raw().toBuffer({ resolveWithObject: true });
  const raw = { width: info.width, height: info.height, channels: info.channels };
  return (size) => fitted(sharp(data, { raw }), size).webp(WEBP).toBuffer();
}
