import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { writeNotices } from './notices.js';

/** The Start page's script and styles. They are kept from lib/client, since no club's site has that page. */
export async function compileStart() {
  rmSync('lib/start', { recursive: true, force: true });
  const { metafile } = await build({
    entryPoints: ['src/components/start/main.ts'],
    outdir: 'lib/start',
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    target: 'safari16.4',
    metafile: true,
    logLevel: 'warning',
  });
  writeNotices(
    'lib/start/NOTICES.txt',
    Object.keys(metafile.inputs).map((path) => resolve(path)),
  );
}
