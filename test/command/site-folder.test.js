import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chronicle, readFiles, RELEASED_MARKER, sabotaged, scratch, writeFiles } from '../support/command.js';
import { inRepository, round } from '../support/story.js';

const textsIn = (folder) => new Map(Array.from(readFiles(folder), ([path, bytes]) => [path, String(bytes)]));

/** A club's repository lies deep in a scratch folder, so that a build gone wrong can harm nothing else. */
function club(files = {}) {
  const top = scratch({ 'home/.chronicle': 'A diary', 'home/will.txt': 'Mine', 'other/.chronicle/notes': 'Mine' });
  const root = writeFiles(join(top, 'a/b/club'), { ...inRepository({ 'rounds/1.md': round('Old tale.') }), ...files });
  const build = (args = [], env = {}) =>
    chronicle(root, ['build', '--draft', ...args], { HOME: join(top, 'home'), ...env });
  return { top, root, build, site: () => textsIn(join(root, 'dist')) };
}

const NEW_TALE = { 'campaigns/fen/rounds/1.md': round('New tale.') };
const FAULT = { 'campaigns/fen/rounds/2.mdx': '---\n---\n{1}' };

test.each([
  '',
  '.',
  '..',
  'nope/..',
  'campaigns/fen/campaign.md/',
  'campaigns/fen/campaign.md/site',
  'campaigns/fen/rounds/2',
  'public',
  'public/site',
  'dangling',
  '../../../home',
  '../../../other',
])('--out %j is refused', async (out) => {
  const { top, root, build } = club({ '.chronicle': RELEASED_MARKER });
  symlinkSync('nowhere', join(root, 'dangling'));
  const before = readFiles(top);
  expect(await build(['--out', out])).toMatchObject({ status: 2, stderr: expect.stringContaining(`"${out}"`) });
  expect(readFiles(top)).toEqual(before);
});

test('a build removes what the last one made, and nothing else', async () => {
  const { root, build, site } = club({ 'public/gone/old.txt': '', 'public/.git/HEAD': 'of public' });
  await build();
  const own = { 'dist/.git/HEAD': 'history', 'dist/CNAME': 'example.org', 'dist/fen/rounds/notes.txt': 'Mine' };
  writeFiles(root, { ...own, ...NEW_TALE });
  mkdirSync(join(root, 'dist/empty'));
  rmSync(join(root, 'public/gone'), { recursive: true });
  expect(await build()).toMatchObject({ status: 0 });

  for (const [path, text] of Object.entries(own)) expect(String(readFiles(root).get(path))).toBe(text);
  expect(['gone', 'empty'].map((name) => existsSync(join(root, 'dist', name)))).toEqual([false, true]);
  expect(site().get('fen/rounds/1/index.html')).toContain('New tale.');

  const before = site();
  writeFiles(root, { 'public/CNAME': 'example.com' });
  expect(await build()).toMatchObject({ status: 2, stderr: expect.stringContaining('dist/CNAME') });
  expect(site()).toEqual(before);
  expect(readdirSync(root)).toEqual(['campaigns', 'dist', 'public']);
});

test('a site that version 0.1.0 made is replaced', async () => {
  const made = ['index.html', '_astro/old.css', 'moor/state.json', 'moor/feed.xml', 'CNAME'];
  const { build, site } = club({
    ...Object.fromEntries([...made, 'notes.txt', '.git/HEAD'].map((path) => [`dist/${path}`, 'Before'])),
    'dist/.chronicle': RELEASED_MARKER,
    'public/CNAME': 'example.org',
  });
  expect(await build()).toMatchObject({ status: 0 });
  expect([...site()].flatMap(([path, text]) => (text === 'Before' ? path : []))).toEqual(['.git/HEAD', 'notes.txt']);
});

test.each([
  ['killed', 'die()', 2],
  ['killed', 'die()', 5],
  ['failing', "fs.readFileSync('/nowhere')", 4],
])('a build %s (%s) at move %i leaves the old site and its history', async (_, harm, move) => {
  const { root, build, site } = club();
  await build();
  writeFiles(root, { 'dist/.git/HEAD': 'history', ...NEW_TALE });
  const before = site();
  const sabotage = `let moves = 0; fs.renameSync = (...names) => (++moves === ${move} && ${harm}, rename(...names))`;
  expect((await build([], sabotaged(sabotage))).status).not.toBe(0);
  expect(site().has('.git/HEAD')).toBe(true);

  writeFiles(root, FAULT);
  expect(await build()).toMatchObject({ status: 1 });
  expect(site()).toEqual(before);
  expect(readdirSync(root)).toEqual(['campaigns', 'dist']);
});

test('two builds at once both succeed', async () => {
  const { root, build } = club();
  expect(await Promise.all([build(), build()])).toMatchObject([{ status: 0 }, { status: 0 }]);
  expect(readdirSync(root)).toEqual(['campaigns', 'dist']);
});

test('a faulty campaign keeps its old pages, and the others are written', async () => {
  const { root, build, site } = club();
  await build();
  writeFiles(root, { ...NEW_TALE, ...FAULT, ...inRepository({}, 'moor') });
  expect(await build()).toMatchObject({ status: 1, stderr: expect.stringContaining('rounds/2.mdx:3') });
  expect(site().has('moor/index.html')).toBe(true);
  expect(site().get('fen/rounds/1/index.html')).toContain('Old tale.');
});

test('a stray marker hides no round', async () => {
  const { build, site } = club({ 'campaigns/fen/rounds/.chronicle': RELEASED_MARKER });
  await build();
  expect(site().get('fen/rounds/1/index.html')).toContain('Old tale.');
});
