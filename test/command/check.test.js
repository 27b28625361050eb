import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { frontMatter } from '../support/campaign.js';
import { chronicle, scratch, writeFiles, RELEASED_MARKER } from '../support/command.js';

const SET_UP = frontMatter(`
  title: The Salt Wars
  rules: hex-city
  factions:
    crabs: { name: Iron Crabs, archetypes: [recon], start: A1 }
    gulls: { archetypes: [security], start: C3 }
  map: { size: 3x3 }
`);
const ROUND = frontMatter('orders: { crabs: "move A2, secure", gulls: pass }');

async function faultsIn(folder, ...args) {
  const { status, stdout } = await chronicle(folder, ['check', '--json', ...args]);
  return { status, faults: JSON.parse(stdout).diagnostics };
}

describe('check', () => {
  test('shows a fault with its line, cause and fix', async () => {
    const folder = scratch({
      'campaign.md': SET_UP,
      'rounds/1.md': '---\nbattles:\n  - at: A1\n    winner:crabs\n---\n',
    });
    const { status, stdout } = await chronicle(folder, ['check']);
    expect(status).toBe(1);
    expect(stdout).toBe(`rounds/1.md:4:5 error (missing-space)
  4 |     winner:crabs
    |     ^
  "winner:crabs" needs a space after its colon.
  Fix: Add the space: winner: crabs

1 error.
`);
  });

  test('offers text that is an error as pasted, and an answer once filled in', async () => {
    const folder = scratch({ 'campaign.md': SET_UP, 'rounds/1.md': frontMatter('orders: { gulls: pass }') });
    const { status, stdout } = await chronicle(folder, ['check']);
    const [, path, text, example] = /Paste into (.+):\n([^]+---\n) +For example: (.+)/.exec(stdout);
    expect([status, path]).toEqual([0, 'rounds/1/orders-crabs.md']);
    expect((await faultsIn(writeFiles(folder, { [path]: text }))).faults).toMatchObject([{ file: path }]);
    writeFiles(folder, { [path]: text.replace('FILL IN', example) });
    expect((await chronicle(folder, ['check'])).stdout).toContain('round 2 is waiting');
  });

  test('prints nothing that a terminal or a CI runner would obey', async () => {
    const files = { 'rounds/1.md': '---\ntitle: \u001B]0;x\u0007 ##[error]\n---' };
    const { stdout } = await chronicle(scratch({ 'campaign.md': SET_UP, '::error::\u001B[2J.md': '+++', ...files }), [
      'check',
    ]);
    expect(stdout).toContain('2 errors');
    expect(stdout).not.toMatch(/[^\P{Cc}\n]|^\s*::|##\[/mu);
  });

  test('reports an unreadable set-up once, and the faults of other files with it', async () => {
    const folder = scratch({ 'campaign.md': SET_UP.replace('  crabs', '\tcrabs'), 'round/1.md': ROUND });
    expect((await faultsIn(folder)).faults.map(({ code }) => code)).toEqual(['tab-indent', 'unread-file']);
  });

  test('refuses a huge file without reading it', async () => {
    const folder = scratch({ 'campaign.md': SET_UP, 'rounds/1.md': '' });
    truncateSync(join(folder, 'rounds/1.md'), 2 ** 32);
    const { status, stdout } = await chronicle(folder, ['check'], { NODE_OPTIONS: '--max-old-space-size=64' });
    expect([status, stdout]).toEqual([1, expect.stringContaining('500 kB')]);
  });

  test('survives a file that is nothing but faults', async () => {
    const round = `---\nrulings: [${'a,'.repeat(200_000)}]\n---\n`;
    const { status, stdout } = await chronicle(scratch({ 'campaign.md': SET_UP, 'rounds/1.md': round }), ['check']);
    expect([status, stdout]).toEqual([1, expect.stringContaining('the first 100 are shown')]);
  });

  test('never follows a symbolic link', async () => {
    const root = scratch({ 'campaigns/salt/campaign.md': SET_UP, 'private/1.md': 'battles:\nunspoken' });
    symlinkSync(join(root, 'private'), join(root, 'campaigns/salt/rounds'));
    symlinkSync(join(root, 'private/1.md'), join(root, 'campaigns/salt/map.md'));
    symlinkSync(join(root, 'private'), join(root, 'campaigns/linked'));
    const { faults } = await faultsIn(root);
    expect(faults.map(({ code, file }) => `${code} ${file}`)).toEqual(
      ['linked', 'salt/map.md', 'salt/rounds'].map((path) => `symbolic-link campaigns/${path}`),
    );
    expect((await chronicle(root, ['check'])).output).not.toContain('battles');
  });
});

describe('finding campaigns', () => {
  const faulty = { 'campaigns/salt/campaign.md': SET_UP, 'campaigns/salt/rounds/1.txt': ROUND, 'docs/a.md': '+++' };

  test.each(['.', 'campaigns', 'campaigns/salt/'])('%s leads to the same one', async (dir) => {
    expect(await faultsIn(scratch(faulty), dir)).toMatchObject({
      status: 1,
      faults: [{ file: 'campaigns/salt/rounds/1.txt' }],
    });
  });

  test.each([
    [{ 'campaigns/salt/rounds/1.md': ROUND }, 'unread-file', 'campaigns/salt/rounds/1.md'],
    [{ 'campaigns/salt/campaign.md.txt': SET_UP }, 'unread-file', 'campaigns/salt/campaign.md.txt'],
    [{ 'campaigns/salt.md': SET_UP }, 'unread-file', 'campaigns/salt.md'],
    [{ 'campaigns/!!/campaign.md': SET_UP }, 'bad-name', 'campaigns/!!/campaign.md'],
    [
      { 'campaigns/a b/campaign.md': SET_UP, 'campaigns/a-b/campaign.md': SET_UP },
      'given-twice',
      'campaigns/a-b/campaign.md',
    ],
  ])('case %#: a misplaced campaign is an error', async (files, code, file) => {
    expect(await faultsIn(scratch(files))).toMatchObject({ status: 1, faults: [{ code, file, line: 1 }] });
  });

  test('installed packages and a built site are no part of one', async () => {
    const others = { 'node_modules/a/b.md': '', 'dist/.chronicle': RELEASED_MARKER, 'dist/a/b.md': '' };
    expect(await faultsIn(scratch({ 'campaign.md': SET_UP, ...others }))).toEqual({ status: 0, faults: [] });
  });
});

describe('state', () => {
  const played = () => scratch({ 'campaign.md': SET_UP, 'rounds/1.md': ROUND });

  test('prints a round as a faction knows it', async () => {
    const { stdout } = await chronicle(played(), ['state', '.', '--round', '1', '--as', 'Iron Crabs']);
    expect(JSON.parse(stdout)).toMatchObject({ round: 1, status: 'complete', places: { A2: { owner: 'crabs' } } });
  });

  test('prints faults in its place', async () => {
    const { status, stdout, stderr } = await chronicle(writeFiles(played(), { 'rounds/2.md': '+++' }), ['state']);
    expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining('rounds/2.md:1:1')]);
  });

  test.each([
    [['state', '--as', 'crab'], 'Did you mean "crabs"?'],
    [['state', '--round', 'two'], "round's number"],
    [['state', 'nowhere'], 'no folder "nowhere"'],
    [['check', 'campaign.md'], 'is a file'],
    [['check', 'rounds'], 'no campaign in'],
    [['check', '--jsn'], '--json'],
    [['chek'], 'check'],
  ])('%j is wrong usage', async (args, words) => {
    const { status, stderr } = await chronicle(played(), args);
    expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
  });
});
