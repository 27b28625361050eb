import sharp, { type Sharp } from 'sharp';
import { LIMITS } from '../../model/limits.ts';
import { renditionsOf, type Flaw, type Size } from '../../stories/picture-formats.ts';

// Each picture is read once, and several at a time, so sharp's own cache would only hold memory.
sharp.cache(false);

const HEIC = /^.{4}ftyp(hei[cxms]|hev[cx])/s;
const WEBP = { quality: 78, effort: 2 };

// From bytes, not from a path: an SVG then has no folder from which to draw in other files.
export const open = (bytes: Buffer): Sharp =>
  sharp(bytes, { autoOrient: true, failOn: 'error', limitInputPixels: LIMITS.picturePixels });

export type Measure = (Size & { readonly renditions: readonly Size[] }) | { readonly flaw: Flaw };

export async function measure(bytes: Buffer): Promise<Measure> {
  if (HEIC.test(bytes.toString('latin1', 0, 12))) return { flaw: 'heic' };
  try {
    const { autoOrient: size, format, compression } = await sharp(bytes, { limitInputPixels: false }).metadata();
    if (compression === 'hevc') return { flaw: 'heic' };
    if (size.width * size.height > LIMITS.picturePixels) return { flaw: 'pixels' };
    // A file that was cut short has a sound header, so all of it is read, at the smallest scale.
    await open(bytes).resize(16, 16, { fit: 'fill' }).raw().toBuffer();
    return { ...size, renditions: renditionsOf(size, format === 'svg') };
  } catch {
    return { flaw: 'damaged' };
  }
}

/** Decodes a picture once, upright, and gives a way to encode it at that size or less. No metadata survives. */
export async function decodeAt(bytes: Buffer, largest: Size): Promise<(size: Size) => Promise<Buffer>> {
  const fitted = (picture: Sharp, { width, height }: Size) => picture.resize(width, height, { fit: 'fill' });
  const { data, info } = await fitted(open(bytes), largest).raw().toBuffer({ resolveWithObject: true });
  const raw = { width: info.width, height: info.height, channels: info.channels };
  return (size) => fitted(sharp(data, { raw }), size).webp(WEBP).toBuffer();
}
