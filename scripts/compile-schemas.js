import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

/** Writes the JSON Schemas of the front-matter into lib/schemas. */
export async function compileSchemas() {
  const { outputFiles } = await build({
    entryPoints: ['src/campaign/json-schemas.ts'],
    bundle: true,
    format: 'esm',
    write: false,
    logLevel: 'warning',
  });
  const code = Buffer.from(outputFiles[0].contents).toString('base64');
  const { jsonSchemas } = await import(`data:text/javascript;base64,${code}`);
  rmSync('lib/schemas', { recursive: true, force: true });
  mkdirSync('lib/schemas', { recursive: true });
  for (const [name, schema] of await jsonSchemas()) writeFileSync(`lib/schemas/${name}`, JSON.stringify(schema));
}
