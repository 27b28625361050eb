import { playedCampaign } from '../campaigns.js';
import { hasHugo, peerSite } from '../peers.js';
import { ratio, timeAndMemory } from '../report.js';
import { build, inTurn, pagesOf } from '../timing.js';

export const title = 'A draft of 2,000 pages or more, against the faster of Hugo and Eleventy';

/** A wide campaign's pages are mostly of places, and a long one's of rounds and battles. */
const HUGE = [
  ['hex-city', 'wide', { factions: 40, places: 2000, rounds: 8 }],
  ['freeform', 'long', { factions: 12, places: 100, rounds: 285 }],
];

export function* measure({ given, runs, seed }) {
  for (const { name, project } of given ??
    HUGE.map(([id, label, size]) => playedCampaign(id, label, { ...size, seed }))) {
    const pages = pagesOf(build(project, '--draft'));
    const names = hasHugo ? ['Hugo', 'Eleventy'] : ['Eleventy'];
    const sites = Object.fromEntries(names.map((peer) => [peer, peerSite(peer, pages)]));
    const { draft, ...peers } = inTurn(runs, { draft: build(project, '--draft'), ...sites });
    yield {
      Campaign: name,
      Pages: pages,
      Draft: timeAndMemory(draft),
      Hugo: hasHugo ? timeAndMemory(peers.Hugo) : 'not on PATH',
      Eleventy: timeAndMemory(peers.Eleventy),
      Time: ratio(draft.ms, Math.min(...Object.values(peers).map(({ ms }) => ms)), 0.5),
    };
  }
}
