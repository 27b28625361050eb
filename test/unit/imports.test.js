import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/command.js';

const SRC = join(ROOT, 'src');
const IMPORT = /(?:from |import ?\(?)'(\.[^']+\.(?:ts|astro))'/g;

/** What each file imports: at once, on demand or only as types. */
function importsIn(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => /\.(ts|astro)$/.test(file));
  const importsOf = (file) => [...readFileSync(join(folder, file), 'utf8').matchAll(IMPORT)];
  return new Map(files.map((file) => [file, importsOf(file).map(([, path]) => join(dirname(file), path))]));
}

function circlesIn(imports) {
  const [circles, seen] = [[], new Set()];
  function visit(file, trail) {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' > '));
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of imports.get(file) ?? []) visit(next, [...trail, file]);
  }
  for (const file of imports.keys()) visit(file, []);
  return circles;
}

test('a circle is found and named', () => {
  const imports = new Map(Object.entries({ a: ['b', 'd'], b: ['c', 'd'], c: ['b'] }));
  expect(circlesIn(imports)).toEqual(['b > c > b']);
});

test('no file imports in a circle', () => {
  const imports = importsIn(SRC);
  expect(imports.get(join('campaign', 'load.ts'))).toContain(join('campaign', 'check.ts'));
  expect(circlesIn(imports)).toEqual([]);
});
