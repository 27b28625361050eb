import { historyFor } from '../engine/history-for.ts';
import { roundNumbered } from '../engine/history.ts';
import { isError } from '../model/diagnostic.ts';
import { siteAddress } from '../model/site-address.ts';
import { UsageError } from '../model/usage-error.ts';
import { campaignFrom } from '../node/campaigns.ts';
import { findCampaign } from '../node/find.ts';
import { readFolder } from '../node/folder.ts';
import { fromHere } from '../node/paths.ts';
import { announcementOf } from '../pages/news/announcement.ts';
import { campaignAlone } from '../pages/parts/campaign.ts';
import { printFaults } from './output/print-faults.ts';
import { refuseIfTooEarly } from './round-flag.ts';

export async function run(dir: string, { round, site }: { round?: number; site?: string }): Promise<number> {
  const address = siteAddress(site);
  const folder = findCampaign(dir);
  const { id, diagnostics, replay } = await campaignFrom(folder, readFolder(folder), {
    viewers: ['public'],
    site: 'partial',
  });
  printFaults(fromHere(folder, diagnostics.filter(isError)));
  if (!replay.record) return 1;

  const history = historyFor(replay, 'public');
  refuseIfTooEarly(history, round);
  const reached = history.latest.number;
  if (history.partial && (round ?? reached) >= reached)
    throw new UsageError("The latest news is in sealed files, so it needs the organiser's key.");
  if (round !== undefined && round > reached)
    throw new UsageError(`Round ${round} has no news yet: the campaign has reached round ${reached}.`);
  console.log(announcementOf(campaignAlone(id, history, address), roundNumbered(history, round ?? -1)));
  return 0;
}
