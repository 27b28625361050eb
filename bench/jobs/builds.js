import { campaignsFor } from '../campaigns.js';
import { peerLike } from '../peers.js';
import { ratio, time, timeAndMemory } from '../report.js';
import { build, inTurn, outputOf } from '../timing.js';

export const title = 'A usual campaign: in full against Astro, and as a draft against Eleventy';

export async function* measure(settings) {
  for await (const { name, project } of campaignsFor(settings, ['usual'])) {
    const output = outputOf(build(project));
    const { full, astro, draft, eleventy } = inTurn(settings.runs, {
      full: build(project),
      astro: peerLike('Astro', output),
      draft: build(project, '--draft'),
      eleventy: peerLike('Eleventy', output),
    });
    yield {
      Campaign: name,
      Pages: output.pages,
      Full: timeAndMemory(full),
      Astro: timeAndMemory(astro),
      Time: ratio(full.ms, astro.ms, 0.5),
      Memory: ratio(full.mb, astro.mb, 0.5),
      Draft: time(draft),
      Eleventy: time(eleventy),
      'Draft time': ratio(draft.ms, eleventy.ms, 1),
    };
  }
}
