import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, run, scratch } from '../../support/command.js';

/** The real launcher, with a command of one line. */
function installedCopy(files = {}) {
  const folder = scratch({
    'package.json': '{ "type": "module" }',
    'lib/command/main.cjs': 'console.log("old");',
    ...files,
  });
  cpSync(join(ROOT, 'lib/chronicle.cjs'), join(folder, 'lib/chronicle.cjs'));
  const kept = () => readdirSync(join(folder, '.cache/bytecode')).map((name) => join(folder, '.cache/bytecode', name));
  return { folder, kept, printed: async () => (await run(folder, process.execPath, ['lib/chronicle.cjs'])).output };
}

test('bytecode is kept, and made again if it is of no use', async () => {
  const { kept, printed } = installedCopy();
  await printed();
  const [file] = kept();
  writeFileSync(file, 'junk');
  expect(await printed()).toBe('old\n');
  expect(readFileSync(file).length).toBeGreaterThan(100);
  expect(await printed()).toBe('old\n');
});

// V8 itself compares only the lengths.
test('bytecode is not used for other code of the same length', async () => {
  const { folder, printed } = installedCopy();
  await printed();
  writeFileSync(join(folder, 'lib/command/main.cjs'), 'console.log("new");');
  expect(await printed()).toBe('new\n');
});

test('the command runs where no bytecode can be kept', async () => {
  expect(await installedCopy({ '.cache': 'a file' }).printed()).toBe('old\n');
});

test('a file that is new to the cache has the others kept again', async () => {
  const { folder, kept, printed } = installedCopy({
    'lib/command/main.cjs': 'require("./other.cjs");',
    'lib/command/other.cjs': '',
  });
  await printed();
  const main = kept().find((file) => basename(file).startsWith('main'));
  const { ino } = statSync(main);
  await printed();
  expect(statSync(main).ino).toBe(ino);
  writeFileSync(join(folder, 'lib/command/other.cjs'), '0;');
  await printed();
  expect(statSync(main).ino).not.toBe(ino);
});
