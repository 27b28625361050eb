import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import Slugger from 'github-slugger';
import { expect, test } from 'vitest';
import { ROOT } from '../../support/command.js';
import { CODE_BLOCK, PAGES, textOf } from '../../support/manual.js';

const proseOf = (page) => textOf(page).replace(CODE_BLOCK, '');

function anchorsIn(page) {
  const slugger = new Slugger();
  return Array.from(proseOf(page).matchAll(/^#+ (.+)$/gm), ([, heading]) => slugger.slug(heading));
}

/** Its links within the repository, by their paths from the top. */
function linksIn(page) {
  const addresses = proseOf(page)
    .replace(/`[^`\n]*`/g, '')
    .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g);
  return Array.from(addresses, ([, path, anchor]) => ({
    path: path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  }));
}

test.each(PAGES)('every link in %s leads to a file, and to a heading if it names one', (page) => {
  const leads = ({ path, anchor }) => existsSync(join(ROOT, path)) && (!anchor || anchorsIn(path).includes(anchor));
  expect(linksIn(page).filter((link) => !leads(link))).toEqual([]);
});

test('the README leads to every page of the manual', () => {
  expect(['README.md', ...linksIn('README.md').map(({ path }) => path)]).toEqual(expect.arrayContaining(PAGES));
});
