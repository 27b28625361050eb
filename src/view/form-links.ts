import type { Asked } from '../engine/history.ts';
import type { Block } from '../model/block.ts';
import type { Campaign } from './campaign.ts';

/** Where a campaign's forms are. A page shows a button wherever one of these gives an address. */
export interface FormLinks {
  /** The form of a pending or offered question. */
  readonly question?: (asked: Asked) => string | undefined;
  /** The page that runs a table-side tool. */
  readonly tool?: (block: Extract<Block, { kind: 'tool' }>) => string | undefined;
  /** The organiser's forms. */
  readonly organiser?: string;
}

export const formLinksOf: (campaign: Campaign) => FormLinks = () => ({});
