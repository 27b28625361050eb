import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { stringify } from 'devalue';
import { historyFor } from '../../engine/history-for.ts';
import { stateOf } from '../../engine/state.ts';
import { targetOf } from '../../import/target.ts';
import { frontMattersOf } from '../../inbox/forms/foresee.ts';
import { hasMapToEdit } from '../../map/editor/fields.ts';
import { addressesOf, pathOf, SOURCES_FILE } from '../../model/addresses.ts';
import type { SiteAddress } from '../../model/site-address.ts';
import { downloadsOf } from '../../pages/downloads/downloads.ts';
import { mapsOf } from '../../pages/maps/campaign-maps.ts';
import { publicSetUp } from '../../pages/maps/public-set-up.ts';
import { calendarOf } from '../../pages/news/calendar.ts';
import { feedOf, sitemapOf } from '../../pages/news/feeds.ts';
import { pagesOf, type SitePage } from '../../pages/pages.ts';
import { campaignsOf, type Campaign } from '../../pages/parts/campaign.ts';
import { calendarAddress } from '../../pages/parts/deadlines.ts';
import { clubRulesAddress, importTargetAddress } from '../../pages/parts/forms.ts';
import { publicSources } from '../../pages/parts/public-sources.ts';
import { START_PATH, type Site } from '../../pages/parts/site.ts';
import { catalogueFile } from '../../words/catalogue.ts';
import type { FolderCampaign } from '../campaigns.ts';
import { compiledFile } from '../compiled.ts';
import { projectOf, repositoryOf } from '../repository.ts';
import { mapPictures } from './map-pictures.ts';
import { publishedOf } from './media.ts';
import type { Render } from './renderer.ts';
import { assetFiles, type SiteFile } from './site-file.ts';

export interface PublishOptions extends SiteAddress {
  readonly draft: boolean;
  /** The paths of a club's own pages, for the sitemap. */
  readonly ownPages?: readonly string[];
}

/** A site and its files, none of them made yet. `build`, `dev` and the Astro integration all start from this. */
export interface Publication {
  readonly site: Site;
  /** Each by the path of its file. */
  readonly pages: readonly SitePage[];
  /** Feeds, data, documents, styles, scripts and fonts. */
  readonly others: readonly SiteFile[];
  /** Slow to make, but made on other threads. The files of one group are best asked for together. */
  readonly pictures: readonly (readonly SiteFile[])[];
}

/** The file that answers for an address within the site. */
export const fileFor = (path: string): string => (path === '' || path.endsWith('/') ? `${path}index.html` : path);

export function publicPartOf(campaign: FolderCampaign, base: string) {
  const { id, folder, replay, browserModule } = campaign;
  const history = historyFor(replay, 'public');
  const { media, stylesheet, ...files } = publishedOf(campaign, history, addressesOf(base, id));
  const repository = repositoryOf(folder, history.about.repository);
  const setUp = hasMapToEdit(history.rules) ? () => publicSetUp(campaign.files, history) : undefined;
  return {
    listed: { id, history, media, stylesheet, repository, setUp, hasOwnRules: browserModule !== undefined },
    ...files,
  };
}

function dataOf(campaign: Campaign, { files, replay, browserModule: ownRules }: FolderCampaign): SiteFile[] {
  const { site, addresses, history } = campaign;
  const calendar = { path: pathOf(site.base, calendarAddress(campaign)), content: () => calendarOf(campaign) };
  return [
    ...(ownRules ? [{ path: pathOf(site.base, clubRulesAddress(campaign)), content: ownRules }] : []),
    { path: pathOf(site.base, addresses.state), content: () => `${JSON.stringify(stateOf(history))}\n` },
    { path: pathOf(site.base, addresses.file('words.txt')), content: () => catalogueFile(campaign.messages) },
    { path: pathOf(site.base, addresses.feed), content: () => feedOf(campaign) },
    { path: pathOf(site.base, importTargetAddress(campaign)), content: () => stringify(targetOf(history)) },
    ...(history.deadlines.size > 0 ? [calendar] : []),
    {
      path: pathOf(site.base, addresses.file(SOURCES_FILE)),
      content: () => JSON.stringify(frontMattersOf(publicSources(files, replay))),
    },
    ...downloadsOf(campaign).map(({ address, content }) => ({ path: pathOf(site.base, address), content })),
    ...mapsOf(campaign).files(),
  ];
}

async function briefingsIn(loaded: readonly FolderCampaign[], site: Site, render: Render): Promise<SiteFile[]> {
  const made = campaignsOf(site).map(async (open, index) => {
    const campaign = loaded[index];
    const key = campaign?.secrets?.key;
    return key ? (await import('./briefings.ts')).briefingsOf(campaign, key, open, render) : [];
  });
  return (await Promise.all(made)).flat();
}

/** Only the examples that lie beside the package's own source get the Start page. */
function startFor([first]: readonly FolderCampaign[]): Site['start'] {
  const isOwn = first && projectOf(first.folder) === dirname(compiledFile('')) && existsSync(compiledFile(START_PATH));
  return isOwn ? { api: process.env['GITHUB_API_URL'] || 'https://api.github.com' } : undefined;
}

/** The campaigns must have been loaded for a `site` and for the public, and be free of errors. */
export async function publicationOf(
  loaded: readonly FolderCampaign[],
  render: Render,
  { ownPages = [], ...options }: PublishOptions,
): Promise<Publication> {
  const campaigns = loaded.map((campaign) => publicPartOf(campaign, options.base));
  const site: Site = { ...options, campaigns: campaigns.map(({ listed }) => listed), start: startFor(loaded) };
  const pages = pagesOf(site);
  const findable = [...new Set([...pages.map(({ path }) => path), ...ownPages])].filter(
    (path) => !/^404(\.html|\/)?$/.test(path),
  );
  // A sitemap holds whole addresses, so there is none until the site's is known.
  const sitemap = site.origin ? [{ path: 'sitemap.xml', content: () => sitemapOf(site, findable) }] : [];
  const maps = campaignsOf(site).flatMap((campaign) => mapPictures(mapsOf(campaign)));
  return {
    site,
    pages: pages.map((page) => ({ ...page, path: fileFor(page.path) })),
    others: [
      ...campaignsOf(site).flatMap((campaign, index) => dataOf(campaign, loaded[index] as FolderCampaign)),
      ...campaigns.flatMap(({ documents }) => documents),
      ...(await briefingsIn(loaded, site, render)),
      ...sitemap,
      ...assetFiles(),
      ...(site.start ? (await import('./start-page.ts')).startPageFiles() : []),
    ],
    pictures: [...maps.map((map) => [map]), ...campaigns.flatMap(({ pictures }) => pictures)],
  };
}
