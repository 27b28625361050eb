import type { Starter } from '../../../engine/rule-set.ts';
import { league } from './league.ts';
import { tree } from './tree.ts';

/** What `chronicle init --like` starts, by the kind of campaign. */
export const READY_CAMPAIGNS: Readonly<Record<string, Starter>> = {
  league,
  tree,
};
