import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { frontMatter } from '../../support/campaign.js';
import { chronicle, readFiles, ROOT, run, scratch, writeFiles } from '../../support/command.js';
import { commit, git, repository } from '../../support/git.js';
import { checkOut, runJob, workflow } from '../../support/runner.js';

const noActionlint = spawnSync('actionlint', ['--version']).error !== undefined && !process.env.NO_SKIPS;
if (noActionlint) console.warn('The workflows were not linted: there is no actionlint on PATH.');

const [pages, pullRequest, inbox] = ['pages', 'pull-request', 'inbox'].map(workflow);

const CLUB = {
  'package.json': '{ "private": true }',
  '.gitignore': 'node_modules\ndist\n',
  'campaigns/city/campaign.md': frontMatter(`
    title: The City
    rules: hex-city
    options: { missions: [Beacon, Vigil] }
    factions:
      rooks: { archetypes: [seek-and-destroy], start: A1, github: ann }
      moths: { start: B2 }
    map: { size: 4x3 }
  `),
};
const FIGHT = { 'campaigns/city/rounds/1.md': frontMatter('orders: { rooks: "move B1, move B2", others: pass }') };

test.skipIf(noActionlint)('the workflows pass actionlint', async () => {
  expect(await run(ROOT, 'actionlint', [])).toMatchObject({ status: 0, output: '' });
});

test('a club gets the very workflows that this repository has', async () => {
  const folder = scratch({ 'package.json': '{}' });
  await chronicle(folder, ['init']);
  expect(readFiles(join(folder, '.github/workflows'))).toEqual(readFiles(join(ROOT, '.github/workflows')));
});

test('no expression stands in a shell command, and a pull request gets no secret and no right to write', () => {
  const steps = [pages, pullRequest, inbox].flatMap(({ jobs }) =>
    Object.values(jobs).flatMap((job) => job.steps ?? []),
  );
  for (const step of steps) expect(step.run ?? '').not.toContain('${{');
  expect(pullRequest).toMatchObject({ on: 'pull_request', permissions: { contents: 'read' } });
  expect(JSON.stringify(pullRequest)).not.toMatch(/secrets|write/);
  expect(steps.filter(({ env }) => env?.CHRONICLE_KEY).map(({ name }) => name)).toEqual([
    'Build',
    'Tell Discord',
    'Take',
  ]);
  expect(JSON.stringify(inbox)).not.toMatch(/event\.(issue|comment|head_commit)/);
});

test('publishing builds the site for the address that Pages gives, with forms that lead to the repository', async () => {
  const checkout = await checkOut(await repository(CLUB));
  const values = { 'secrets.CHRONICLE_KEY': '', 'steps.pages.outputs.base_url': 'https://club.github.io/wars' };
  expect(await runJob(pages.jobs.build, checkout, values)).toMatchObject({ failed: [] });
  const forms = readFileSync(join(checkout, pages.jobs.build.steps.at(-1).with.path, 'city/forms/index.html'), 'utf8');
  expect(forms).toContain('href="/wars/city/');
  expect(forms).toContain('"club/wars"');
});

describe('a push with a fault', () => {
  const values = { 'secrets.CHRONICLE_KEY': '', 'steps.pages.outputs.base_url': '/' };
  const league = (title) => frontMatter(`title: ${title}\nrules: freeform\nfactions: { owls: {}, rams: {} }`);

  test('publishes the other campaigns, and that one as of its last sound commit', async () => {
    const origin = await repository({ ...CLUB, 'campaigns/cup/campaign.md': league('Old Cup') });
    await commit(origin, { 'campaigns/city/rounds/1/tale.md': 'Bitterns boomed.' });
    await commit(origin, { 'campaigns/city/rounds/1/bad.md': frontMatter('wnner: rooks') });
    await commit(origin, {
      'campaigns/city/rounds/1/tale.md': 'Curlews called.',
      'campaigns/cup/campaign.md': league('New Cup'),
      'campaigns/never sound/campaign.md': frontMatter('rules: none'),
    });
    const checkout = await checkOut(origin);
    const result = await runJob(pages.jobs.build, checkout, values);
    expect(result).toMatchObject({ failed: [], output: 'faulty=true\n', summary: expect.stringContaining('bad.md') });
    const site = readFiles(join(checkout, 'dist'));
    expect(String(site.get('index.html'))).toMatch(/^(?=.*The City)(?=.*New Cup)(?!.*never)/s);
    expect(String(site.get('city/rounds/1/index.html'))).toContain('Bitterns boomed.');
  });

  test.each(['', 'not the key'])('leaves the old site up if the key is %j', async (key) => {
    const origin = await repository({ ...CLUB, 'campaigns/cup/campaign.md': league('Cup') });
    await chronicle(origin, ['keys', 'campaigns/city']);
    await chronicle(writeFiles(origin, FIGHT), ['seal', ...Object.keys(FIGHT)]);
    const given = { ...values, 'secrets.CHRONICLE_KEY': key };
    expect(await runJob(pages.jobs.build, await checkOut(await commit(origin)), given)).toMatchObject({
      failed: ['Build'],
    });
  });
});

