import { fromHex, toHex } from '@exodus/bytes/hex.js';
import { utf8fromString } from '@exodus/bytes/utf8.js';

export type Bytes = Uint8Array<ArrayBuffer>;

/** The organiser's key for one campaign: an age identity, and the set-up's `seal:`. */
export interface OrganisersKey {
  readonly identity: string;
  readonly seal: string;
}

/** What it takes to seal files as one faction, or as the organiser. */
export interface SealingKey {
  readonly seal: string;
  readonly from: string;
  readonly keyVersion: number;
  /** The key in its private link, in hexadecimal. */
  readonly link: string;
}

const LINK_BYTES = 16;
export const LINK = /^[\da-f]{32}/;

/** An age recipient, and perhaps a tag that tells its campaign from others with the same key. */
export const SEAL = /^age1[a-z\d]{58}(-[a-z\d]+)?$/;

export const recipientOf = (seal: string): string => seal.replace(/-.*/, '');

export const bytesOf = (text: string): Bytes => utf8fromString(text);

/** Words that say what a key or a MAC is for. As JSON, no two lists of them read alike. */
export const label = (...words: readonly (string | number)[]): string =>
  JSON.stringify(['campaign-chronicle', 1, ...words]);

async function hkdf(secret: Bytes, info: string, length: number): Promise<Bytes> {
  const key = await crypto.subtle.importKey('raw', secret, 'HKDF', false, ['deriveBits']);
  const algorithm = { name: 'HKDF', hash: 'SHA-256', salt: new Uint8Array(), info: bytesOf(info) };
  return new Uint8Array(await crypto.subtle.deriveBits(algorithm, key, length * 8));
}

export async function senderOf(
  { identity, seal }: OrganisersKey,
  from: string,
  keyVersion: number,
): Promise<SealingKey> {
  const link = toHex(await hkdf(bytesOf(identity), label('link', seal, from, keyVersion), LINK_BYTES));
  return { seal, from, keyVersion, link };
}

/** A link's key is never used as it is: each purpose has a key of its own. */
export const keyFor = (link: string, ...purpose: readonly (string | number)[]): Promise<Bytes> =>
  hkdf(fromHex(link), label(...purpose), 32);

/** A name that says nothing of what it names, to anyone without the link. */
export const nameFor = async (link: string, ...what: readonly (string | number)[]): Promise<string> =>
  toHex((await keyFor(link, 'name', ...what)).subarray(0, 6));

/** The name of the file that a link opens, beside the page that opens it. */
export const briefingFile = async (link: string): Promise<string> => `${await nameFor(link, 'briefing')}.age`;

/** `none` where no key is given at all, as in a pull request; `wrong` where it is not the one for this seal. */
export type FindKey = (seal: string) => Promise<OrganisersKey | 'none' | 'wrong'>;
