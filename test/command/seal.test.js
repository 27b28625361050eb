import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { frontMatter } from '../support/campaign.js';
import { chronicle, readFiles, run, sabotaged, scratch } from '../support/command.js';
import { git, repository as committed } from '../support/git.js';
import { KEY, linkOf, newKey, repository, sealed, setUp, WITH_KEY } from '../support/secrets.js';

const RAISE = 'preparation: { karn: [raise: { army: Host, at: A1, strength: 6 }] }';
const ORDERS = 'campaigns/cinders/rounds/1/karn.md';
const textOf = (root, path) => readFileSync(join(root, path), 'utf8');

test('starting forces can be sealed, and count as they did', async () => {
  const FORCES = 'campaigns/cinders/forces.md';
  const root = repository({
    'forces.md': frontMatter('forces: { karn: { reserve: 77, characters: { Vex: { covert: true } } } }'),
  });
  expect((await chronicle(root, ['check'], WITH_KEY)).output).toContain('plain-secret');
  expect((await chronicle(root, ['seal', FORCES], WITH_KEY)).status).toBe(0);
  expect(textOf(root, FORCES)).not.toContain('reserve');
  const seenBy = async (viewer) => JSON.parse((await chronicle(root, ['state', '--as', viewer], WITH_KEY)).stdout);
  expect(await seenBy('karn')).toMatchObject({
    factions: { karn: { reserve: 77 } },
    characters: { vex: { covert: true } },
  });
  expect(JSON.stringify(await seenBy('sull'))).not.toMatch(/77|covert/);
  expect((await chronicle(root, ['check'])).status).toBe(0);
});

describe('keys', () => {
  test('makes a key once, keeps it from git and never prints it', async () => {
    const root = repository({ 'campaign.md': setUp({ seal: '' }).replaceAll('\n', '\r\n') });
    await run(root, 'git', ['init']);
    const made = await chronicle(root, ['keys']);
    const before = readFiles(root);
    const again = await chronicle(root, ['keys']);

    expect([made.status, again.status]).toEqual([0, 0]);
    expect(made.output).toContain('CHRONICLE_KEY');
    expect(made.output + again.output).not.toContain('AGE-SECRET');
    expect(readFiles(root)).toEqual(before);
    expect(textOf(root, 'campaigns/cinders/campaign.md')).toMatch(/\r\nseal: age1\w{58}\r\n/);
    expect((await run(root, 'git', ['check-ignore', '.chronicle-key'])).status).toBe(0);
    if (process.platform !== 'win32') expect(statSync(join(root, '.chronicle-key')).mode & 0o077).toBe(0);
    expect((await chronicle(root, ['build', '--draft'])).status).toBe(0);
  });

  test('never replaces a key, even one that is not at hand', async () => {
    const root = repository({});
    const before = readFiles(root);
    await chronicle(root, ['keys']);
    expect(readFiles(root)).toEqual(before);
  });

  test("--links prints everyone's, but not in CI", async () => {
    const root = repository({ 'campaign.md': setUp({ more: 'repository: Our-Club/wars', karn: 'key-version: 3' }) });
    const { stdout } = await chronicle(root, ['keys', '--links'], WITH_KEY);
    const links = await Promise.all([linkOf('organiser'), linkOf('karn', 3), linkOf('sull'), linkOf('vey')]);
    const inCi = await chronicle(root, ['keys', '--links'], { ...WITH_KEY, CI: 'true' });

    expect(stdout.match(/http\S+/g)).toEqual(
      links.map((link) => `https://our-club.github.io/wars/cinders/briefing/#${link}`),
    );
    expect([inCi.status, inCi.stdout]).toEqual([2, '']);
  });
});

describe('init', () => {
  const init = (root, rules, ...more) => chronicle(root, ['init', '--rules', rules, '--title', rules, ...more]);
  const sealOf = (root, id) => /^seal: (.*)/m.exec(textOf(root, `campaigns/${id}/campaign.md`))?.[1];

  test('seals every campaign, all with one key, and the site builds', async () => {
    const root = scratch({ 'package.json': '{}', '.gitignore': 'notes' });
    const first = await init(root, 'hex-city');
    const key = textOf(root, '.chronicle-key');
    const ids = ['hex-city', 'planetary', 'sub-sector', 'vanguard', 'freeform'];
    for (const id of ids.slice(1)) await init(root, id);

    expect(first.output).toMatch(/\.chronicle-key[^]*CHRONICLE_KEY[^]*keys --links/);
    expect(textOf(root, '.gitignore')).toBe('notes\n.chronicle-key\n');
    expect(textOf(root, '.chronicle-key')).toBe(key);
    expect(new Set(ids.map((id) => sealOf(root, id)).filter(Boolean)).size).toBe(5);
    expect(await chronicle(root, ['build', '--draft'])).toMatchObject({ status: 0, stderr: '' });
  });

  test('--no-seal makes no key, and so lifts the fog', async () => {
    const root = scratch({ 'package.json': '{}' });
    await init(root, 'planetary', '--no-seal');
    expect([sealOf(root, 'planetary'), readFiles(root).has('.chronicle-key')]).toEqual([undefined, false]);
    expect(String(readFiles(root).get('campaigns/planetary/campaign.md'))).toContain('options:\n  fog: false\n');
  });
});

