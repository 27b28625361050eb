import { basename, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { messagesFor } from '../../../src/words/catalogue.ts';
import { chronicle, scratch } from '../../support/command.js';
import { gitHubWithRepository } from '../../support/github/hosting.js';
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

test.each(PAGES.filter((page) => page.startsWith('docs/kinds/')))('the command in %s starts its kind', async (page) => {
  const folder = scratch({ 'our-club/package.json': '{}' });
  await follow(folder, examplesIn(page, 'sh')[0]);
  expect(await follow(folder, 'npx chronicle check our-club')).toMatch(/^No faults/);
  expect(textOf(page)).toContain(`--like ${basename(page, '.md')}`);
});

test("the tutorial's commands lead from a checkout to a published site", async () => {
  const github = await gitHubWithRepository({ builds: true });
  const lines = examplesIn('docs/tutorial.md', 'sh')[0].replaceAll('our-club', 'wars');
  const printed = await follow(join(scratch({ 'checkout/.keep': '' }), 'checkout'), lines, github.env);
  expect(printed).toContain(`${github.state.site}our-campaign/briefing/#`);
  expect((await fetch(`${github.state.site}our-campaign/briefing/`)).status).toBe(200);
});

test('the tutorial names forms as the site does', () => {
  const rows = textOf('docs/tutorial.md').match(/^\|.*/gm).join();
  const names = Array.from(rows.matchAll(/\*\*(.+?)\*\*/g), ([, name]) => name);
  expect(names.length).toBeGreaterThan(5);
  expect(Object.values(messagesFor('en'))).toEqual(expect.arrayContaining(names));
});
