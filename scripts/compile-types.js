import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import typescript from 'typescript';

/** Declares the public interface and the Astro integration. Zod's types go in too, so that a club need not install it. */
export async function compileTypes(dir = 'lib/types') {
  rmSync(dir, { recursive: true, force: true });
  await build({
    input: 'src/index.ts',
    plugins: [dts({ tsconfig: 'scripts/tsconfig.types.json', emitDtsOnly: true })],
    checks: { pluginTimings: false },
    // Bundling drops the comments by which zod excuses its own declarations.
    output: { dir, postBanner: '// @ts-nocheck' },
  });
  // By itself, since what it imports is no part of the interface.
  const { outputText } = typescript.transpileDeclaration(readFileSync('src/astro/integration.ts', 'utf8'), {});
  writeFileSync(join(dir, 'astro.d.ts'), outputText);
}
