import { campaignsFor } from '../campaigns.js';
import { ratio, time } from '../report.js';
import { chronicle, inTurn } from '../timing.js';

export const title = 'Checking a usual campaign, against a Node that does nothing';

export async function* measure(settings) {
  for await (const { name, project } of campaignsFor(settings, ['usual'])) {
    const { check, node } = inTurn(settings.runs, {
      check: chronicle(project, 'check'),
      node: { cwd: project, command: [process.execPath, '-e', '0'] },
    });
    yield { Campaign: name, '`check`': time(check), '`node -e 0`': time(node), Time: ratio(check.ms, node.ms, 2.5) };
  }
}
