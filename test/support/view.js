import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { pagesOf } from '../../src/pages/pages.ts';
import { campaignsOf } from '../../src/pages/parts/campaign.ts';
import { NO_MEDIA } from '../../src/stories/media.ts';
import { play } from './campaign.js';

/** A campaign given as text, as the public's pages under /club/ see it. */
export function viewOf(texts, more = {}) {
  const listed = { id: 'fen', history: play(texts).history('public'), media: NO_MEDIA, ...more };
  return campaignsOf({ base: '/club/', draft: true, campaigns: [listed] })[0];
}

/** What a reader sees of some markup, without the marks that cite rules. */
export const wordsOf = ({ html }) => html.replace(/<[^>]*>|[§¶]/g, '');

/** A page's parts of one kind, in reading order. */
export const partsIn = ({ body, parts = body }, kind) =>
  parts.flatMap((part) => (part.kind === 'box' ? partsIn(part, kind) : part.kind === kind ? [part] : []));

/** One of the example campaigns, without its pictures. */
export function exampleView(name) {
  const folder = join(import.meta.dirname, '../../campaigns', name);
  const paths = readdirSync(folder, { recursive: true }).filter((path) => /\.mdx?$/.test(path));
  return viewOf(
    Object.fromEntries(paths.map((path) => [path.replaceAll(sep, '/'), readFileSync(join(folder, path), 'utf8')])),
  );
}

/** The page at a path within the campaign. */
export const pageAt = ({ site }, path) =>
  pagesOf(site)
    .find((page) => page.path === `fen/${path}`)
    .data();

/** The markup that a page has ready, without what its components would add. */
export const markupOf = ({ body, parts = body }) => ({
  html: parts.map((part) => part.html ?? (part.kind === 'box' ? markupOf(part).html : '')).join(''),
});
