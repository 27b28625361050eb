import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import manifest from '../../../package.json' with { type: 'json' };

// Outside the repository, where git never sees it and a pull request cannot fill it.
const cacheFolder = (): string =>
  join(process.env['XDG_CACHE_HOME'] || join(homedir(), '.cache'), manifest.name, manifest.version);

export const hashOf = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 20);

async function keep(name: string, bytes: Buffer): Promise<void> {
  const partial = join(cacheFolder(), `${randomUUID()}.part`);
  await mkdir(cacheFolder(), { recursive: true, mode: 0o700 });
  await writeFile(partial, bytes);
  await rename(partial, join(cacheFolder(), name));
}

/** What `make` gave last time under this name. A cache that cannot be read or written costs only time. */
export async function cached(name: string, make: () => Promise<Buffer>): Promise<Buffer> {
  const kept = await readFile(join(cacheFolder(), name)).catch(() => undefined);
  if (kept?.length) return kept;
  const made = await make();
  await keep(name, made).catch(() => undefined);
  return made;
}

export async function cachedData<T>(name: string, make: () => Promise<T>): Promise<T> {
  const bytes = await cached(`${name}.json`, async () => Buffer.from(JSON.stringify(await make())));
  return JSON.parse(bytes.toString()) as T;
}
