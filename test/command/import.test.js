import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { frontMatter } from '../support/campaign.js';
import { chronicle, readFiles, scratch } from '../support/command.js';
import { examplesIn } from '../support/manual.js';

const SET_UP = frontMatter('rules: freeform\nfactions: { Owls: , Rams: , Pike: , Hares: }');
const [TABLE] = examplesIn('docs/import.md', 'csv');

test('the manual’s table is imported from under rounds/, once, and beside a file of the same name', async () => {
  const folder = scratch({ 'campaign.md': SET_UP, 'rounds/1.csv': TABLE, 'rounds/1/Results-1.md': 'It rained.' });
  const imports = () => chronicle(folder, ['import', 'rounds/1.csv']);
  const outputs = (await Promise.all([imports(), imports()])).map(({ output }) => output).sort();
  expect(outputs[0]).toMatch(/^No new games; 3 are in already/);
  expect(outputs[1]).toMatch(
    /^Wrote rounds\/1\/results-2\.md\.\nWrote rounds\/2\/results-1\.md\.\n3 new games\.\nNow delete/,
  );

  rmSync(join(folder, 'rounds/1.csv'));
  expect(JSON.parse((await chronicle(folder, ['state'])).stdout)).toMatchObject({
    round: 2,
    factions: { owls: { points: 3, scored: 2 }, pike: { points: 1 } },
    pending: [{ between: ['pike', 'rams'] }],
  });
});

test.each([
  ['Home,Away,Score\nOwls,Eels,1-0', /games\.csv:2:1.*not factions of this campaign: "Eels"/s],
  [
    'Round,Home,Away,Score\n4,Owls,Rams,1-0',
    /between: \[owls, rams\].*As it would be imported: .*round 1 is not over/s,
  ],
])('a table that does not fit writes nothing', async (table, words) => {
  const folder = scratch({ 'war/campaign.md': SET_UP, 'games.csv': table });
  const before = readFiles(folder);
  expect(await chronicle(folder, ['import', 'games.csv', 'war'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(words),
  });
  expect(readFiles(folder)).toEqual(before);
});

test('a post brings its own site’s pictures, without their location, and nothing from outside it', async () => {
  const photo = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' } })
    .jpeg()
    .toBuffer();
  const folder = scratch({
    'war/campaign.md': SET_UP,
    'private.jpg': photo,
    'blog/hugo.toml': '',
    'blog/static/img/ford.jpg': photo,
    'blog/attachments/turn two.jpg': photo,
    'blog/content/first.md': frontMatter(
      'title: First blood\ndraft: false',
      '![Ford](/img/ford.jpg)\n\n![[turn two.jpg]]\n\n![](../../private.jpg) ![](link.jpg)',
    ),
  });
  symlinkSync(join(folder, 'private.jpg'), join(folder, 'blog/content/link.jpg'));
  const args = ['import', 'blog/content/first.md', 'war', '--round', '1'];
  expect((await chronicle(folder, args)).stdout).toContain('still to be added: ../../private.jpg and link.jpg');
  expect([...readFiles(join(folder, 'war/rounds/1')).keys()].map((name) => name.replace(/-\w{8}\./, '.'))).toEqual([
    'ford.jpg',
    'story-first-1.md',
    'turn-two.jpg',
  ]);
  const { diagnostics } = JSON.parse((await chronicle(folder, ['check', 'war', '--json'])).stdout);
  expect(diagnostics.map(({ message }) => message)).toEqual(
    ['private', 'link'].map((name) => `The picture "${name}.jpg" is missing.`),
  );
  expect((await chronicle(folder, args)).stdout).toContain('There is nothing to add.');
});
