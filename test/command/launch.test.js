import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COMMAND, readFiles, run, scratch, writeFiles } from '../support/command.js';

/** The real launcher, with a command of one line. */
const installedCopy = (more) =>
  scratch({
    'package.json': '{ "type": "module" }',
    'lib/chronicle.cjs': readFileSync(COMMAND),
    'lib/command/main.cjs': 'console.log("ran");',
    ...more,
  });

const launch = (folder) => run(folder, process.execPath, ['lib/chronicle.cjs'], { NODE_COMPILE_CACHE: undefined });

test('the command runs with a damaged compile cache', async () => {
  const folder = installedCopy();
  await launch(folder);
  const kept = [...readFiles(folder)].filter(([path]) => path.startsWith('.cache/'));
  expect(kept.length > 0).toBe(!process.version.startsWith('v20.'));
  writeFiles(folder, new Map(kept.map(([path, bytes]) => [path, bytes.fill(7, bytes.length >> 1)])));
  expect(await launch(folder)).toMatchObject({ status: 0, output: 'ran\n' });
});

test('the command runs where no cache can be kept', async () => {
  expect(await launch(installedCopy({ '.cache': 'a file' }))).toMatchObject({ status: 0, output: 'ran\n' });
});
