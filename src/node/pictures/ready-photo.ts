// A ready photo is a WebP that any viewer opens. It carries its smaller sizes too, in chunks that viewers pass over,
// so a build only has to cut it apart. See https://developers.google.com/speed/webp/docs/riff_container.
import { renditionsOf, type Size } from '../../stories/picture-formats.ts';

const [EXTENDED, FRAME, SMALLER_FRAME] = ['VP8X', 'VP8 ', 'smal'];
const [FILE_HEADER, CHUNK_HEADER] = [12, 8];
const KEY_FRAME = '9d012a';

function chunk(name: string, ...parts: Buffer[]): Buffer {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const header = Buffer.from(`${name}\0\0\0\0`);
  header.writeUInt32LE(length, 4);
  return Buffer.concat([header, ...parts, Buffer.alloc(length % 2)]);
}

const webpOf = (...chunks: Buffer[]): Buffer => chunk('RIFF', Buffer.from('WEBP'), ...chunks);

export const webpOfFrame = (frame: Buffer): Buffer => webpOf(chunk(FRAME, frame));

export const sizeOfFrame = (frame: Buffer): Size => ({
  width: frame.readUInt16LE(6) & 0x3fff,
  height: frame.readUInt16LE(8) & 0x3fff,
});

/** Joins lossy, opaque WebPs of one photo, given smallest first. */
export function readyPhotoOf(sizes: readonly Buffer[]): Buffer {
  const frames = sizes.map((webp) => webp.subarray(FILE_HEADER + CHUNK_HEADER));
  const largest = frames.pop() ?? Buffer.alloc(0);
  const { width, height } = sizeOfFrame(largest);
  const canvas = Buffer.alloc(10);
  canvas.writeUIntLE(width - 1, 4, 3);
  canvas.writeUIntLE(height - 1, 7, 3);
  return webpOf(chunk(EXTENDED, canvas), chunk(FRAME, largest), ...frames.map((frame) => chunk(SMALLER_FRAME, frame)));
}

/** The frames of a ready photo, smallest first. Any other file has none, and nor has one that is cut short. */
export function framesIn(bytes: Buffer): Buffer[] {
  const isWhole = /^RIFF.{4}WEBPVP8X\n\0{7}/s.test(bytes.toString('latin1', 0, 24));
  if (!isWhole || bytes.readUInt32LE(4) + CHUNK_HEADER !== bytes.length) return [];
  const frames: Buffer[] = [];
  for (let at = FILE_HEADER + CHUNK_HEADER + 10; at + CHUNK_HEADER <= bytes.length;) {
    const [start, length] = [at + CHUNK_HEADER, bytes.readUInt32LE(at + 4)];
    const frame = bytes.subarray(start, start + length);
    const isFrame = frame.length === length && length > 10 && frame.toString('hex', 3, 6) === KEY_FRAME;
    if (!isFrame || bytes.toString('latin1', at, at + 4) !== (frames.length > 0 ? SMALLER_FRAME : FRAME)) return [];
    frames.push(frame);
    at = start + length + (length % 2);
  }
  const smallestFirst = [...frames.slice(1), ...frames.slice(0, 1)];
  return areRenditions(smallestFirst.map(sizeOfFrame)) ? smallestFirst : [];
}

function areRenditions(sizes: readonly Size[]): boolean {
  const largest = sizes.at(-1);
  const widths = (each: readonly Size[]) => each.map(({ width }) => width).join();
  return largest !== undefined && largest.height > 0 && widths(sizes) === widths(renditionsOf(largest, false));
}
