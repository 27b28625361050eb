import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { remove, ROOT, SCRATCH } from './folders.js';

/** Every tool gets this and nothing more. Some variables, such as NODE_EXTRA_CA_CERTS, slow Node's own start. */
export const ENVIRONMENT = {
  PATH: process.env.PATH,
  HOME: SCRATCH,
  XDG_CACHE_HOME: join(SCRATCH, 'cache'),
  ASTRO_TELEMETRY_DISABLED: '1',
  ASTRO_DISABLE_UPDATE_CHECK: 'true',
};

export const median = (figures) => figures.toSorted((a, b) => a - b)[Math.floor(figures.length / 2)];

/** A task is a `command` to run in `cwd`, and what must be done `before` each run, which is not timed. */
export const chronicle = (cwd, ...args) => ({
  cwd,
  command: [process.execPath, join(ROOT, 'lib/chronicle.cjs'), ...args],
});

export const build = (cwd, ...flags) => ({ ...chronicle(cwd, 'build', ...flags), before: () => remove(cwd, 'dist') });

/** The wall time, and the peak memory of the largest process as GNU time gives it. */
export function runOnce({ cwd, command, before, env = ENVIRONMENT }) {
  before?.();
  const report = join(SCRATCH, 'memory');
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync('time', ['-f', '%M', '-o', report, ...command], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const ms = performance.now() - start;
  if (status !== 0) throw new Error(`${command.join(' ')} failed in ${cwd}:\n${error ?? stdout + stderr}`);
  return { ms, mb: Number(readFileSync(report, 'utf8')) / 1024 };
}

/** Takes named tasks in turn, so that a busy moment slows them all alike, and gives each one's medians. */
export function inTurn(runs, tasks) {
  const rounds = Array.from({ length: runs }, () => Object.values(tasks).map(runOnce));
  const medianOf = (index, figure) => median(rounds.map((round) => round[index][figure]));
  return Object.fromEntries(
    Object.keys(tasks).map((name, index) => [name, { ms: medianOf(index, 'ms'), mb: medianOf(index, 'mb') }]),
  );
}

/** Builds a site once, and counts its pages. */
export function pagesOf(task) {
  runOnce(task);
  return readdirSync(join(task.cwd, 'dist'), { recursive: true }).filter((path) => path.endsWith('.html')).length;
}
