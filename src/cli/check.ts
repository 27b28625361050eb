import { historyFor } from '../engine/history-for.ts';
import { isError } from '../model/diagnostic.ts';
import { loadCampaigns } from '../node/campaigns.ts';
import { shownPath } from '../node/paths.ts';
import { isPublicLog } from '../node/public-log.ts';
import { reportToActions } from './output/actions.ts';
import { printFaults } from './output/print-faults.ts';
import { describeProgress } from './output/print-pending.ts';
import { withProgress } from './output/progress.ts';
import { coloursFor } from './output/terminal.ts';

export async function run(dir: string, { json }: { json?: boolean }): Promise<number> {
  const viewer = isPublicLog() ? 'public' : 'organiser';
  const { campaigns, diagnostics } = await withProgress((progress) =>
    loadCampaigns(dir, { viewers: json ? [] : [viewer], progress }),
  );
  const status = diagnostics.some(isError) ? 1 : 0;
  if (json) {
    console.log(JSON.stringify({ diagnostics }, undefined, 2));
    return status;
  }

  const colours = coloursFor(process.stdout);
  printFaults(diagnostics, process.stdout);
  reportToActions(diagnostics);
  if (diagnostics.length === 0) console.log(colours.green('No faults.'));
  for (const { folder, replay } of campaigns)
    if (replay.record) console.log(`\n${describeProgress(historyFor(replay, viewer), shownPath(folder), colours)}`);
  return status;
}
