import { campaignsFor } from '../campaigns.js';
import { time } from '../report.js';
import { chronicle, inTurn } from '../timing.js';

export const title = 'Checking a usual campaign, against a Node that does nothing';

/** For a campaign that waits, `check` also composes an example of each answer. */
async function* campaigns(settings) {
  yield* campaignsFor(settings, ['usual']);
  if (settings.given) return;
  for await (const campaign of campaignsFor(settings, ['usual'], { waiting: true }))
    yield { ...campaign, name: `${campaign.name}, waiting` };
}

export async function* measure(settings) {
  for await (const { name, project } of campaigns(settings)) {
    const { check, node } = inTurn(settings.runs, {
      check: chronicle(project, 'check'),
      node: { cwd: project, command: [process.execPath, '-e', '0'] },
    });
    yield { Campaign: name, '`check`': time(check), '`node -e 0`': time(node) };
  }
}
