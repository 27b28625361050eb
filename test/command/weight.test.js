import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/command.js';

const CHUNKS = join(ROOT, 'lib/command');
/** A chunk that loads on demand is required by an arrow function. */
const AT_START = /(?<!=>)require\(.\.\/([\w.-]+)/g;

// One use of a namespace as a value, such as `z.core`, brings all of zod into every command's start.
test('check loads under 600 kB of code besides its rule set', () => {
  const loaded = new Set(['main.cjs']);
  let bytes = 0;
  for (const name of loaded) {
    const code = readFileSync(join(CHUNKS, name), 'utf8');
    bytes += code.length;
    for (const [, other] of code.matchAll(AT_START)) loaded.add(other);
  }
  expect(loaded.size).toBeGreaterThan(1);
  expect(bytes).toBeLessThan(600_000);
});
