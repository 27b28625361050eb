import { mapsOf } from '../../src/pages/maps/campaign-maps.ts';
import { campaignsOf } from '../../src/pages/parts/campaign.ts';
import { NO_MEDIA } from '../../src/stories/media.ts';
import { play } from './campaign.js';

/** The atlas of a campaign given as text, on a site under /club/. */
export function mapsFor(texts, { media = NO_MEDIA, draft = false } = {}) {
  const site = { base: '/club/', draft, campaigns: [{ id: 'fen', history: play(texts).history('public'), media }] };
  return mapsOf(campaignsOf(site)[0]);
}

export const placesIn = ({ svg }) => Array.from(svg.html.matchAll(/data-place="([^"]*)"/g), ([, id]) => id);
