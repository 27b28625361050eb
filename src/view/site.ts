import type { History } from '../engine/history.ts';
import type { Media } from './story/media.ts';

/** Everything that a site is made from. */
export interface Site {
  /** Starts and ends with a slash. */
  readonly base: string;
  /** Such as `https://example.org`, where it is known. */
  readonly origin?: string | undefined;
  /** A draft has no search index and no PNGs of its maps. */
  readonly draft: boolean;
  readonly campaigns: readonly SiteCampaign[];
}

export interface SiteCampaign {
  readonly id: string;
  /** The public's. */
  readonly history: History;
  readonly media: Media;
  readonly repository?: Repository | undefined;
}

/** Where a campaign's files are kept on GitHub. */
export interface Repository {
  /** `owner/name`. */
  readonly name: string;
  readonly branch: string;
  /** From the top of the repository, with forward slashes and none at either end. Empty for the top itself. */
  readonly folder: string;
}
