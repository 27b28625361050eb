// The parts of the source that the benchmarks use. Node 20 cannot import TypeScript, so they are bundled first.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { ROOT, SCRATCH } from './folders.js';

const PARTS = ['bot/play.ts', 'model/seeded.ts', 'rulesets/registry.ts'];
const outfile = join(SCRATCH, 'product.mjs');

await build({
  stdin: { contents: PARTS.map((part) => `export * from './src/${part}';`).join('\n'), resolveDir: ROOT },
  outfile,
  bundle: true,
  format: 'esm',
});

export const { playAtRandom, seeded, builtInRules } = await import(pathToFileURL(outfile));
