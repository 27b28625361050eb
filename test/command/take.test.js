import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { frontMatter } from '../support/campaign.js';
import { chronicle, COMMAND, readFiles, scratch, writeFiles } from '../support/command.js';
import { city } from '../support/gate.js';

const addressed = (address, text) => text.replace('\n', `\n# campaigns/${address}\n`);
const letter = (address, yaml) => addressed(address, frontMatter(yaml));
const LEAGUE = frontMatter('rules: freeform\nfactions: { owls: { github: ana }, rams: { github: bea } }');
const won = (winner) => letter('league/rounds/1/game.md', `battle: { between: [owls, rams], winner: ${winner} }`);

function take(root, input, ...args) {
  const options = { cwd: root, input, encoding: 'utf8', env: { PATH: process.env.PATH } };
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, 'take', ...args], options);
  return { status, output: stdout + stderr, letters: args.includes('--json') ? JSON.parse(stdout).letters : [] };
}

test('a chat is taken into two campaigns, and only as far as it should be', async () => {
  const root = scratch({ 'campaigns/league/campaign.md': LEAGUE, 'campaigns/city/campaign.md': city() });
  const before = readFiles(root);
  const orders = letter('city/rounds/1/x.md', 'orders: { red: move B1 }');
  const chat = `Ana: both of mine\n\`\`\`\n${won('owls')}\`\`\`\nand\n${orders.replace(/^/gm, '> ')}\nSent from my phone`;
  expect([take(root, chat, '--dry-run').output, readFiles(root)]).toEqual([
    expect.stringContaining('Would write'),
    before,
  ]);

  expect(take(join(root, 'campaigns'), chat, '--in', '..', '--from', 'ana', '--json')).toMatchObject({
    status: 0,
    letters: [
      { outcome: 'taken', files: ['league/rounds/1/game-1-owls-rams.md'] },
      { outcome: 'taken', files: ['city/rounds/1/orders-red.md'] },
    ],
  });
  const astray = [letter('other/rounds/1/x.md', 'title: Hi'), letter('league/../../.github/x.md', 'title: Hi')];
  const { status, letters } = take(root, [won('owls'), won('rams'), ...astray].join(''), '--json');
  expect([status, ...letters.map(({ outcome, files }) => outcome + files.join())]).toEqual([
    1,
    'repeat',
    'held',
    'refused',
    'refused',
  ]);
  expect(take(root, won('rams'), '--accept').status).toBe(0);
  expect(take(root, 'Hello')).toMatchObject({ status: 1, output: expect.stringContaining('no letter') });

  writeFileSync(join(root, 'campaigns/league/rounds/1/slip.md'), frontMatter('battel: x'));
  expect(take(root, won('owls'))).toMatchObject({
    status: 1,
    output: expect.stringMatching(/slip\.md[^]*No letter was judged/),
  });
});

test('two at once take a letter once', async () => {
  const root = scratch({ 'campaigns/league/campaign.md': LEAGUE, 'mail.txt': won('owls') });
  const runs = await Promise.all([1, 2].map(() => chronicle(root, ['take', 'mail.txt', '--json'])));
  expect(runs.map(({ stdout }) => JSON.parse(stdout).letters[0].outcome).sort()).toEqual(['repeat', 'taken']);
});

test('a sealed campaign is played by letter, unsealed, and outlives its key', async () => {
  const root = scratch({ 'campaigns/city/campaign.md': city({ more: 'rounds: 1' }) });
  const record = () => readFileSync(join(root, 'campaigns/city/revealed.md'), 'utf8');
  await chronicle(root, ['keys']);
  const [empty, path] = [record(), 'campaigns/city/rounds/1/red.md'];
  writeFiles(root, { [path]: frontMatter('orders: { red: move B1 }') });
  await chronicle(root, ['seal', path]);
  const sealed = addressed('city/rounds/1/red.md', readFileSync(join(root, path), 'utf8'));
  rmSync(join(root, path));
  expect([sealed.length < 2000, record()]).toEqual([true, empty]);

  expect(take(root, `${sealed}\nSent from my phone`, '--from', 'stranger').status).toBe(0);
  expect(take(root, letter('city/rounds/1/pass-orders.md', 'orders: { others: pass }')).status).toBe(0);
  expect(record()).toContain('answers:');
  await chronicle(root, ['unseal', 'campaigns/city']);
  rmSync(join(root, '.chronicle-key'));

  writeFiles(root, { 'campaigns/next/campaign.md': city() });
  await chronicle(root, ['keys']);
  const links = await chronicle(root, ['keys', '--links']);
  expect(links).toMatchObject({ status: 0, stdout: expect.stringMatching(/city is over[^]*next\/briefing\/#/) });
  expect((await chronicle(root, ['build', '--draft'])).status).toBe(0);
  expect(readFileSync(join(root, 'dist/city/briefing/index.html'), 'utf8')).toContain('This campaign is over');
});
