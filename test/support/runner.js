import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { COMMAND, ROOT, run, scratch } from './command.js';
import { git, GIT_ENV } from './git.js';

// What npm thinks of the user's own settings is no part of a step's log.
const QUIET_NPM = { npm_config_loglevel: 'error' };

export const workflow = (name) => load(readFileSync(join(ROOT, `.github/workflows/${name}.yml`), 'utf8'));

/** A clone with the command installed. */
export async function checkOut(origin, ...options) {
  const checkout = scratch();
  await git(checkout, 'clone', '--quiet', ...options, `file://${origin}`, '.');
  mkdirSync(join(checkout, 'node_modules/.bin'), { recursive: true });
  symlinkSync(COMMAND, join(checkout, 'node_modules/.bin/chronicle'));
  return checkout;
}

/**
 * Runs a job's shell steps in a checkout as GitHub would, but for the install, which needs a network.
 * `values` gives what each of the job's expressions comes to, and `more` any further variables.
 */
export async function runJob({ steps }, checkout, values = {}, more = {}) {
  function valueOf(expression) {
    const bare = expression.replace(/^\$\{\{ (.*) \}\}$/, '$1');
    if (!Object.hasOwn(values, bare)) throw new Error(`No value for ${bare}`);
    return values[bare];
  }
  const temp = scratch({ summary: '', output: '' });
  const runner = {
    ...GIT_ENV,
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_OUTPUT: join(temp, 'output'),
    GITHUB_REF: 'refs/heads/main',
    GITHUB_REPOSITORY: 'club/wars',
    GITHUB_RUN_ID: '7',
    GITHUB_SERVER_URL: 'https://github.com',
    GITHUB_STEP_SUMMARY: join(temp, 'summary'),
    GITHUB_WORKSPACE: checkout,
    RUNNER_TEMP: temp,
    npm_config_offline: 'true',
  };
  const [logs, failed] = [{}, []];
  for (const step of steps.filter(({ run, name }) => run && name !== 'Install')) {
    const isDue = step.if?.includes('!cancelled()') || (failed.length === 0 && (!step.if || valueOf(step.if)));
    if (!isDue) continue;
    const env = Object.fromEntries(Object.entries(step.env ?? {}).map(([name, each]) => [name, valueOf(each)]));
    writeFileSync(join(temp, 'step.sh'), step.run);
    const { status, output } = await run(checkout, 'bash', ['-e', join(temp, 'step.sh')], {
      ...QUIET_NPM,
      ...runner,
      ...more,
      ...env,
    });
    logs[step.name] = output;
    if (status !== 0) failed.push(step.name);
  }
  const [summary, output] = ['summary', 'output'].map((name) => readFileSync(join(temp, name), 'utf8'));
  return { logs, failed, summary, output };
}
