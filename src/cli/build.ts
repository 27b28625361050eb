import { isError } from '../model/diagnostic.ts';
import { UsageError } from '../model/usage-error.ts';
import { loadCampaigns } from '../node/campaigns.ts';
import { findCampaigns } from '../node/find.ts';
import { publicFolderOf } from '../node/repository.ts';
import { siteAddress } from '../node/site/address.ts';
import { publicationOf } from '../node/site/publication.ts';
import { loadRenderer } from '../node/site/renderer.ts';
import { filesIn } from '../node/site/site-file.ts';
import { checkReplaceable, holds, replaceSite } from '../node/site/swap.ts';
import { writeSite } from '../node/site/write-site.ts';
import { printFaults } from './output/print-faults.ts';
import { withProgress } from './output/progress.ts';
import { counted, oneLine } from './output/terminal.ts';

interface Options {
  readonly out: string;
  readonly site?: string;
  readonly draft?: boolean;
  readonly partial?: boolean;
}

export async function run(dir: string, { out, site, draft = false, partial }: Options): Promise<number> {
  const address = siteAddress(site);
  const { folders } = findCampaigns(dir);
  const publicFolder = folders[0] && publicFolderOf(folders[0]);
  checkReplaceable(out, folders);
  if (publicFolder && holds(publicFolder, out))
    throw new UsageError(`"${out}" is in public/, which is copied into the site. Give --out another folder.`);

  const { campaigns, diagnostics } = await withProgress((progress) =>
    loadCampaigns(dir, { viewers: ['public'], site: partial ? 'partial' : 'whole', progress }),
  );
  printFaults(diagnostics);
  if (diagnostics.some(isError)) return 1;

  const publication = await publicationOf(campaigns, loadRenderer(), { ...address, draft });
  const own = publicFolder ? filesIn(publicFolder) : [];
  await withProgress((progress) => replaceSite(out, (writer) => writeSite(writer, publication, own, progress)));

  for (const { id, history } of publication.site.campaigns)
    if (history.heldBack.length > 0)
      console.log(
        `${id}: round ${history.heldBack.join(', ')} held back until round ${history.latest.number} is over.`,
      );
  console.log(`Built ${counted(publication.pages.length, 'page')} in ${oneLine(out)}.`);
  return 0;
}
