import { utf8toString } from '@exodus/bytes/utf8.js';
import { bytesOf, type Bytes } from './keys.ts';

const NEW_LINE = 10;

/** One line of JSON, which gives the content's `length`, and then the content. */
export function framed(header: object, content: Uint8Array): Bytes {
  return joined(`${JSON.stringify({ ...header, length: content.length })}\n`, content);
}

export function joined(head: string, content: Uint8Array): Bytes {
  const start = bytesOf(head);
  const all = new Uint8Array(start.length + content.length);
  all.set(start);
  all.set(content, start.length);
  return all;
}

/** Once sealed, this much still fits a chat message of 2,000 characters. */
const SHORT = 1024;
const BLOCK = 2048;

/** The size to which a sealed file is padded, so that it tells little of what the file holds. */
export const paddedSize = (length: number): number => (length <= SHORT ? SHORT : Math.ceil(length / BLOCK) * BLOCK);

export function padded(bytes: Uint8Array, size: number): Bytes {
  const all = new Uint8Array(size).fill(NEW_LINE);
  all.set(bytes);
  return all;
}

/** Undoes `framed` and `padded`. Throws for anything else. */
export function unframed(bytes: Uint8Array): { header: Readonly<Record<string, unknown>>; content: Bytes } {
  const start = bytes.indexOf(NEW_LINE) + 1;
  const header = JSON.parse(utf8toString(bytes.subarray(0, start))) as Record<string, unknown>;
  return { header, content: bytes.slice(start, start + Number(header['length'])) };
}
