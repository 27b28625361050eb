// The organiser's key as it is kept: in a file, or in a secret on GitHub. One text may hold several.
import { generateIdentity, identityToRecipient } from 'age-encryption';
import { recipientOf, type FindKey, type OrganisersKey } from './keys.ts';

const IDENTITY = /AGE-SECRET-KEY-1[A-Z\d]{58}/g;

export async function newKey(): Promise<OrganisersKey> {
  const identity = await generateIdentity();
  return { identity, seal: await identityToRecipient(identity) };
}

export const textOfKey = ({ identity, seal }: OrganisersKey): string =>
  `# public key: ${recipientOf(seal)}\n${identity}`;

export const holdsKey = (text: string): boolean => text.search(IDENTITY) >= 0;

/** Each identity by its recipient. The library's complaint of a mistyped one might quote it, and so is dropped. */
export async function identitiesIn(text: string): Promise<Map<string, string>> {
  const identities = new Map<string, string>();
  for (const identity of text.match(IDENTITY) ?? []) {
    const recipient = await identityToRecipient(identity).catch(() => undefined);
    if (recipient) identities.set(recipient, identity);
  }
  return identities;
}

export async function findKeyIn(text: string, seal: string): ReturnType<FindKey> {
  const identity = (await identitiesIn(text)).get(recipientOf(seal));
  return identity ? { identity, seal } : text.trim() === '' ? 'none' : 'wrong';
}
