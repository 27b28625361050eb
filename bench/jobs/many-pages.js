import { playedCampaign } from '../campaigns.js';
import { hasHugo, peerLike } from '../peers.js';
import { ratio, timeAndMemory } from '../report.js';
import { build, inTurn, outputOf } from '../timing.js';

export const title = 'A draft of 2,000 pages or more, against the faster of Hugo and Eleventy';

/** A wide campaign's pages are mostly of places, and a long one's of rounds and battles. */
const HUGE = [
  ['freeform', 'wide', { factions: 40, places: 1600, rounds: 20 }],
  ['hex-city', 'wide', { factions: 40, places: 2000, rounds: 8 }],
  ['planetary', 'wide', { factions: 40, places: 1800, rounds: 8 }],
  ['sub-sector', 'wide', { factions: 40, places: 1900, rounds: 8 }],
  ['freeform', 'long', { factions: 12, places: 100, rounds: 275 }],
];

export async function* measure({ given, runs, seed }) {
  const played = () => HUGE.map(([id, label, size]) => playedCampaign(id, label, { ...size, seed }));
  for await (const { name, project } of given ?? played()) {
    const ours = build(project, '--draft');
    const output = outputOf(ours);
    const names = hasHugo ? ['Hugo', 'Eleventy'] : ['Eleventy'];
    const sites = Object.fromEntries(names.map((peer) => [peer, peerLike(peer, output)]));
    const { draft, ...peers } = inTurn(runs, { draft: ours, ...sites });
    yield {
      Campaign: name,
      Pages: output.pages,
      HTML: `${Math.round(output.bytes / 1e6)} MB`,
      Draft: timeAndMemory(draft),
      Hugo: hasHugo ? timeAndMemory(peers.Hugo) : 'not on PATH',
      Eleventy: timeAndMemory(peers.Eleventy),
      Time: ratio(draft.ms, Math.min(...Object.values(peers).map(({ ms }) => ms)), 0.5),
    };
  }
}
