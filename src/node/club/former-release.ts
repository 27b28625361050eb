// The release that a club is moving from, run to learn which results it gave.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { unpackTar } from 'modern-tar';
import { PACKAGE, pinIn, readJson } from '../../club/package-file.ts';
import { compiledFile } from '../compiled.ts';

const COMMAND = 'lib/chronicle.cjs';

/** It borrows this release's libraries, so that nothing has to be installed. */
async function unpack(tarball: string, into: string): Promise<void> {
  for (const { header, data } of await unpackTar(gunzipSync(readFileSync(tarball)), { strip: 1 })) {
    if (header.type !== 'file' || header.name.split(/[/\\]/).includes('..')) continue;
    mkdirSync(dirname(join(into, header.name)), { recursive: true });
    writeFileSync(join(into, header.name), data ?? '');
  }
  const libraries = dirname(dirname(createRequire(compiledFile('chronicle.cjs')).resolve('esbuild/package.json')));
  symlinkSync(libraries, join(into, 'node_modules'), 'junction');
}

function stateBy(packageFolder: string, campaign: string): unknown {
  const { status, stdout } = spawnSync(process.execPath, [join(packageFolder, COMMAND), 'state', campaign], {
    maxBuffer: Infinity,
  });
  return status === 0 ? JSON.parse(stdout.toString()) : undefined;
}

/** A campaign's public state by the package that the club at `root` pins, if that is at hand and runs. */
export async function formerState(root: string, campaign: string): Promise<unknown> {
  const [file, installed] = [join(root, 'package.json'), join(root, 'node_modules', PACKAGE)];
  const pin = existsSync(file) ? pinIn(readJson(file, readFileSync(file))) : undefined;
  const packed = pin?.startsWith('file:vendor/') ? join(root, pin.slice('file:'.length)) : undefined;
  if (!packed) return installed === dirname(compiledFile('')) ? undefined : stateBy(installed, campaign);

  const copy = mkdtempSync(join(tmpdir(), 'chronicle-former-'));
  try {
    await unpack(packed, copy);
    return stateBy(copy, campaign);
  } catch {
    // A missing or damaged package is one more reason to update.
    return undefined;
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}
