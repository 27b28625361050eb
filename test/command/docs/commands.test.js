import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dump, load } from 'js-yaml';
import { beforeAll, expect, test } from 'vitest';
import { frontMatter } from '../../support/campaign.js';
import { chronicle, scratch, writeFiles } from '../../support/command.js';
import { git } from '../../support/git.js';
import { examplesIn, follow, PAGES, textOf } from '../../support/manual.js';

const flagsIn = (text) => text.match(/(?<![\w-])--[a-z][a-z-]*/g) ?? [];

const flagsOf = new Map();
beforeAll(async () => {
  const helpOf = async (...command) => (await chronicle(scratch(), [...command, '--help'])).stdout;
  const commands = Array.from((await helpOf()).matchAll(/^ {2}(?!help)(\w+) [[<]/gm), ([, command]) => command);
  await Promise.all(commands.map(async (command) => flagsOf.set(command, flagsIn(await helpOf(command)))));
});

test('every command and flag is in the manual', () => {
  const manual = flagsIn(PAGES.map(textOf).join('\n'));
  expect(flagsOf.size).toBeGreaterThan(10);
  for (const [command, flags] of flagsOf) {
    expect(textOf('docs/commands.md')).toContain(`\`${command}\``);
    expect(manual).toEqual(expect.arrayContaining(flags));
  }
});

test.each(PAGES)('every command in %s exists, with its flags', (page) => {
  for (const [typed, command, rest] of textOf(page).matchAll(/(?:`|npx )chronicle ([a-z]+)([^`\n#]*)/g))
    expect(flagsOf.get(command), typed).toEqual(expect.arrayContaining(['--help', ...flagsIn(rest)]));
});

test("the example of init makes a campaign that waits for its invaders' orders", async () => {
  const folder = scratch();
  await follow(folder, examplesIn('docs/commands.md', 'sh')[0]);
  const { pending } = JSON.parse((await chronicle(folder, ['state', 'our-club'])).stdout);
  expect(pending).toMatchObject([{ kind: 'orders' }]);
});

/** Adds a page's keys to the factions of a set-up, as its reader would by hand. */
function addToFactions(path, example) {
  const keys = load(readFileSync(path, 'utf8').split(/^---$/m)[1]);
  for (const [name, added] of Object.entries(load(example).factions))
    keys.factions[name] = { ...keys.factions[name], ...added };
  writeFileSync(path, frontMatter(dump({ ...keys, rounds: 3 })).replaceAll(': null', ':'));
}

test('the tutorial leads from an empty folder to a finished campaign', async () => {
  const [start, , , push, links, finish] = examplesIn('docs/tutorial.md', 'sh');
  const [players, comings, houseRule] = examplesIn('docs/tutorial.md', 'yaml');
  const top = scratch({ 'checkout/.keep': '' });
  const [club, hub] = [join(top, 'our-club'), join(top, 'our-club.git')];
  const karth = join(club, 'campaigns/the-siege-of-karth');

  const answers = '--rules hex-city --title "The Siege of Karth" --factions "Ash Rooks, Gate Wardens, Pale Moths"';
  await follow(join(top, 'checkout'), `${start.trim()} ${answers}`);
  addToFactions(join(karth, 'campaign.md'), players);

  await git(top, 'init', '--quiet', '--bare', hub);
  const identity = { GIT_AUTHOR_NAME: 'Ann', GIT_COMMITTER_NAME: 'Ann', EMAIL: 'ann@example.org' };
  await follow(club, push.replace(/https:\S+/, `"${hub}"`), identity);
  expect(await git(hub, 'ls-tree', '--name-only', 'main')).not.toContain('.chronicle-key');
  expect((await follow(club, links)).match(/\/our-club\/the-siege-of-karth\/briefing\/#/g)).toHaveLength(4);

  const passes = frontMatter('orders: { others: pass }');
  writeFiles(karth, { 'rounds/1/orders.md': passes });
  await follow(karth, 'npx chronicle seal rounds/1/orders.md');
  addToFactions(join(karth, 'campaign.md'), comings);
  writeFiles(karth, { 'rounds/2/house-rule.md': houseRule, 'rounds/2.md': passes, 'rounds/3.md': passes });
  await follow(club, `npx chronicle roll\n${finish}`);

  expect(readFileSync(join(karth, 'rounds/1/orders.md'), 'utf8')).toBe(passes);
  expect(await follow(club, 'npx chronicle check')).toMatch(/^No faults.*finished after round 3/s);
  expect(JSON.parse(await follow(club, 'npx chronicle state'))).toMatchObject({
    factions: { 'sump-hounds': { hexes: 1 }, 'pale-moths': { hexes: 0 } },
  });
});
