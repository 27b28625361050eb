import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { packTar } from 'modern-tar';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { planUpdate } from '../../src/club/update/update.ts';
import { findKeyIn } from '../../src/sealing/key-text.ts';
import { hasLocation } from '../../src/stories/photo-location.ts';
import { chronicle, readFiles, scratch, writeFiles } from '../support/command.js';
import { RELEASED_KEY, RELEASED_STATES, releasedClub } from '../support/released.js';

const OLD_PACKAGE = 'vendor/campaign-chronicle-0.1.0.tgz';
const BLANK = new Map([
  ['README.md', 'New'],
  ['.github/workflows/pages.yml', 'New'],
  ['vendor/campaign-chronicle-new.tgz', 'New'],
  ['package.json', '{ "dependencies": { "campaign-chronicle": "file:vendor/campaign-chronicle-new.tgz" } }'],
]);

const plan = (files, key = RELEASED_KEY) =>
  planUpdate(
    { paths: [...files.keys()], read: async (path) => Buffer.from(files.get(path)) },
    {
      now: '2027-02-06T12:00:00.000Z',
      blankClub: async () => BLANK,
      hostFor: () => ({ findKey: (seal) => findKeyIn(key, seal) }),
      formerState: async () => undefined,
    },
  );

function withChanges(files, changes) {
  const changed = new Map([...files, ...changes]);
  return new Map([...changed].filter(([, content]) => content !== null));
}

/** Sealing gives other bytes each time. */
const texts = (files) =>
  Object.fromEntries(Array.from(files, ([path, content]) => [path, String(content).replace(/^sealed:[^]*/m, '')]));

test('an update that is cut short after any file comes to the same, and a second changes nothing', async () => {
  const club = releasedClub('newcomer', 'quiet-round', 'rematch-sealed', 'renamed-tracks', 'stray-files');
  const changes = [...(await plan(club.set(OLD_PACKAGE, 'Old'))).changes];
  const updated = withChanges(club, changes);
  expect(changes.length).toBeGreaterThan(15);
  expect((await plan(updated)).changes.size).toBe(0);
  for (const [done, [path]] of changes.entries()) {
    const cut = withChanges(club, changes.slice(0, done));
    expect(texts(withChanges(cut, (await plan(cut)).changes)), path).toEqual(texts(updated));
  }
});

test('a round with no game stays open in a club that is at this release', async () => {
  const [club, quiet] = [releasedClub('freeform'), releasedClub('quiet-round')];
  const current = withChanges(quiet, withChanges(club, (await plan(club)).changes));
  expect([...(await plan(current)).changes.keys()].filter((path) => path.startsWith('campaigns/'))).toEqual([]);
});

test("a club's own workflow, README and dependencies are kept, and a photo loses its location", async () => {
  const exif = { IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' } };
  const blank = sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } });
  const photo = await blank.withExif(exif).jpeg().toBuffer();
  const { changes, notes } = await plan(
    withChanges(releasedClub('freeform'), [
      ['README.md', 'Ours'],
      ['.github/workflows/pages.yml', 'Ours'],
      ['package.json', '{ "devDependencies": { "astro": "7", "campaign-chronicle": "github:some/where#a1" } }'],
      ['campaigns/freeform/rounds/1/hob.jpg', photo],
    ]),
  );
  expect([changes.has('README.md'), changes.get('.github/workflows/pages.yml.old')]).toEqual([false, 'Ours']);
  expect([changes.get('.github/workflows/dice.yml'), notes.length]).toEqual([null, 1]);
  expect(JSON.parse(changes.get('package.json')).devDependencies).toEqual({
    astro: '7',
    'campaign-chronicle': 'file:vendor/campaign-chronicle-new.tgz',
  });
  const stripped = Buffer.from(changes.get('campaigns/freeform/rounds/1/hob.jpg'));
  expect([photo, stripped].map(hasLocation)).toEqual([true, false]);
});

test('a workflow that an earlier update kept is never written over', async () => {
  const path = '.github/workflows/pages.yml';
  const club = releasedClub('freeform').set(`${path}.old`, 'First').set(path, 'Second');
  const updated = withChanges(club, (await plan(club)).changes);
  expect(['', '.old', '.old.old'].map((end) => updated.get(path + end))).toEqual(['New', 'First', 'Second']);
});

test.each([
  ['no key', 'hex-city-sealed', {}, '', 'no-key'],
  ['a wrong key', 'hex-city-sealed', {}, 'AGE-SECRET-KEY-1', 'wrong-key'],
  [
    'a game given twice alike',
    'rematch',
    { 'rounds/1/d.md': '---\nbattle: { at: Mill, between: [Rams, Owls], winner: Owls }\n---' },
    '',
    'given-twice',
  ],
  [
    'an import that has gone',
    'freeform',
    { 'r.ts': "import { type Old, Older, defineRules, gone as g } from 'campaign-chronicle';" },
    '',
    'faulty-rules',
  ],
])('with %s, nothing is changed', async (_, id, more, key, code) => {
  const added = Object.entries(more).map(([path, text]) => [`campaigns/${id}/${path}`, text]);
  const { changes, faults } = await plan(withChanges(releasedClub(id, 'quiet-round'), added), key);
  expect([changes.size, faults.map((fault) => fault.code)]).toEqual([0, [code]]);
});

test('a club at a later release is not moved back', async () => {
  const club = releasedClub('freeform').set('package.json', '{ "chronicle": { "release": "0.10.0" } }');
  await expect(plan(club)).rejects.toThrow('later than this one');
});

/** Stands for the released package: it prints the state that this printed. */
async function packagePrinting(state) {
  const body = `console.log(${JSON.stringify(JSON.stringify(state))})`;
  return gzipSync(await packTar([{ header: { name: 'package/lib/chronicle.cjs', size: body.length }, body }]));
}

test('the command shows the results that change, asks nothing, and leaves a lock file that fits', async () => {
  const lock = {
    packages: { '': {}, 'node_modules/campaign-chronicle': { version: '0.1.0', integrity: 'sha512-old' } },
  };
  const club = writeFiles(scratch(releasedClub('newcomer')), {
    [OLD_PACKAGE]: await packagePrinting(RELEASED_STATES.newcomer),
    'package-lock.json': JSON.stringify(lock),
  });
  const before = readFiles(club);
  const shown = await chronicle(club, ['update', '--dry-run']);
  expect(shown.stdout).toMatch(/joins: 3.*round: was 1, will be 3.*A2 › owner: was none, will be owls/s);
  expect(readFiles(club)).toEqual(before);

  expect(await chronicle(club, ['update', 'campaigns/newcomer'])).toMatchObject({ status: 0 });
  const jsonIn = (path) => JSON.parse(readFileSync(join(club, path), 'utf8'));
  const [[name, bytes], ...others] = readFiles(join(club, 'vendor'));
  expect([jsonIn('package.json').dependencies, others]).toEqual([{ 'campaign-chronicle': `file:vendor/${name}` }, []]);
  expect(jsonIn('package-lock.json').packages['node_modules/campaign-chronicle']).toMatchObject({
    resolved: `file:vendor/${name}`,
    integrity: `sha512-${createHash('sha512').update(bytes).digest('base64')}`,
  });
  expect(await chronicle(club, ['update'])).toMatchObject({ status: 0, stdout: expect.stringContaining('up to date') });
});
