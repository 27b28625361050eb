import { preparePhoto } from '../pictures/prepare-photo.ts';

/** GitHub takes none that is larger. */
const MOST_BYTES = 10 * 2 ** 20;
const MOST_REDIRECTS = 3;
const TIME_LIMIT_MS = 20_000;

/** An attachment's own address, and the stores to which that leads. */
const GITHUBS_OWN =
  /^https:\/\/(?:github\.com\/user-attachments\/assets|[\w-]+\.githubusercontent\.com|github-production-user-asset-6210df\.s3\.amazonaws\.com)\//;

export type Fetch = (address: string, options: RequestInit) => Promise<Response>;

async function bytesWithinLimit(body: AsyncIterable<Uint8Array>): Promise<Buffer | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    if ((size += chunk.length) > MOST_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function download(fetch: Fetch, first: string): Promise<Buffer | undefined> {
  const signal = AbortSignal.timeout(TIME_LIMIT_MS);
  for (let [address, redirects] = [first, 0]; GITHUBS_OWN.test(address) && redirects <= MOST_REDIRECTS; redirects++) {
    const { ok, body, headers } = await fetch(address, { redirect: 'manual', signal });
    if (ok && body) return bytesWithinLimit(body);
    await body?.cancel();
    const next = headers.get('location');
    if (next === null) break;
    address = new URL(next, address).href;
  }
  return undefined;
}

/** An issue's photo, ready to commit, or nothing if it cannot be had. No token goes with the request. */
export async function fetchPhoto(fetch: Fetch, address: string): Promise<Buffer | undefined> {
  const bytes = await download(fetch, address).catch(() => undefined);
  const photo = bytes && (await preparePhoto(bytes));
  return Buffer.isBuffer(photo) ? photo : undefined;
}
