import type { Starter } from '../../../engine/rule-set.ts';

/** What `chronicle init --like` starts, by the kind of campaign. */
export const READY_CAMPAIGNS: Readonly<Record<string, Starter>> = {};
