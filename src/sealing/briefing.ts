import { toBech32 } from '@exodus/bytes/bech32.js';
import { identityToRecipient } from 'age-encryption';
import { keyFor, type Bytes } from './keys.ts';
import { framed, padded, unframed } from './padding.ts';
import { decryptWith, encryptTo } from './sealed-file.ts';

const SMALLEST = 64 * 1024;

const identityOf = async (link: string): Promise<string> =>
  toBech32('age-secret-key-', await keyFor(link, 'briefing')).toUpperCase();

const through = (content: string | Bytes, stream: CompressionStream | DecompressionStream) =>
  new Response(new Blob([content]).stream().pipeThrough(stream));

export async function packBriefing(page: string): Promise<Bytes> {
  return framed({}, new Uint8Array(await through(page, new CompressionStream('gzip')).arrayBuffer()));
}

/** A power of two, so that it seldom changes and tells next to nothing of the largest briefing. */
export const commonSize = (packed: readonly Bytes[]): number =>
  2 ** Math.ceil(Math.log2(Math.max(SMALLEST, ...packed.map(({ length }) => length))));

export async function encryptBriefing(link: string, packed: Bytes, size: number): Promise<Uint8Array> {
  return encryptTo(await identityToRecipient(await identityOf(link)), padded(packed, size));
}

/** Throws if the link is not the briefing's own. */
export async function openBriefing(link: string, encrypted: Uint8Array): Promise<string> {
  const { content } = unframed(await decryptWith(await identityOf(link), encrypted));
  return through(content, new DecompressionStream('gzip')).text();
}
