import { briefingFile } from '../../sealing/keys.ts';

/** A link's briefing as it is now published, encrypted, or nothing if there is none. Its name is made from the key, one way. */
export async function fetchBriefing(link: string): Promise<Uint8Array | undefined> {
  const response = await fetch(await briefingFile(link), { cache: 'no-cache' });
  if (response.status === 404) return undefined;
  if (!response.ok) throw new Error(response.statusText);
  return new Uint8Array(await response.arrayBuffer());
}
