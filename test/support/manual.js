import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { COMMAND, ROOT, run } from './command.js';
import { GIT_ENV } from './git.js';

export const CODE_BLOCK = /^```(\w*)\n(.*?)^```$/gms;

/** The README and every page under `docs/`. */
export const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true })
    .filter((path) => path.endsWith('.md'))
    .map((path) => `docs/${path.replaceAll('\\', '/')}`),
];

export const textOf = (page) => readFileSync(join(ROOT, page), 'utf8');

/** A page's code blocks in one language, in order. */
export const examplesIn = (page, language) =>
  [...textOf(page).matchAll(CODE_BLOCK)].filter(([, each]) => each === language).map(([, , code]) => code);

/** Runs a page's lines in a shell, in which `npx chronicle` is the built command and npm does nothing. */
export async function follow(folder, lines, env) {
  const npx = `npx() { shift; "${process.execPath}" "${COMMAND}" "$@"; }; npm() { :; }`;
  const { status, stdout, output } = await run(folder, 'bash', ['-ec', `${npx}\n${lines}`], { ...GIT_ENV, ...env });
  expect(status, output).toBe(0);
  return stdout;
}
