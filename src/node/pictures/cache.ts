import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, stat, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import manifest from '../../../package.json' with { type: 'json' };

const HASH_LENGTH = 20;

/** Outside the repository, where git never sees it and a pull request cannot fill it. */
function cacheFolder(): string {
  const given = process.env['XDG_CACHE_HOME'] ?? '';
  return join(isAbsolute(given) ? given : join(homedir(), '.cache'), manifest.name, manifest.version, 'pictures');
}

export function contentHash(...parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest('hex').slice(0, HASH_LENGTH);
}

/** A name that changes whenever the file is touched. */
export async function fileStamp(file: string): Promise<string> {
  const { size, mtimeMs, ctimeMs, ino } = await stat(file);
  return contentHash(JSON.stringify([file, size, mtimeMs, ctimeMs, ino]));
}

/** Each entry starts with a hash of its name and the rest, so that a damaged one is known. */
async function keep(name: string, bytes: Buffer): Promise<void> {
  const partial = join(cacheFolder(), `${randomUUID()}.part`);
  await mkdir(cacheFolder(), { recursive: true, mode: 0o700 });
  await writeFile(partial, [contentHash(name, bytes), bytes]);
  await rename(partial, join(cacheFolder(), name));
}

async function recall(name: string): Promise<Buffer | undefined> {
  const entry = await readFile(join(cacheFolder(), name));
  const bytes = entry.subarray(HASH_LENGTH);
  return entry.toString('latin1', 0, HASH_LENGTH) === contentHash(name, bytes) ? bytes : undefined;
}

/** What `make` gave last time under this name. A cache that is damaged, or cannot be used, costs only time. */
export async function cached(name: string, make: () => Promise<Buffer>): Promise<Buffer> {
  const kept = await recall(name).catch(() => undefined);
  if (kept) return kept;
  const made = await make();
  await keep(name, made).catch(() => undefined);
  return made;
}

export async function cachedData<T>(name: string, make: () => Promise<T>): Promise<T> {
  return deserialize(await cached(`${name}.v8-${process.versions.node}`, async () => serialize(await make()))) as T;
}
