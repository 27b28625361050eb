import { usualCampaigns } from '../campaigns.js';
import { peerSite } from '../peers.js';
import { ratio, time, timeAndMemory } from '../report.js';
import { build, inTurn, pagesOf } from '../timing.js';

export const title = 'A usual campaign: in full against Astro, and as a draft against Eleventy';

export function* measure(settings) {
  for (const { name, project } of usualCampaigns(settings, [
    'warband',
    'freeform',
    'hex-city',
    'planetary',
    'sub-sector',
  ])) {
    const pages = pagesOf(build(project));
    const { full, astro, draft, eleventy } = inTurn(settings.runs, {
      full: build(project),
      astro: peerSite('Astro', pages),
      draft: build(project, '--draft'),
      eleventy: peerSite('Eleventy', pages),
    });
    yield {
      Campaign: name,
      Pages: pages,
      Full: timeAndMemory(full),
      Astro: timeAndMemory(astro),
      Time: ratio(full.ms, astro.ms, 0.25),
      Memory: ratio(full.mb, astro.mb, 0.5),
      Draft: time(draft),
      Eleventy: time(eleventy),
      'Draft time': ratio(draft.ms, eleventy.ms, 0.5),
    };
  }
}
