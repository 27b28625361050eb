import { expect, test } from 'vitest';
import { octokitFor } from '../../../src/inbox/octokit.ts';
import { faultsOf } from '../../support/github/description.js';
import { problem, TOKEN } from '../../support/github/server.js';
import { gitHubStandIn } from '../../support/github/stand-in.js';

const REPO = { owner: 'club', repo: 'wars' };
const [LIST, OPEN] = ['GET', 'POST'].map((method) => `${method} /repos/{owner}/{repo}/issues`);

test('waits where GitHub asks it to, and reads again after a failure', async () => {
  const github = await gitHubStandIn();
  const octokit = octokitFor(TOKEN, github.url);
  github.fail(OPEN, problem(403, 'You have exceeded a secondary rate limit', { 'retry-after': '0' }), { times: 2 });
  for (const title of ['One', 'Two', 'Three']) await octokit.request(OPEN, { ...REPO, title });
  github.fail(LIST);
  const listed = await octokit.paginate(LIST, { ...REPO, per_page: 2 });
  expect(listed.map(({ title }) => title)).toEqual(['Three', 'Two', 'One']);
});

test('never repeats a write that may have been done, nor waits for an hour', async () => {
  const github = await gitHubStandIn();
  const octokit = octokitFor(TOKEN, github.url);
  github.fail(OPEN, problem(502, 'Bad Gateway'), { isDone: true });
  await expect(octokit.request(OPEN, { ...REPO, title: 'Once' })).rejects.toThrow('Bad Gateway');
  expect(github.issues).toHaveLength(1);
  github.fail(LIST, problem(429, 'Slow down', { 'retry-after': '3600' }));
  await expect(octokit.request(LIST, REPO)).rejects.toThrow('Slow down');
  await expect(octokitFor('wrong', github.url).request(LIST, REPO)).rejects.toThrow('Bad credentials');
});

test("the stand-in finds what GitHub's description does not allow", () => {
  expect(faultsOf(LIST, { query: { per_page: '100', state: 'open' } })).toEqual([]);
  expect(faultsOf(LIST, { query: { state: 'shut' } })).toHaveLength(1);
  expect(faultsOf(LIST, { query: { author: 'ana' } })).toHaveLength(1);
  expect(faultsOf(OPEN, { query: {}, body: { body: 'No title' } })).toHaveLength(1);
  expect(() => faultsOf('GET /repos/{owner}/{repo}/letters', { query: {} })).toThrow('has no');
});