describe('a pull request', () => {
  async function propose(files, author) {
    const origin = await repository(CLUB);
    await git(origin, 'switch', '--quiet', '--create', 'proposal');
    await commit(origin, files);
    await git(origin, 'switch', '--quiet', 'main');
    await git(origin, 'merge', '--quiet', '--no-ff', '--no-edit', 'proposal');
    const checkout = await checkOut(origin, '--depth', String(pullRequest.jobs.check.steps[0].with['fetch-depth']));
    const result = await runJob(pullRequest.jobs.check, checkout, { 'github.event.pull_request.user.login': author });
    return { ...result, hasPreview: existsSync(join(checkout, 'dist/city/index.html')) };
  }

  test('that is sound gets a summary and a preview', async () => {
    const { failed, summary, hasPreview, logs } = await propose(FIGHT, 'bo');
    expect(failed, JSON.stringify(logs)).toEqual([]);
    expect(summary).toMatch(/^## No faults\n\n## Options.*adds orders: others: pass\n\n## The City\n/s);
    expect(summary).toContain('rounds/1.md speaks for rooks, but bo');
    expect(summary).toContain('- The game between rooks and moths at B2');
    expect(hasPreview).toBe(true);
  });

  test('with faults fails, with ten of them marked and all in the summary', async () => {
    const keys = Array.from({ length: 12 }, (_, index) => `"<i>100%\\n::warning::${index}": 1`).join('\n');
    const { failed, logs, summary, hasPreview } = await propose(
      { 'campaigns/city/rounds/1/a,b.md': frontMatter(keys) },
      'ann',
    );
    expect(failed).toContain('Check');
    const commands = logs.Check.match(/^\s*::.*/gm);
    expect(commands).toHaveLength(10);
    expect(commands[0]).toMatch(
      /^::error file=campaigns\/city\/rounds\/1\/a%2Cb\.md,line=2,col=2,title=unknown-key::"<i>100%25/,
    );
    expect(summary.split('## Options')[0].match(/^- .*\\<i\\>100%/gm)).toHaveLength(12);
    expect(summary).toContain('It has faults');
    expect(hasPreview).toBe(false);
  });
});

test('a pull request needs no key where files are sealed, and publishing does not print it', async () => {
  const origin = await repository(CLUB);
  await chronicle(origin, ['keys']);
  await commit(origin);
  await chronicle(writeFiles(origin, FIGHT), ['seal', ...Object.keys(FIGHT)]);
  const checkout = await checkOut(await commit(origin));
  const values = { 'github.event.pull_request.user.login': 'ann', 'steps.pages.outputs.base_url': '/' };
  const checked = await runJob(pullRequest.jobs.check, checkout, values);
  expect(checked).toMatchObject({ failed: [], summary: expect.stringContaining('Without the key') });

  const key = readFileSync(join(origin, '.chronicle-key'), 'utf8');
  const built = await runJob(pages.jobs.build, checkout, { ...values, 'secrets.CHRONICLE_KEY': key });
  expect(built).toMatchObject({ failed: [] });
  expect(JSON.stringify(built)).not.toContain('AGE-SECRET-KEY');
});
