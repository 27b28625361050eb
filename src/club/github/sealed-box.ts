import { hsalsa, xsalsa20poly1305 } from '@noble/ciphers/salsa.js';
import { concatBytes, u32 } from '@noble/ciphers/utils.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { blake2b } from '@noble/hashes/blake2.js';
import { bytesOf } from '../../sealing/keys.ts';

const SALSA_CONSTANT = 'expand 32-byte k';

/** libsodium's `crypto_box_seal`, in which GitHub takes a secret. libsodium itself would need WebAssembly in the page. */
export function sealedBox(message: Uint8Array, recipient: Uint8Array): Uint8Array<ArrayBuffer> {
  const { secretKey, publicKey } = x25519.keygen();
  const [shared, key] = [x25519.getSharedSecret(secretKey, recipient), new Uint8Array(32)];
  hsalsa(u32(new Uint8Array(bytesOf(SALSA_CONSTANT))), u32(shared), new Uint32Array(4), u32(key));
  const nonce = blake2b(concatBytes(publicKey, recipient), { dkLen: 24 });
  return new Uint8Array(concatBytes(publicKey, xsalsa20poly1305(key, nonce).encrypt(message)));
}
