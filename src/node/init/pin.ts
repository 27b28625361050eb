import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import manifest from '../../../package.json' with { type: 'json' };
import { compiledFile } from '../compiled.ts';
import type { NewFiles } from '../write-files.ts';

/** How a club's package.json names the package that is running, and the files that this takes. */
export interface Pin {
  readonly spec: string;
  readonly files: NewFiles;
}

const { name, version } = manifest;
const TARBALL = `${name}-${version}.tgz`;
// An address on this machine, or one with a password in it, is of no use to a workflow.
const PUBLIC_COMMIT = /^git\+(https:\/\/[^@]+|ssh:\/\/git@github\.com\/.+)#[\da-f]{40}$/;

/** Where npm got the package in this folder, if it kept a record. */
function originOf(folder: string): string | undefined {
  const record = join(dirname(folder), '.package-lock.json');
  if (!existsSync(record)) return undefined;
  const { packages } = JSON.parse(readFileSync(record, 'utf8')) as { packages?: Record<string, { resolved?: string }> };
  return packages?.[`node_modules/${name}`]?.resolved;
}

/** It is a copy with no scripts that is packed, since packing would otherwise compile the package afresh. */
function packed(folder: string): Uint8Array {
  const copy = mkdtempSync(join(tmpdir(), 'chronicle-pack-'));
  try {
    for (const path of [...manifest.files, 'README.md', 'LICENSE'].filter((each) => existsSync(join(folder, each))))
      cpSync(join(folder, path), join(copy, path), { recursive: true });
    const shipped = { ...manifest, scripts: undefined, devDependencies: undefined };
    writeFileSync(join(copy, 'package.json'), JSON.stringify(shipped, undefined, 2));
    execSync('npm pack --silent', { cwd: copy, stdio: 'pipe' });
    return readFileSync(join(copy, TARBALL));
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

export function pinThisPackage(): Pin {
  const folder = dirname(compiledFile(''));
  const origin = originOf(folder) ?? '';
  if (PUBLIC_COMMIT.test(origin)) return { spec: origin, files: new Map() };
  if (/^https?:/.test(origin) && origin.endsWith(`/${name}/-/${TARBALL}`)) return { spec: version, files: new Map() };
  return { spec: `file:vendor/${TARBALL}`, files: new Map([[`vendor/${TARBALL}`, packed(folder)]]) };
}
