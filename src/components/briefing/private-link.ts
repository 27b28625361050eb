import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { utf8toString } from '@exodus/bytes/utf8.js';
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce } from '@noble/ciphers/utils.js';
import { openBriefing } from '../../sealing/briefing.ts';
import { bytesOf, keyFor, nameFor, type SealingKey } from '../../sealing/keys.ts';
import { sealFile } from '../../sealing/sealed-file.ts';
import type { LinkAccess } from '../forms/session.ts';
import { fetchBriefing } from './fetch-briefing.ts';

/** The link's key is never stored. What its page stores is encrypted with a key made from it. */
export async function privateLinkOf(sender: SealingKey): Promise<LinkAccess> {
  const { link } = sender;
  const cipher = managedNonce(xchacha20poly1305)(await keyFor(link, 'storage'));
  return {
    prefix: `${link}/`,
    storage: await nameFor(link, 'storage'),
    cipher: {
      lock: (text) => toBase64(cipher.encrypt(bytesOf(text))),
      unlock: (text) => utf8toString(cipher.decrypt(fromBase64(text))),
    },
    seal: (text, round) => sealFile(sender, round, bytesOf(text)),
    async fetchPage() {
      const encrypted = await fetchBriefing(link);
      return encrypted && openBriefing(link, encrypted);
    },
  };
}
