import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import sodium from 'libsodium-wrappers';
import { lookup } from 'mrmime';
import { chronicle, scratch } from '../command.js';
import { addFiles, REPOSITORY } from './git-data.js';
import { gitHubStandIn } from './stand-in.js';
import { problem } from './server.js';

const NOT_FOUND = problem(404, 'Not Found');
const SECRETS = `${REPOSITORY}/actions/secrets`;

function addSettings(github, state, refusalFor) {
  const { publicKey, privateKey } = sodium.crypto_box_keypair();
  const pages = () => ({ build_type: state.pages, html_url: state.site });
  const setPages = (status) => (request) =>
    refusalFor('pages', 'administration') || ((state.pages = request.body.build_type), { status, body: pages() });

  github.route('GET /user', () => ({ body: { login: 'club' } }));
  github.route(`GET ${REPOSITORY}`, ({ params: { owner, repo } }) => {
    const named = { name: repo, full_name: `${owner}/${repo}`, html_url: `${github.url}/${owner}/${repo}` };
    const body = { ...named, owner: { login: owner }, default_branch: 'main', has_issues: state.hasIssues };
    return named.full_name === github.env.GITHUB_REPOSITORY ? { body } : NOT_FOUND;
  });
  github.route(
    `PATCH ${REPOSITORY}`,
    ({ body }) => refusalFor('administration') || ((state.hasIssues = body.has_issues), { body: {} }),
  );
  github.route(`GET ${REPOSITORY}/pages`, () => refusalFor('pages') || (state.pages ? { body: pages() } : NOT_FOUND));
  github.route(`POST ${REPOSITORY}/pages`, (request) => (state.pages ? problem(409, 'On') : setPages(201)(request)));
  github.route(`PUT ${REPOSITORY}/pages`, setPages(200));
  github.route(
    `GET ${SECRETS}/{secret_name}`,
    ({ params }) => refusalFor('secrets') || (params.secret_name in state.secrets ? { body: {} } : NOT_FOUND),
  );
  github.route(
    `GET ${SECRETS}/public-key`,
    () => refusalFor('secrets') || { body: { key_id: '1', key: Buffer.from(publicKey).toString('base64') } },
  );
  github.route(`PUT ${SECRETS}/{secret_name}`, ({ params, body }) => {
    const box = Buffer.from(body.encrypted_value, 'base64');
    state.secrets[params.secret_name] = sodium.crypto_box_seal_open(box, publicKey, privateKey, 'text');
    return { status: 204 };
  });
}

/** A run needs its workflow and Pages. With `builds`, it also builds the files with the secret, and serves the site. */
function addRuns(github, state, refusalFor, { files, builds }) {
  async function run(workflow) {
    if (state.pages !== 'workflow' || !files().has(`.github/workflows/${workflow}`)) return 'failure';
    if (!builds) return 'success';
    const checkout = scratch(files());
    const env = { ...state.secrets, CI: 'true', GITHUB_REPOSITORY: github.env.GITHUB_REPOSITORY };
    const { status } = await chronicle(checkout, ['build', '--draft', '--site', state.site], env);
    if (status === 0) state.served = join(checkout, 'dist');
    return status === 0 ? 'success' : 'failure';
  }
  github.route(`POST ${REPOSITORY}/actions/workflows/{workflow_id}/dispatches`, ({ params, body }) => {
    if (refusalFor('actions')) return refusalFor('actions');
    const id = state.runs.push(run(params.workflow_id));
    return body.return_run_details ? { body: { workflow_run_id: id } } : { status: 204 };
  });
  github.route(`GET ${REPOSITORY}/actions/runs/{run_id}`, async ({ params }) => ({
    body: { status: 'completed', conclusion: await state.runs[params.run_id - 1] },
  }));
  const servePage = ({ params: { path } }) => {
    const file = join(state.served, path.replace(/^wars/, '').replace(/\/$/, '/index.html'));
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return NOT_FOUND;
    return { headers: { 'content-type': lookup(file) ?? 'application/octet-stream' }, body: readFileSync(file) };
  };
  for (const name of ['GET /pages/{path}', 'GET /favicon.ico'])
    github.route(name, (request) => (request.params.path ? servePage(request) : NOT_FOUND), {
      isDescribed: false,
      needsToken: false,
    });
}

/** The stand-in with an empty repository, club/wars. `state.lacks` lists the permissions that its token does not have. */
export async function gitHubWithRepository({ builds = false } = {}) {
  await sodium.ready;
  const github = await gitHubStandIn();
  const site = `${github.url}/pages/wars/`;
  const state = { site, served: scratch(), hasIssues: true, pages: undefined, secrets: {}, runs: [], lacks: [] };
  const refusalFor = (...needed) =>
    needed.some((each) => state.lacks.includes(each)) &&
    problem(403, 'Resource not accessible by personal access token');
  const repository = addFiles(github, refusalFor);
  addSettings(github, state, refusalFor);
  addRuns(github, state, refusalFor, { files: repository.files, builds });
  return { ...github, ...repository, state };
}
