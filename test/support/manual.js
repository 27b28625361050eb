import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './command.js';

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
