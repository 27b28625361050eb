import { fromBase64 } from '@exodus/bytes/base64.js';
import { fromHex, toHex } from '@exodus/bytes/hex.js';
import { armor, Decrypter, Encrypter } from 'age-encryption';
import type { Code } from '../model/codes.ts';
import { fail } from '../model/diagnostic.ts';
import { inline, startOf } from '../model/node.ts';
import { nameOfRound, roundOf, type SourceFile } from '../model/source-file.ts';
import { writeSource } from '../source/write.ts';
import { keyFor, label, recipientOf, senderOf, type Bytes, type OrganisersKey, type SealingKey } from './keys.ts';
import { framed, joined, padded, paddedSize, unframed } from './padding.ts';

const FORMAT = '1';
// A phone may change the dashes and sign its name below, and a chat may change the ends of the lines.
const ARMOUR = /^[-—–]+BEGINAGEENCRYPTEDFILE[-—–]+([A-Za-z\d+/=]+)[-—–]+ENDAGEENCRYPTEDFILE/;
const SEND_AGAIN = 'Its sender can make it again from their private link.';

async function macKey({ link }: SealingKey) {
  const algorithm = { name: 'HMAC', hash: 'SHA-256' };
  return crypto.subtle.importKey('raw', await keyFor(link, 'mac'), algorithm, false, ['sign', 'verify']);
}

const signed = ({ seal, from }: SealingKey, round: number, content: Uint8Array): Bytes =>
  joined(`${label(seal, round, from)}\n`, content);

export async function encryptTo(recipient: string, bytes: Uint8Array): Promise<Uint8Array> {
  const encrypter = new Encrypter();
  encrypter.addRecipient(recipient);
  return encrypter.encrypt(bytes);
}

export async function decryptWith(identity: string, bytes: Uint8Array): Promise<Uint8Array> {
  const decrypter = new Decrypter();
  decrypter.addIdentity(identity);
  return decrypter.decrypt(bytes);
}

/** The text of a sealed file that holds `content`. The set-up is round 0. */
export async function sealFile(sender: SealingKey, round: number, content: Uint8Array): Promise<string> {
  const { seal, from, keyVersion } = sender;
  const mac = await crypto.subtle.sign('HMAC', await macKey(sender), signed(sender, round, content));
  const payload = framed({ seal, round, 'key-version': keyVersion, mac: toHex(new Uint8Array(mac)) }, content);
  const encrypted = await encryptTo(recipientOf(seal), padded(payload, paddedSize(payload.length)));
  return writeSource({ sealed: FORMAT, from }, armor.encode(encrypted));
}

/** A sealed file as anyone can read it. */
export interface Envelope {
  readonly path: string;
  readonly round: number;
  readonly from: string;
  readonly encrypted: Uint8Array;
}

function refuse(code: Code, path: string, message: string, hint = SEND_AGAIN): never {
  fail(code, startOf(path), message, hint);
}

/** Checks all that can be checked without the key. */
export function envelopeOf({ path, role, data, body }: SourceFile): Envelope {
  const values = new Map(data?.entries.map(({ id, value }) => [id, inline(value)]));
  const [format = '', from = ''] = [values.get('sealed'), values.get('from')];
  const round = roundOf(role);
  if (format !== FORMAT) {
    const message = `This file is sealed in format "${format}", and this release reads format ${FORMAT}.`;
    refuse('damaged-seal', path, message, 'Update campaign-chronicle, or undo any change to "sealed:".');
  }
  if (round === undefined)
    refuse('cannot-be-sealed', path, 'The story of a faction or place cannot be sealed.', 'Move it back to its round.');
  const base64 = ARMOUR.exec(body.replace(/\s/g, ''))?.[1];
  if (base64 === undefined || values.size !== 2)
    refuse('damaged-seal', path, 'This sealed file is damaged: a part is missing, or something has been added.');
  try {
    return { path, round, from, encrypted: fromBase64(base64) };
  } catch {
    refuse('damaged-seal', path, 'This sealed file is damaged: some of its letters have been changed.');
  }
}

async function payloadOf({ identity }: OrganisersKey, { path, encrypted }: Envelope) {
  try {
    const { header, content } = unframed(await decryptWith(identity, encrypted));
    const [round, keyVersion] = [Number(header['round']), Number(header['key-version'])];
    return { seal: header['seal'], round, keyVersion, mac: fromHex(String(header['mac'])), content };
  } catch (thrown) {
    if (String(thrown).includes('no identity matched'))
      refuse('forged-seal', path, 'This file was sealed for another campaign, or its first lines are damaged.');
    refuse('damaged-seal', path, 'This sealed file is damaged: some of it has been changed or lost.');
  }
}

/** Gives the very bytes that were sealed, once their sender, round and campaign are proved. */
export async function openFile(
  key: OrganisersKey,
  envelope: Envelope,
): Promise<{ content: Bytes; keyVersion: number }> {
  const { path, from } = envelope;
  const { seal, round, keyVersion, mac, content } = await payloadOf(key, envelope);
  if (seal !== key.seal) refuse('forged-seal', path, 'This file was sealed for another campaign.');
  const sender = await senderOf(key, from, keyVersion);
  if (!(await crypto.subtle.verify('HMAC', await macKey(sender), mac, signed(sender, round, content))))
    refuse(
      'forged-seal',
      path,
      `This file says that it is from "${from}", but it was not sealed with their key.`,
      'Delete it, and see who committed it.',
    );
  if (round !== envelope.round) {
    const message = `This file was sealed for ${nameOfRound(round)}, but it lies in ${nameOfRound(envelope.round)}.`;
    refuse('forged-seal', path, message, 'Move it back, or delete it if it is a copy.');
  }
  return { content, keyVersion };
}
