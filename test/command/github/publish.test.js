import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chronicle, scratch, writeFiles } from '../../support/command.js';
import { gitHubWithRepository } from '../../support/github/hosting.js';

test('publish puts a new club on GitHub, with nothing private, and prints its links', async () => {
  const [github, club] = [await gitHubWithRepository({ builds: true }), join(scratch(), 'wars')];
  const { GITHUB_API_URL, GITHUB_TOKEN } = github.env;
  const publish = (env) => chronicle(club, ['publish'], { GITHUB_API_URL, GITHUB_TOKEN, GH_TOKEN: '', ...env });
  await chronicle(scratch(), ['init', club, '--title', 'War', '--factions', 'Owls,Rams']);
  const key = readFileSync(join(club, '.chronicle-key'), 'utf8');

  const tokenless = await publish({ GITHUB_TOKEN: '' });
  expect(tokenless).toMatchObject({ status: 2, stdout: expect.stringMatching(/new\?owner.*tokens\/new\?name/s) });
  for (const [path, content, words] of [
    ['campaigns/war/spare.txt', key, 'spare.txt holds a key'],
    ['campaigns/war/rounds/1/game.md', '---\nbattle: { between: [owls, cats] }\n---', 'Nothing was sent'],
  ]) {
    writeFiles(club, { [path]: content });
    expect((await publish()).stderr).toContain(words);
    rmSync(join(club, path));
  }
  expect(github.requests).toEqual([]);
  expect(await publish({ GITHUB_TOKEN: 'stale' })).toMatchObject({ status: 1, stderr: expect.stringMatching(/token/) });

  const ignored = `${readFileSync(join(club, '.gitignore'), 'utf8')}plans.txt\n`;
  writeFiles(club, { 'links.txt': 'Private', 'campaigns/war/plans.txt': 'Private', '.gitignore': ignored });
  const { status, stdout, output } = await publish();
  expect(status, output).toBe(0);
  expect([...github.files().keys()].filter((path) => /key|\.txt$/.test(path))).toEqual([]);
  const { dependencies } = JSON.parse(github.files().get('package.json'));
  const packed = dependencies['campaign-chronicle'].replace('file:', '');
  expect(
    github
      .files()
      .get(packed)
      .equals(readFileSync(join(club, packed))),
  ).toBe(true);
  expect(github.state.secrets.CHRONICLE_KEY).toBe(key.trim());
  expect(await (await fetch(`${github.state.site}war/`)).text()).toContain('Owls');
  expect((await fetch(`${github.state.site}start/`)).status).toBe(404);

  const links = await chronicle(club, ['keys', '--links', '--site', github.state.site]);
  expect(stdout).toContain(links.stdout.trim());
  expect(output).not.toMatch(new RegExp(`AGE-SECRET|${GITHUB_TOKEN}`));
  expect(await publish({ CI: 'true' })).toMatchObject({ status: 0, stdout: expect.not.stringContaining('briefing') });
});
