import { pathOf } from '../../model/addresses.ts';
import type { SiteAddress } from '../../model/site-address.ts';
import { UsageError } from '../../model/usage-error.ts';
import { mapsOf } from '../../pages/maps/campaign-maps.ts';
import { announcementOf, newsMarkOf, roundInTheNews } from '../../pages/news/announcement.ts';
import { campaignsOf, type Campaign } from '../../pages/parts/campaign.ts';
import { loadFolder } from '../campaigns.ts';
import { findCampaigns } from '../find.ts';
import { mapPictures } from '../site/map-pictures.ts';
import { publicPartOf } from '../site/publication.ts';
import { postToDiscord } from './discord.ts';
import { GitNote } from './git-note.ts';

/** Gives nothing if the campaign has a fault. */
async function publicCampaign(folder: string, address: SiteAddress): Promise<Campaign | undefined> {
  const loaded = await loadFolder(folder, { viewers: ['public'], site: 'whole' }).catch(() => undefined);
  if (!loaded?.replay.record) return undefined;
  return campaignsOf({ ...address, draft: false, campaigns: [publicPartOf(loaded, address.base).listed] })[0];
}

async function mapOf(campaign: Campaign): Promise<Buffer | undefined> {
  const maps = mapsOf(campaign);
  const address = maps.pictureAddress(roundInTheNews(campaign).number);
  const file = mapPictures(maps).find(({ path }) => address && path === pathOf(campaign.site.base, address));
  return file && Buffer.from(await file.content());
}

/** Sends each campaign's news to Discord, unless it has been sent. Gives the ids of those that had any. */
export async function sendNews(root: string, address: SiteAddress, webhook: string): Promise<string[]> {
  const note = new GitNote<Readonly<Record<string, string>>>(root, 'news', {});
  const sent: string[] = [];
  for (const folder of findCampaigns(root).folders) {
    const [campaign, told] = [await publicCampaign(folder, address), note.fetch()];
    if (!campaign || told[campaign.id] === newsMarkOf(campaign)) continue;
    const endedLongAgo = !Object.hasOwn(told, campaign.id) && campaign.history.latest.state.status === 'finished';
    if (endedLongAgo) continue;
    const map = await mapOf(campaign);
    // It is noted first, since news that is missed does less harm than news that keeps coming.
    const complaint = note.push({ ...told, [campaign.id]: newsMarkOf(campaign) });
    if (complaint !== undefined) throw new UsageError(`The news could not be noted, so it was not sent.\n${complaint}`);
    await postToDiscord(webhook, announcementOf(campaign), map).catch((thrown: unknown) => {
      note.push(told);
      throw thrown;
    });
    sent.push(campaign.id);
  }
  return sent;
}
