import { Unzip, UnzipInflate } from 'fflate';
import { IMPORT_LIMITS, readAs, tooLarge, unreadable } from './limits.ts';

/** A piece unpacks to a thousand times its size at most, which bounds how far past the limit one can go. */
const PIECE = 8192;

function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** The wanted parts of a ZIP file, by path. What they unpack to is counted, since the sizes that it declares may lie. */
export function unzip(file: string, bytes: Uint8Array, wanted: RegExp): Map<string, Uint8Array> {
  const parts = new Map<string, Uint8Array>();
  let [count, size] = [0, 0];
  const reader = new Unzip((part) => {
    if (++count > IMPORT_LIMITS.parts) tooLarge(file, `${IMPORT_LIMITS.parts} parts`);
    if (!wanted.test(part.name)) return;
    const pieces: Uint8Array[] = [];
    part.ondata = (failure, piece, isLast) => {
      if (failure) throw failure;
      size += piece.length;
      if (size > IMPORT_LIMITS.unpackedBytes) tooLarge(file, `${IMPORT_LIMITS.unpackedBytes / 1e6} MB once unpacked`);
      pieces.push(piece);
      if (isLast) parts.set(part.name, joined(pieces));
    };
    part.start();
  });
  reader.register(UnzipInflate);
  readAs(file, 'a ZIP file', () => {
    for (let at = 0; at < bytes.length; at += PIECE)
      reader.push(bytes.slice(at, at + PIECE), at + PIECE >= bytes.length);
  });
  return parts.size > 0 ? parts : unreadable(file, 'a roster or an .xlsx file', 'it holds neither.');
}
