import { expect } from 'vitest';
import { run, scratch, writeFiles } from './command.js';

/** Keeps the settings of whoever runs the tests out of them. */
export const GIT_ENV = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };

export async function git(cwd, ...args) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org'];
  const { status, stdout, output } = await run(cwd, 'git', [...identity, ...args], GIT_ENV);
  expect(status, output).toBe(0);
  return stdout.trim();
}

export async function commit(folder, files = {}) {
  writeFiles(folder, files);
  await git(folder, 'add', '--all');
  await git(folder, 'commit', '--quiet', '--message', 'Add files');
  return folder;
}

/** A new repository with these files in its one commit. */
export async function repository(files, folder = scratch()) {
  await git(folder, 'init', '--quiet', '--initial-branch', 'main');
  return commit(folder, files);
}
