import { crusade } from './crusade.ts';
import { turfWar } from './turf-war.ts';
import { warband } from './warband.ts';
import type { Starter } from '../../../engine/rule-set.ts';
import { empires } from './empires.ts';
import { league } from './league.ts';
import { tree } from './tree.ts';

/** What `chronicle init --like` starts, by the kind of campaign. */
export const READY_CAMPAIGNS: Readonly<Record<string, Starter>> = {
  'turf-war': turfWar,
  crusade,
  warband,
  league,
  empires,
  tree,
};
