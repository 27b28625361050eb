import { historyFor } from '../engine/door.ts';
import { isError } from '../model/diagnostic.ts';
import { campaignFrom, fromHere } from '../project/campaign.ts';
import { findCampaign } from '../project/find.ts';
import { readFolder } from '../project/folder.ts';
import { siteAddress } from '../project/site/address.ts';
import { UsageError } from '../project/usage-error.ts';
import { campaignAlone } from '../view/campaign.ts';
import { announcementOf } from '../view/news/announcement.ts';
import { printFaults } from './output/print-faults.ts';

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
  const reached = history.latest.number;
  if (history.partial && (round ?? reached) >= reached)
    throw new UsageError("The latest news is in sealed files, so it needs the organiser's key.");
  if (round !== undefined && round > reached)
    throw new UsageError(`Round ${round} has no news yet: the campaign has reached round ${reached}.`);
  console.log(announcementOf(campaignAlone(id, history, address), history.rounds[round ?? -1]));
  return 0;
}
