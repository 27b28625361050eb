import type { Occasion } from '../../inbox/gate/intake.ts';
import type { SiteAddress } from '../../model/site-address.ts';
import type { RepositoryApi } from './api.ts';
import type { Fetch } from './download.ts';

/** What a run of the workflow is given. */
export interface Runner {
  /** The top of its checkout. */
  readonly root: string;
  readonly api: RepositoryApi;
  readonly site: SiteAddress;
  /** The address of the run's own page. */
  readonly page: string;
  readonly occasion: () => Occasion;
  /** For photos. */
  readonly fetch: Fetch;
  readonly webhook: string | undefined;
  /** A run that somebody started publishes the site even if nothing has changed. */
  readonly isByHand: boolean;
  /** The campaign whose dice the organiser has asked for. */
  readonly roll?: { readonly campaign: string; readonly takeDefaults: boolean } | undefined;
  /** Anyone may read the log. */
  readonly log: (line: string) => void;
}
