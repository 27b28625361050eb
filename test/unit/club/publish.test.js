import { expect, test } from 'vitest';
import { newRepositoryLink, newTokenLink, PERMISSIONS, repositoryNamed } from '../../../src/club/github/links.ts';
import { publishClub } from '../../../src/club/github/publish.ts';
import { openRemote, Setback, tokenIn } from '../../../src/club/github/remote.ts';
import { octokitFor } from '../../../src/inbox/octokit.ts';
import { REPOSITORY } from '../../support/github/git-data.js';
import { gitHubWithRepository } from '../../support/github/hosting.js';
import { problem, TOKEN } from '../../support/github/server.js';

const KEYS = 'The key, as text';
const RUN = `GET ${REPOSITORY}/actions/runs/{run_id}`;
const clubSealedWith = (seal) =>
  new Map([
    ['.github/workflows/pages.yml', 'on: workflow_dispatch'],
    ['README.md', 'Łowcy 🐉'],
    ['vendor/packed.tgz', Uint8Array.of(31, 139, 0, 255)],
    ['campaigns/war/campaign.md', `seal: ${seal}`],
  ]);
const FILES = clubSealedWith('one');

async function publish(github, { token = TOKEN, repo = 'wars', files = FILES, keys = KEYS } = {}) {
  const remote = await openRemote(octokitFor(token, github.url), { repo });
  return publishClub(remote, files, { keys, pause: async () => {}, onStep() {} });
}

async function expectLive(github) {
  expect(github.files()).toEqual(new Map(Array.from(FILES, ([path, content]) => [path, Buffer.from(content)])));
  expect(github.state).toMatchObject({ pages: 'workflow', hasIssues: true, secrets: { CHRONICLE_KEY: KEYS } });
  expect(await github.state.runs.at(-1)).toBe('success');
}

test('a club goes into an empty repository, and its key only as a secret', async () => {
  const github = await gitHubWithRepository();
  Object.assign(github.state, { hasIssues: false, pages: 'legacy' });
  expect(await publish(github)).toEqual({ site: github.state.site, hasTheseFiles: true });
  await expectLive(github);
  expect(github.requests.filter(({ bytes }) => bytes.includes(KEYS))).toEqual([]);
});

test.each([false, true])('after any request fails (done all the same: %s), a second try ends well', async (isDone) => {
  const sound = await gitHubWithRepository();
  await publish(sound);
  expect(sound.requests.length).toBeGreaterThan(14);
  for (const [failing, { route }] of sound.requests.entries()) {
    const github = await gitHubWithRepository();
    const mend = github.intercept(async (request, serve) => {
      if (github.requests.indexOf(request) < failing) return serve();
      if (isDone) await serve();
      return problem(502, 'Bad Gateway', { 'retry-after': '999' });
    });
    await expect(publish(github), route).rejects.toThrow(Setback);
    mend();
    await publish(github);
    await expectLive(github);
  }
});

test.each(PERMISSIONS)('a token that lacks %s is told so, and a better one goes on from there', async (permission) => {
  const github = await gitHubWithRepository();
  github.state.lacks = [permission];
  await expect(publish(github)).rejects.toThrow(new RegExp(`The token may not.*"${permission}"`, 'i'));
  github.state.lacks = [];
  await publish(github);
  await expectLive(github);
});

test('a wrong token, or a repository that is not there, changes nothing', async () => {
  const github = await gitHubWithRepository();
  await expect(publish(github, { token: 'stale' })).rejects.toThrow('does not know that token');
  await expect(publish(github, { repo: 'war' })).rejects.toThrow('no repository club/war.');
  expect(github.requests.map(({ method }) => method)).toEqual(['GET', 'GET', 'GET']);
  for (const typed of ['two words', 'AGE-SECRET-KEY-1ABC', '“quoted”']) expect(() => tokenIn(typed)).toThrow(Setback);
  expect(tokenIn(' github_pat_1\n')).toBe('github_pat_1');
});

test.each([[{ 'README.md': 'Mine' }], [{ 'notes.txt': 'Mine' }], [clubSealedWith('another')]])(
  'a repository that holds something else is left as it is',
  async (files) => {
    const github = await gitHubWithRepository();
    github.push(files);
    await expect(publish(github)).rejects.toThrow('club/wars is not empty');
    expect(github.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
  },
);

test('a club that has played on since keeps its files and its secret', async () => {
  const github = await gitHubWithRepository();
  await publish(github);
  const head = github.push({ 'campaigns/war/rounds/1.md': 'closed: true' });
  expect(await publish(github, { keys: 'Fewer keys' })).toMatchObject({ hasTheseFiles: false });
  expect([github.head(), github.state.secrets.CHRONICLE_KEY]).toEqual([head, KEYS]);
});

test('of two clubs sent at once, one is published, with its own key', async () => {
  const github = await gitHubWithRepository();
  const tries = ['one', 'two'].map((keys) => publish(github, { files: clubSealedWith(keys), keys }));
  expect((await Promise.allSettled(tries)).map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(String(github.files().get('campaigns/war/campaign.md'))).toBe(`seal: ${github.state.secrets.CHRONICLE_KEY}`);
});

test('it waits for GitHub to notice the workflow and to run it, and says where a run failed', async () => {
  const github = await gitHubWithRepository();
  github.fail(`POST ${REPOSITORY}/actions/workflows/{workflow_id}/dispatches`, problem(404, 'Not Found'), { times: 2 });
  github.fail(RUN, { body: { status: 'queued', conclusion: null } }, { times: 3 });
  await publish(github);
  expect(github.requests.filter(({ route }) => route === RUN)).toHaveLength(4);
  github.fail(RUN, { body: { status: 'completed', conclusion: 'failure' } });
  await expect(publish(github)).rejects.toThrow('/club/wars/actions/runs/2');
});

test('the links to GitHub are filled in, from a name or an address', () => {
  const name = repositoryNamed(' https://github.com/our-club/wars.git ');
  expect([name, repositoryNamed('wars.2027')]).toEqual([{ owner: 'our-club', repo: 'wars' }, { repo: 'wars.2027' }]);
  expect(['', 'our wars', 'a/b/c', 'a/..'].map(repositoryNamed)).toEqual(Array(4).fill(undefined));
  const queryOf = (link) => Object.fromEntries(new URL(link).searchParams);
  expect(queryOf(newRepositoryLink(name))).toEqual({ owner: 'our-club', name: 'wars', visibility: 'public' });
  expect(queryOf(newTokenLink(name, '2027-02-06T19:30:12Z'))).toMatchObject({
    name: '202702061930 wars',
    target_name: 'our-club',
    expires_in: '1',
    secrets: 'write',
  });
});
