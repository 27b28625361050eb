// A club's package-lock.json, which spares each run of a workflow from asking the registry about a hundred packages.
import { toBase64 } from '@exodus/bytes/base64.js';
import manifest from '../../package.json' with { type: 'json' };
import type { FileContent } from '../source/decode.ts';
import { digest } from './hashes.ts';
import { PACKAGE, readJson, withPin, writeJson, type PackageFile } from './package-file.ts';

export const LOCK = 'package-lock.json';

/** npm trusts a lock file over the package itself, so an entry that was left would bring back the old one, or fail. */
export async function lockWith(text: string, pin: string, packed: FileContent | undefined): Promise<string> {
  const lock = readJson(LOCK, text) as { packages?: Record<string, PackageFile> };
  const [path, { packages = {} }] = [`node_modules/${PACKAGE}`, lock];
  const { version, bin, dependencies, optionalDependencies } = manifest;
  const integrity = packed && `sha512-${toBase64(await digest('SHA-512', packed))}`;
  const own = { version, resolved: pin, integrity, bin, dependencies, optionalDependencies };
  const entry = integrity && { ...packages[path], ...own };
  return writeJson({ ...lock, packages: { ...packages, '': withPin(packages[''] ?? {}, pin), [path]: entry } });
}
