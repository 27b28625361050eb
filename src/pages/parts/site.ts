import type { History } from '../../engine/history.ts';
import type { Repository } from '../../inbox/forms/github.ts';
import type { SiteAddress } from '../../model/site-address.ts';
import type { Media } from '../../stories/media.ts';

/** Everything that a site is made from. */
export interface Site extends SiteAddress {
  /** A draft has no search index and no PNGs of its maps. */
  readonly draft: boolean;
  readonly campaigns: readonly SiteCampaign[];
  /** Set on this project's own site, which alone has the Start page. `api` is the address of GitHub's API. */
  readonly start?: { readonly api: string } | undefined;
}

export const START_PATH = 'start/';

export interface SiteCampaign {
  readonly id: string;
  /** The public's. */
  readonly history: History;
  readonly media: Media;
  /** The address of the club's own styles, if it has any. */
  readonly stylesheet?: string | undefined;
  /** Whether its rule set is the club's own, and so is served to the forms. */
  readonly hasOwnRules?: boolean;
  /** For the map editor, where there is a map: its `publicSetUp`. */
  readonly setUp?: (() => string) | undefined;
  readonly repository?: Repository | undefined;
}
