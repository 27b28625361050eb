import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { campaignFiles } from '../../src/campaign/new-campaign.ts';
import { createFiles } from '../../src/node/write-files.ts';
import { allStartables } from '../../src/rulesets/registry.ts';
import { play, RULE_SETS } from '../support/campaign.js';
import { chronicle, readFiles, scratch } from '../support/command.js';

// With a package.json in place nothing is packed, which keeps these quick.
const OWN = { 'package.json': '{ "dependencies": { "campaign-chronicle": "0.1.0" } }' };
const textsIn = (folder) => Object.fromEntries([...readFiles(folder)].map(([path, bytes]) => [path, String(bytes)]));

const STARTABLES = await allStartables();
const everyFlag = STARTABLES.flatMap(({ id, starter }) => [
  [id, {}],
  ...Object.entries(starter.flags ?? {}).flatMap(([flag, { choices }]) => choices.map((one) => [id, { [flag]: one }])),
]);

test.each(everyFlag)('a new %s campaign with %o is clean, and waits for input', (id, flags) => {
  const { rules, starter } = STARTABLES.find((each) => each.id === id);
  const factions = ['L\'Agulla: "#1"', 'constructor'];
  const plan = { rules, starter, title: 'No: [really]', language: 'ca', factions, flags, seed: 3 };
  const { diagnostics, history } = play(campaignFiles(plan));
  expect(diagnostics).toEqual([]);
  expect(history().about.title).toBe('No: [really]');
  expect([...history().factions.values()].map(({ name }) => name)).toEqual(factions);
  expect(history().latest).toMatchObject({ state: { status: 'waiting' } });
  expect(history().latest.number).toBeLessThan(2);
});

test('the seed decides the map, and a rule set’s own flags are heeded', async () => {
  const made = async (...args) => {
    const folder = scratch(OWN);
    expect(await chronicle(folder, ['init', '--rules', 'Sub Sector', ...args])).toMatchObject({ status: 0 });
    return textsIn(join(folder, 'campaigns/our-campaign'));
  };
  const [one, again, other] = await Promise.all([
    made('--seed', '1'),
    made('--seed', '1'),
    made('--seed', '2', '--scorched-earth', 'yes'),
  ]);
  expect(again['map.md']).toBe(one['map.md']);
  expect(other['map.md'].split('map:')[1]).not.toBe(one['map.md'].split('map:')[1]);
  expect(one['campaign.md']).toContain('scorched-earth: false');
  expect(other['campaign.md']).toContain('scorched-earth: true');
});

test('planetary’s starting characters are sealed', async () => {
  const folder = scratch(OWN);
  await chronicle(folder, ['init', '--rules', 'planetary']);
  expect(Object.values(textsIn(join(folder, 'campaigns'))).join()).not.toContain('covert');
  expect((await chronicle(folder, ['state', '--as', 'organiser'])).stdout).toMatch(/"covert": ?true/);
});

test('--help shows each rule set’s flags', async () => {
  const { stdout } = await chronicle(scratch(), ['init', '--help']);
  for (const [id, { starter }] of RULE_SETS) {
    expect(stdout).toContain(id);
    for (const flag of Object.keys(starter.flags ?? {})) expect(stdout).toContain(`--${flag} `);
  }
});

test('in an existing repository it adds a campaign and alters nothing', async () => {
  const own = { ...OWN, 'README.md': 'Ours', '.gitignore': '.chronicle-*', '.github/workflows/pages.yml': 'ours' };
  const folder = scratch(own);
  for (const title of ['First', 'Second'])
    expect(await chronicle(folder, ['init', '--title', title])).toMatchObject({ status: 0 });
  const before = textsIn(folder);
  expect(before).toMatchObject(own);
  expect(Object.keys(before)).toEqual(
    expect.arrayContaining(['campaigns/first/campaign.md', 'campaigns/second/map.md', '.github/workflows/inbox.yml']),
  );

  const again = await chronicle(folder, ['init', '--title', 'FIRST', '--rules', 'hex-city']);
  expect(again).toMatchObject({ status: 2, stderr: expect.stringContaining('campaigns/first is already there') });
  expect(await chronicle(folder, ['init', 'campaigns/first'])).toMatchObject({ status: 2 });
  expect(textsIn(folder)).toEqual(before);
});

test.each([
  [['--rules', 'hexcity'], 'hex-city'],
  [['--rules', 'vanguard', '--factions', 'a,b,c'], 'two'],
  [['--factions', 'Orks, orks'], '"orks" is given twice'],
  [['--factions', 'draw,b'], '"draw"'],
  [['--variant', 'invasion'], '--rules sub-sector'],
  [['--board', 'hexs'], 'hexes'],
  [['--title', '???'], 'no letter or digit'],
  [['--seed', 'x'], 'whole number'],
])('%j is refused, and nothing is written', async (args, words) => {
  const folder = scratch();
  const refusal = await chronicle(folder, ['init', ...args]);
  expect(refusal).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  expect(textsIn(folder)).toEqual({});
});

test('new files come all together or not at all, and replace none', () => {
  const folder = scratch({ 'b.md': 'mine' });
  const files = new Map(['a.md', 'b.md', 'c/d.md'].map((path) => [path, 'new']));
  expect(() => createFiles(folder, files)).toThrow('EEXIST');
  expect(textsIn(folder)).toEqual({ 'b.md': 'mine' });
});

test('a run that was cut short before its files were in place can be made again', async () => {
  const folder = scratch({ ...OWN, 'campaigns/war/.chronicle-half-written': '---' });
  mkdirSync(join(folder, 'campaigns/war/rounds'));
  expect(await chronicle(folder, ['init', '--title', 'War'])).toMatchObject({ status: 0 });
  expect(readFileSync(join(folder, 'campaigns/war/rounds/1.md'), 'utf8')).toContain('open: true');
  expect(await chronicle(folder, ['check'])).toMatchObject({ status: 0 });
});

test('takes a number of rounds where the kind has one, and logins after the factions’ names', async () => {
  const folder = scratch(OWN);
  const init = (like, rounds) =>
    chronicle(folder, [
      'init',
      '--like',
      like,
      '--rounds',
      rounds,
      '--factions',
      'Owls @ana @b-0, Rams @cy, Cats @ Home',
    ]);
  expect((await init('league', '3')).stderr).toContain('takes no number of rounds');
  expect((await init('turf-war', '2.5')).stderr).toContain('Give from 1 to 500 rounds');
  expect(await init('turf-war', '3')).toMatchObject({ status: 0 });
  const { about, factions } = play(textsIn(join(folder, 'campaigns/our-campaign'))).history();
  expect(about.length).toBe(3);
  expect(Array.from(factions.values(), ({ name, github }) => [name, ...github])).toEqual([
    ['Owls', 'ana', 'b-0'],
    ['Rams', 'cy'],
    ['Cats @ Home'],
  ]);
});

test('takes a pace and a time zone, and refuses either if it is none', async () => {
  const folder = scratch({ 'package.json': '{}' });
  const init = (every, zone) => chronicle(folder, ['init', '--every', every, '--time-zone', zone]);
  expect((await init('now and then', 'Asia/Tokyo')).stderr).toContain('not the length of a round');
  expect((await init('2 weeks', 'Tokyo')).stderr).toContain('not a time zone');
  await init('2 weeks', 'Asia/Tokyo');
  const setUp = String(readFiles(folder).get('campaigns/our-campaign/campaign.md'));
  expect(setUp).toMatch(/^every: 2 weeks\n.*^time-zone: Asia\/Tokyo$/ms);
});
