import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isError } from '../model/diagnostic.ts';
import { siteAddress } from '../model/site-address.ts';
import { loadCampaigns, type FolderCampaign } from '../node/campaigns.ts';
import { findCampaigns } from '../node/find.ts';
import { shownPath } from '../node/paths.ts';
import { publicFolderOf } from '../node/repository.ts';
import { madeByBuild } from '../node/site/marker.ts';
import { publicationOf } from '../node/site/publication.ts';
import { filesIn, type SiteFile } from '../node/site/site-file.ts';
import { holds, siteFolderNamed } from '../node/site/site-folder.ts';
import { nextFolderOf, replaceSite, restoreSite } from '../node/site/swap.ts';
import { writeSite } from '../node/site/write-site.ts';
import { Writer } from '../node/site/writer.ts';
import { printFaults } from './output/print-faults.ts';
import { withProgress } from './output/progress.ts';
import { counted, oneLine } from './output/terminal.ts';

interface Options {
  readonly out: string;
  readonly site?: string;
  readonly draft?: boolean;
  readonly partial?: boolean;
}

/** What a folder's site has of these campaigns, which stays until their faults are mended. */
function oldPagesOf(campaigns: readonly FolderCampaign[], folder: string): SiteFile[] {
  const built = campaigns.filter(({ id }) => id !== '' && existsSync(join(folder, id, 'state.json')));
  const isMade = madeByBuild(folder);
  return built.flatMap(({ id }) => filesIn(folder, `${id}/`)).filter(({ path }) => isMade(path));
}

async function build(dir: string, folder: string, writer: Writer, options: Options): Promise<number> {
  const { out, site, draft = false, partial } = options;
  const { campaigns, diagnostics } = await withProgress((progress) =>
    loadCampaigns(dir, { viewers: ['public'], site: partial ? 'partial' : 'whole', progress }),
  );
  printFaults(diagnostics);
  const errors = diagnostics.filter(isError);
  const faulty = campaigns.filter(
    (each) => !each.replay.record || errors.some(({ file }) => holds(each.folder, resolve(file))),
  );
  const sound = campaigns.filter((each) => !faulty.includes(each));
  if (!sound[0]) return 1;

  const publication = await publicationOf(sound, writer.render, { ...siteAddress(site), draft });
  const publicFolder = publicFolderOf(sound[0].folder);
  const leftOut = faulty.filter(({ id }) => !sound.some((each) => each.id === id));
  const own = () => [...oldPagesOf(leftOut, folder), ...(publicFolder ? filesIn(publicFolder) : [])];
  await withProgress((progress) => replaceSite(folder, writer, () => writeSite(writer, publication, own(), progress)));

  for (const { id, history } of publication.site.campaigns)
    if (history.heldBack.length > 0)
      console.log(
        `${id}: round ${history.heldBack.join(', ')} held back until round ${history.latest.number} is over.`,
      );
  for (const each of faulty) console.log(`${oneLine(shownPath(each.folder))} has errors, so it was not built.`);
  console.log(`Built ${counted(publication.pages.length, 'page')} in ${oneLine(out)}.`);
  return errors.length > 0 ? 1 : 0;
}

export async function run(dir: string, options: Options): Promise<number> {
  const { base } = siteAddress(options.site);
  const folder = siteFolderNamed(options.out, findCampaigns(dir).folders);
  await restoreSite(folder);
  const writer = new Writer({ folder: nextFolderOf(folder), base, draft: options.draft ?? false });
  return build(dir, folder, writer, options).finally(() => writer.close());
}
