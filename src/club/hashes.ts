import { toHex } from '@exodus/bytes/hex.js';
import type { FileContent } from '../source/decode.ts';
import { asBytes } from './club.ts';

export const digest = async (kind: 'SHA-1' | 'SHA-512', content: FileContent): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await crypto.subtle.digest(kind, asBytes(content)));

/** The id that git gives a file with this content. */
export async function blobIdOf(content: FileContent): Promise<string> {
  const bytes = asBytes(content);
  const blob = await new Blob([`blob ${bytes.length}\0`, bytes]).arrayBuffer();
  return toHex(await digest('SHA-1', new Uint8Array(blob)));
}
