import { resolve } from 'node:path';
import { siteAddress } from '../model/site-address.ts';
import { UsageError } from '../model/usage-error.ts';
import { sendNews } from '../node/workflow/news.ts';

export async function run({ site }: { site?: string }): Promise<number> {
  const webhook = process.env['DISCORD_WEBHOOK'];
  if (!webhook) throw new UsageError("Put the address of the channel's webhook in DISCORD_WEBHOOK.");
  const sent = await sendNews(resolve(), siteAddress(site), webhook);
  console.log(sent.length > 0 ? `Sent the news of ${sent.join(', ')}.` : 'There is no news.');
  return 0;
}