describe('seal and unseal', () => {
  const FILES = {
    'rounds/1/karn.md': `\uFEFF${frontMatter(RAISE, 'Cafe\u0301  \n\n\n').replaceAll('\n', '\r\n')}`,
    'rounds/1/rest.md': Buffer.from(`\uFEFF${frontMatter('preparation: { sull: pass, vey: pass }')}`, 'utf16le'),
  };
  const BOTH = [ORDERS, 'campaigns/cinders/rounds/1/rest.md'];

  test('give back the same bytes, and the same campaign meanwhile', async () => {
    const root = repository(FILES);
    const state = async () => JSON.parse((await chronicle(root, ['state', '--as', 'karn'], WITH_KEY)).stdout);
    const [before, plainState] = [readFiles(root), await state()];
    await chronicle(root, ['seal', ...BOTH], WITH_KEY);
    const again = await chronicle(root, ['seal', ORDERS], WITH_KEY);

    expect(BOTH.map((path) => /^from: (.*)/m.exec(textOf(root, path))[1])).toEqual(['karn', 'organiser']);
    expect(again.stdout).toContain('sealed already');
    expect(await state()).toEqual(plainState);
    expect((await chronicle(root, ['unseal', '.'], WITH_KEY)).status).toBe(0);
    expect(readFiles(root)).toEqual(before);
  });

  test.each([
    ['while writing', 'fs.writeFileSync = (file, text, how) => (write(file, text.slice(0, 30), how), die())'],
    ['before renaming', 'fs.renameSync = die'],
    ['between two files', 'fs.renameSync = (...names) => (rename(...names), die())'],
  ])('lose nothing if killed %s', async (_, sabotage) => {
    const root = repository(FILES);
    const before = readFiles(root);
    for (const command of ['seal', 'unseal']) {
      const killed = await chronicle(root, [command, ...BOTH], { ...WITH_KEY, ...sabotaged(sabotage) });
      expect(killed.status).not.toBe(0);
      expect((await chronicle(root, [command, ...BOTH], WITH_KEY)).status).toBe(0);
    }
    expect(readFiles(root)).toEqual(before);
  });

  test('leave no plain text that git would add, if killed', async () => {
    const root = repository(FILES);
    await chronicle(root, ['seal', ...BOTH], WITH_KEY);
    await committed({}, root);
    const killed = await chronicle(root, ['unseal', ORDERS], { ...WITH_KEY, ...sabotaged('fs.renameSync = die') });
    expect([killed.status, await git(root, 'status', '--porcelain')]).toEqual(['SIGKILL', '']);
  });

  test('change nothing if any file cannot be done, or the key is wrong or missing', async () => {
    const root = repository({ ...FILES, 'rounds/1/huge.md': 'word '.repeat(90_000), 'factions/karn.md': 'Old.' });
    const before = readFiles(root);
    const seal = (path, env = WITH_KEY) => chronicle(root, ['seal', ORDERS, `campaigns/cinders/${path}`], env);

    expect((await seal('campaign.md')).stderr).toContain('cannot-be-sealed');
    expect((await seal('factions/karn.md')).stderr).toContain('cannot-be-sealed');
    expect((await seal('rounds/1/huge.md')).stderr).toContain('too-large');
    expect((await seal('rounds/1/rest.md', { CHRONICLE_KEY: (await newKey()).identity })).stderr).toContain(
      'wrong-key',
    );
    expect(await seal('rounds/1/rest.md', {})).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('.chronicle-key'),
    });
    expect(readFiles(root)).toEqual(before);
  });

  test('seal warns of pictures, and of plain text that git holds', async () => {
    const root = repository({ 'rounds/1/karn.md': frontMatter(RAISE, '![Our host](host.png)') });
    for (const args of ['init', 'add .', '-c user.name=A -c user.email=a@example.org commit -m Orders'])
      await run(root, 'git', args.split(' '));
    const { stderr, status } = await chronicle(root, ['seal', ORDERS], WITH_KEY);

    expect(status).toBe(0);
    expect(stderr).toMatch(/pictures, which are never sealed[^]*git already holds/);
  });
});

test('roll seals secret dice, and shows none', async () => {
  const root = repository({
    'rounds/1/karn.md': await sealed('karn', 1, 'preparation: { karn: spy B1 }'),
    'rounds/1/rest.md': frontMatter('preparation: { others: pass }'),
  });
  const keyless = await chronicle(root, ['roll']);
  const { status, output } = await chronicle(root, ['roll'], { CHRONICLE_KEY: `# ours\n${KEY.identity}\n` });
  const dice = 'campaigns/cinders/rounds/1/secret-dice.md';

  expect([keyless.status, status], output).toEqual([2, 0]);
  expect(output + textOf(root, dice)).not.toContain('spy karn');
  await chronicle(root, ['unseal', dice], WITH_KEY);
  expect(textOf(root, dice)).toMatch(/spy karn 1: [1-6]/);
});
