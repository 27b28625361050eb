import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect } from 'vitest';
import { fenced, writeLetter } from '../../../src/inbox/letter.ts';
import { entriesOf } from '../campaign.js';
import { chronicle, sabotaged, scratch } from '../command.js';
import { commit, git, repository } from '../git.js';
import { checkOut, runJob, workflow } from '../runner.js';
import { KEY } from '../secrets.js';
import { BOT } from './issues.js';
import { TOKEN } from './server.js';
import { gitHubStandIn } from './stand-in.js';

/** The command's clock is the stand-in's, and whatever it fetches comes from there: `https://host/x` is `/host/x`. */
const onTheStandIn = ({ url, clock }) => `
  const [RealDate, ahead] = [Date, ${Date.parse(clock.stamp())} - Date.now()];
  globalThis.Date = class extends RealDate {
    constructor(...given) { super(...(given.length > 0 ? given : [RealDate.now() + ahead])); }
  };
  const realFetch = fetch;
  globalThis.fetch = (address, options) =>
    realFetch(String(address).startsWith('${url}/') ? address : String(address).replace(/^\\w+:\\//, '${url}'), options)`;

/** npm takes longer to start than a run takes. */
function withQuickNpx() {
  const folder = scratch({ npx: '#!/bin/sh\nshift 2\nprogram=$1\nshift\nexec "node_modules/.bin/$program" "$@"\n' });
  chmodSync(join(folder, 'npx'), 0o755);
  return { PATH: folder + delimiter + process.env.PATH };
}

/**
 * A club's repository on the stand-in, whose owner is `club`. `files` are by their paths from its top.
 *
 *     const club = await hostedClub(files);
 *     const issue = club.send('ana', letter);
 *     await club.run();
 *     club.replies(issue);
 */
export async function hostedClub(files, { key = KEY.identity, webhook = '' } = {}) {
  const [github, origin, quickNpx] = [await gitHubStandIn(), scratch(), withQuickNpx()];
  const source = await repository(new Map([['.gitignore', 'node_modules\ndist\n'], ...entriesOf(files)]));
  await git(origin, 'clone', '--quiet', '--bare', source, '.');
  const clone = () => checkOut(origin, '--depth', '1');
  const secrets = { 'secrets.CHRONICLE_KEY': key, 'secrets.DISCORD_WEBHOOK': webhook, 'github.token': TOKEN };

  async function runSteps(job, values, { sabotage = '', event = 'issues' } = {}) {
    const env = { ...github.env, ...quickNpx, ...sabotaged(`${onTheStandIn(github)};${sabotage}`) };
    const result = await runJob(job, await clone(), { ...secrets, ...values }, { ...env, GITHUB_EVENT_NAME: event });
    github.clock.wait(1 / 60);
    return { isFine: result.failed.length === 0, log: Object.values(result.logs).join('') };
  }

  /** The steps of the workflow that takes letters, on a fresh checkout, however they end. */
  const attempt = ({ roll = '', takeDefaults = false, values, ...options } = {}) =>
    runSteps(
      workflow('inbox').jobs.take,
      {
        'inputs.roll': roll,
        "inputs.take-defaults && '--take-defaults' || ''": takeDefaults ? '--take-defaults' : '',
        ...values,
      },
      options,
    );

  return {
    github,
    origin,
    clone,
    attempt,
    /** The same, which must succeed. Gives the log. */
    async run(options) {
      const { isFine, log } = await attempt(options);
      expect(isFine, log).toBe(true);
      return log;
    },
    announce: () =>
      runSteps(workflow('pages').jobs.announce, { 'needs.build.outputs.site': 'https://club.github.io/wars' }),
    /** Opens an issue. Each part is any text, such as a form's, or a letter as `{ address, text }`. */
    send: (login, ...parts) =>
      github.open(login, parts.map((part) => (typeof part === 'string' ? part : fenced(writeLetter(part)))).join('\n')),
    replies: ({ thread }) => thread.filter(({ user }) => user.login === BOT).map(({ body }) => body),
    notices: () => github.issues.filter(({ user }) => user.login === BOT),
    /** As the organiser does from their computer. */
    push: async (changed) => git(await commit(await clone(), changed), 'push', '--quiet'),
    paths: async () => (await git(origin, 'ls-tree', '-r', '--name-only', 'main')).split('\n'),
    read: (path) => git(origin, 'show', `main:${path}`),
    subjects: async () => (await git(origin, 'log', '--format=%s', 'main')).split('\n'),
    async state(...args) {
      const { stdout, stderr } = await chronicle(await clone(), ['state', ...args], { CHRONICLE_KEY: key });
      expect(stdout, stderr).not.toBe('');
      return JSON.parse(stdout);
    },
  };
}
