import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { packTar } from 'modern-tar';
import manifest from '../../../package.json' with { type: 'json' };
import { blobIdOf } from '../../club/hashes.ts';
import { PACKAGE, RELEASE, writeJson } from '../../club/package-file.ts';
import { compiledFile } from '../compiled.ts';
import { listFolder } from '../folder.ts';
import type { NewFiles } from '../write-files.ts';

/** How a club's package.json names the package that is running, and the files that this takes. */
interface Pin {
  readonly spec: string;
  readonly files: NewFiles;
}

/** Where npm got the package in this folder, if it kept a record. */
function originOf(folder: string): string | undefined {
  const record = join(dirname(folder), '.package-lock.json');
  if (!existsSync(record)) return undefined;
  const { packages } = JSON.parse(readFileSync(record, 'utf8')) as { packages?: Record<string, { resolved?: string }> };
  return packages?.[`node_modules/${PACKAGE}`]?.resolved;
}

/** The same package always gives the same bytes. It has no scripts, since it is compiled already. */
async function packed(folder: string): Promise<Uint8Array> {
  const compiled = listFolder(join(folder, 'lib')).paths.filter((path) => !path.startsWith('start/'));
  const paths = [...compiled.map((path) => `lib/${path}`), 'README.md', 'LICENSE'];
  const shipped = Buffer.from(writeJson({ ...manifest, scripts: undefined, devDependencies: undefined }));
  const files = paths
    .filter((path) => existsSync(join(folder, path)))
    .map((path) => [path, readFileSync(join(folder, path))] as const);
  const entries = [['package.json', shipped] as const, ...files].map(([path, body]) => {
    const mode = path === manifest.bin.chronicle ? 0o755 : 0o644;
    return { header: { name: `package/${path}`, size: body.length, mode, mtime: new Date(0) }, body };
  });
  return promisify(gzip)(await packTar(entries));
}

/** A copy from a registry is named by its version, and any other is packed: npm 12 installs nothing from git. */
export async function pinThisPackage(): Promise<Pin> {
  const folder = dirname(compiledFile(''));
  const origin = originOf(folder) ?? '';
  if (/^https?:/.test(origin) && origin.endsWith(`/${PACKAGE}/-/${PACKAGE}-${RELEASE}.tgz`))
    return { spec: RELEASE, files: new Map() };
  const bytes = await packed(folder);
  // npm takes two files of one name for one package, whatever they hold.
  const path = `vendor/${PACKAGE}-${RELEASE}-${(await blobIdOf(bytes)).slice(0, 8)}.tgz`;
  return { spec: `file:${path}`, files: new Map([[path, bytes]]) };
}
