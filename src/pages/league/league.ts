import type { RoundHistory } from '../../engine/history.ts';
import type { League, LeagueState } from '../../model/league.ts';
import { onceEach } from '../../model/once.ts';
import type { Campaign } from '../parts/campaign.ts';

const NO_LEAGUE: League = { divisions: new Map(), titles: new Map(), scenarios: new Map() };

export const leagueOf = onceEach(({ history }: Campaign): League => ({
  ...NO_LEAGUE,
  ...history.rules.league?.(history.setting),
}));

/** A club's own rules may use the same keys for something else. */
export const leagueStateOf = ({ history }: Campaign, { state }: RoundHistory = history.latest): LeagueState =>
  history.rules.league ? (state as LeagueState) : {};

export const hasFixtures = (campaign: Campaign): boolean => leagueStateOf(campaign).fixtures !== undefined;

/** The stylesheet for what a league adds to a page, if there is any of that. */
export const leagueSheets = (campaign: Campaign): 'league'[] =>
  hasFixtures(campaign) || leagueOf(campaign).titles.size > 0 ? ['league'] : [];

export const fixturesAddress = ({ addresses }: Campaign): string => addresses.file('fixtures/');
