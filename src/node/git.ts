import { spawnSync } from 'node:child_process';

/** Runs git without taking its locks, and with every path meant as it is written. */
export function runGit(folder: string, args: readonly string[], input = '') {
  const env = { ...process.env, GIT_OPTIONAL_LOCKS: '0', GIT_LITERAL_PATHSPECS: '1' };
  return spawnSync('git', args, { cwd: folder, env, input, maxBuffer: Infinity });
}

/** What git prints, or nothing where it fails or is not installed. */
export function askGit(folder: string, ...args: string[]): string {
  const { status, stdout } = runGit(folder, args);
  return status === 0 ? stdout.toString() : '';
}
