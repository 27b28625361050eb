import { historyFor } from '../../engine/door.ts';
import { stateOf } from '../../engine/state.ts';
import { pathOf } from '../../view/addresses.ts';
import { campaignsOf } from '../../view/campaign.ts';
import { atlasOf } from '../../view/map/atlas.ts';
import { pagesOf } from '../../view/pages/pages.ts';
import type { Site, SiteCampaign } from '../../view/site.ts';
import { NO_MEDIA } from '../../view/story/media.ts';
import type { Campaign } from '../campaign.ts';
import { mapPictures } from '../map-pictures.ts';
import type { SiteAddress } from './address.ts';
import type { Renderer } from './renderer.ts';
import { repositoryOf } from './repository.ts';
import type { SiteFile } from './site-file.ts';

export interface PublishOptions extends SiteAddress {
  readonly draft: boolean;
}

/** A site and its files, none of them made yet. `build`, `dev` and the Astro integration all start from this. */
export interface Publication {
  readonly site: Site;
  readonly pages: readonly SiteFile[];
  /** Feeds, data, styles, scripts and fonts. */
  readonly others: readonly SiteFile[];
}

/** The file that answers for an address within the site. */
export const fileFor = (path: string): string => (path === '' || path.endsWith('/') ? `${path}index.html` : path);

function listed({ id, folder, replay }: Campaign): SiteCampaign {
  const history = historyFor(replay, 'public');
  return { id, history, media: NO_MEDIA, repository: repositoryOf(folder, history.about.repository) };
}

/** The campaigns must have been replayed for the public, and be free of errors. */
export function publicationOf(
  campaigns: readonly Campaign[],
  renderer: Renderer,
  options: PublishOptions,
): Publication {
  const site: Site = { ...options, campaigns: campaigns.map(listed) };
  const pages = pagesOf(site).map((page) => ({
    path: fileFor(page.path),
    content: () => renderer.render(page.data(), site.base),
  }));
  const data = campaignsOf(site).map(({ addresses, history }) => ({
    path: pathOf(site.base, addresses.state),
    content: () => `${JSON.stringify(stateOf(history))}\n`,
  }));
  const maps = campaignsOf(site)
    .map(atlasOf)
    .flatMap((atlas) => [...atlas.files(), ...mapPictures(atlas)]);
  return { site, pages, others: [...data, ...maps, ...renderer.assets] };
}
