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
