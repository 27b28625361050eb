import { pathOf } from '../addresses.ts';
import { campaignsOf } from '../campaign.ts';
import type { Site } from '../site.ts';

export interface PageData {
  readonly title: string;
}

export interface SitePage {
  /** Within the site's folder: empty for the home page, `karth/rounds/1/`, `404.html`. */
  readonly path: string;
  data(): PageData;
}

export function pagesOf(site: Site): SitePage[] {
  const overviews = campaignsOf(site).map(({ addresses, title }) => ({
    path: pathOf(site.base, addresses.overview),
    data: () => ({ title }),
  }));
  return [{ path: '', data: () => ({ title: 'Campaigns' }) }, ...overviews];
}
