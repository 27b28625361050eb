import { join } from 'node:path';
import { build } from 'rolldown';
import { beforeAll, expect, test } from 'vitest';
import { ROOT, run, scratch } from '../support/command.js';

const LINES = 20_000;
let folder;

beforeAll(async () => {
  folder = scratch({
    'many.js': `import { print } from ${JSON.stringify(join(ROOT, 'src/cli/output/streams.ts'))};
      // As a club's rule set might. It leaves a pipe refusing what it has no room for.
      if (process.argv[2] === 'started') void process.stdout.isTTY;
      for (let line = 0; line < ${LINES}; line++) print('línia ' + line);
      process.exitCode = 3;`,
  });
  await build({ input: join(folder, 'many.js'), platform: 'node', output: { file: join(folder, 'many.mjs') } });
});

const piped = (how, reader) =>
  run(folder, 'bash', ['-c', `set -o pipefail; "$0" many.mjs ${how} | ${reader}`, process.execPath]);

test.each(['unstarted', 'started'])('a slow reader gets every line in order, with the stream %s', async (how) => {
  const { stdout } = await piped(how, '(sleep 0.3; cat)');
  expect(stdout).toBe(Array.from({ length: LINES }, (_, line) => `línia ${line}\n`).join(''));
});

test('a reader that stops listening changes neither the status nor what is said', async () => {
  expect(await piped('unstarted', 'head -n 1')).toMatchObject({ status: 3, stdout: 'línia 0\n', stderr: '' });
});
