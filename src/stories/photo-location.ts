// Every format holds Exif as a small TIFF, and XMP as text. So both are found without knowing the format, and are
// blanked where they lie: nothing moves, and no pixel changes.
import { Buffer } from 'buffer';
import crc32 from 'crc-32';
import { unzlibSync } from 'fflate';
import { isPhoto } from './picture-formats.ts';

interface Span {
  readonly start: number;
  readonly end: number;
  readonly blank: number | string;
}

const GPS_DIRECTORY = 0x8825;
const COORDINATES = [2, 4, 20, 22];
const ENTRY = 12;
/** In bytes, by Exif's number for the type. */
const SIZES = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8];
const IN_XMP = /^(GPS|Gps)\w*(Latitude|Longitude|Altitude)(=["']|>)(?<figure>[-+\d][-+\d.,/ NSEW]*)/;
/** The film within a motion photo has a place of its own. */
const IN_FILM = /^\xA9xyz.{4}(?<figure>[-+][-+\d.]+)/s;
const PACKED = /^zTXt(?:XML:com\.adobe\.xmp|(Raw profile type (?:exif|APP1|xmp)))\0\0/;
const LARGEST_PACKED = 300_000;

function* indexesOf(bytes: Buffer, text: string): Generator<number> {
  for (let at = bytes.indexOf(text, 0, 'latin1'); at >= 0; at = bytes.indexOf(text, at + 1, 'latin1')) yield at;
}

/** The GPS directory of the TIFF that starts at `top`, and its values, if it has coordinates. */
function spansInExif(bytes: Buffer, top: number): Span[] {
  const read = (at: number, size: number) =>
    at + size > bytes.length ? 0 : bytes[top] === 0x49 ? bytes.readUIntLE(at, size) : bytes.readUIntBE(at, size);
  const pointerAt = (at: number) => top + read(at, 4);
  const entriesAt = (at: number) =>
    Array.from({ length: Math.min(read(at, 2), 100) }, (_, index) => at + 2 + index * ENTRY);

  const link = entriesAt(pointerAt(top + 4)).find((at) => read(at, 2) === GPS_DIRECTORY && read(at + 4, 4) === 1);
  if (link === undefined) return [];
  const directory = pointerAt(link + 8);
  const entries = entriesAt(directory);
  const values = entries.flatMap((at) => {
    const [start, length] = [pointerAt(at + 8), (SIZES[read(at + 2, 2)] ?? 0) * read(at + 4, 4)];
    const isApart = length > 4 && start + length <= bytes.length;
    return isApart ? [{ tag: read(at, 2), start, end: start + length, blank: 0 }] : [];
  });
  // A phone that withholds the place writes nought for its degrees and minutes.
  const isPlaced = values.some(
    ({ tag, start }) => COORDINATES.includes(tag) && read(start, 4) + read(start + 8, 4) > 0,
  );
  const end = Math.min(bytes.length, directory + 2 + entries.length * ENTRY);
  return isPlaced ? [...values, { start: directory, end, blank: 0 }] : [];
}

function spansInText(bytes: Buffer, at: number, pattern: RegExp): Span[] {
  const found = pattern.exec(bytes.toString('latin1', at, at + 100));
  const figure = found?.groups?.['figure'] ?? '';
  const end = at + (found?.[0].length ?? 0);
  return /[1-9]/.test(figure) ? [{ start: end - figure.length, end, blank: ' ' }] : [];
}

function* plainLocationsIn(bytes: Buffer): Generator<Span> {
  for (const start of ['II*\0', 'MM\0*']) for (const at of indexesOf(bytes, start)) yield* spansInExif(bytes, at);
  for (const start of [':GPS', ':Gps'])
    for (const at of indexesOf(bytes, start)) yield* spansInText(bytes, at + 1, IN_XMP);
  for (const at of indexesOf(bytes, '\xA9xyz')) yield* spansInText(bytes, at, IN_FILM);
}

/** A PNG's chunks, each from its type up to its checksum. Any other format has none. */
function* chunksOf(png: Buffer): Generator<Omit<Span, 'blank'>> {
  if (png.toString('latin1', 1, 4) !== 'PNG') return;
  for (let at = 8; at + 12 <= png.length; at += 12 + png.readUInt32BE(at)) {
    const end = at + 8 + png.readUInt32BE(at);
    if (end + 4 <= png.length) yield { start: at + 4, end };
  }
}

/** The XMP or Exif that an editor has compressed, perhaps as hexadecimal, into a PNG's chunk of text. */
function unpacked(chunk: Buffer): Buffer | undefined {
  const [heading, isHex] = PACKED.exec(chunk.toString('latin1', 0, 100)) ?? [];
  if (heading === undefined || chunk.length > LARGEST_PACKED) return undefined;
  try {
    const text = Buffer.from(unzlibSync(chunk.subarray(heading.length), { out: new Uint8Array(LARGEST_PACKED) }));
    return isHex ? Buffer.from(text.toString('latin1').split('\n').slice(3).join(''), 'hex') : text;
  } catch {
    return undefined;
  }
}

function* locationsIn(bytes: Buffer): Generator<Span> {
  yield* plainLocationsIn(bytes);
  for (const { start, end } of chunksOf(bytes)) {
    const text = unpacked(bytes.subarray(start, end));
    // The whole chunk becomes one of a type that every reader skips.
    if (text && !plainLocationsIn(text).next().done) yield { start, end, blank: 'goNe' };
  }
}

export const hasLocation = (bytes: Buffer): boolean => !locationsIn(bytes).next().done;

/** The same picture, which no longer says where it was taken. */
export function withoutLocation(bytes: Buffer): Buffer {
  if (!hasLocation(bytes)) return bytes;
  const copy = Buffer.from(bytes);
  for (const { start, end, blank } of locationsIn(bytes)) copy.fill(blank, start, end);
  for (const { start, end } of chunksOf(copy)) copy.writeInt32BE(crc32.buf(copy.subarray(start, end)), end);
  return copy;
}

const INLINE_PHOTO = /(?<=data:image\/[\w+.-]{1,20};base64,)[\w+/]+=*/gi;

function withInlinePhotosStripped(story: Buffer): Buffer {
  const text = story.toString('latin1').replace(INLINE_PHOTO, (typed) => {
    const photo = Buffer.from(typed, 'base64');
    return hasLocation(photo) ? withoutLocation(photo).toString('base64') : typed;
  });
  return Buffer.from(text, 'latin1');
}

/** A photo, or a story with photos written into it, without their locations. Gives nothing if it has none. */
export function strippedFile(path: string, bytes: Uint8Array): Uint8Array | undefined {
  const before = Buffer.from(bytes);
  const after = isPhoto(path) ? withoutLocation(before) : withInlinePhotosStripped(before);
  return after.equals(before) ? undefined : after;
}
