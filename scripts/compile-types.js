import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import typescript from 'typescript';

/** Declares the public interface, and the Astro integration, in lib/types. */
export function compileTypes() {
  rmSync('lib/types', { recursive: true, force: true });
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '--project', 'scripts/tsconfig.types.json'], { stdio: 'inherit' });
  // By itself, since what it imports is no part of the interface.
  const { outputText } = typescript.transpileDeclaration(readFileSync('src/astro/integration.ts', 'utf8'), {});
  writeFileSync('lib/types/astro.d.ts', outputText);
}
