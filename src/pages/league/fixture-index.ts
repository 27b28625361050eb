import type { Battle } from '../../model/battle.ts';
import { isEvent } from '../../model/event.ts';
import { groupBy } from '../../model/groups.ts';
import type { FixtureOver, ShownFixture } from '../../model/league.ts';
import { onceEach } from '../../model/once.ts';
import { pendingBattlesOf } from '../parts/battles.ts';
import type { Campaign } from '../parts/campaign.ts';
import { hasFixtures, leagueStateOf } from './league.ts';

/** A fixture, and what has become of it. */
export interface FixtureRecord extends Partial<Omit<FixtureOver, 'fixture'>> {
  readonly fixture: ShownFixture;
  readonly isOwed: boolean;
  /** The game that completed it, or that is pending for it. */
  readonly battle?: Battle | undefined;
}

/** Every fixture so far, by round. */
export const fixturesOf = onceEach((campaign: Campaign): FixtureRecord[] => {
  if (!hasFixtures(campaign)) return [];
  const { rounds, latest } = campaign.history;
  const records = new Map<string, FixtureRecord>();
  const awaited = groupBy(pendingBattlesOf(campaign).keys(), (battle) => battle.fixture?.id);
  for (const round of [rounds[0], latest])
    for (const fixture of leagueStateOf(campaign, round).fixtures ?? [])
      records.set(fixture.id, { fixture, isOwed: true, battle: awaited.of(fixture.id)[0] });

  let battle: Battle | undefined;
  for (const event of rounds.flatMap(({ events }) => events)) {
    if (isEvent(event, 'battle')) battle = event.facts;
    if (event.type !== 'fixture-over') continue;
    const over = event.facts as unknown as FixtureOver;
    records.set(over.fixture.id, { ...over, isOwed: false, battle: over.hasLapsed ? undefined : battle });
  }
  // A scenario that is played early shares a round with the one before it.
  const turnOf = ({ fixture, isOwed }: FixtureRecord) => fixture.round + (fixture.scenario && isOwed ? 0.5 : 0);
  return [...records.values()].sort((a, b) => turnOf(a) - turnOf(b));
});

export const fixturesById = onceEach(
  (campaign: Campaign) => new Map(fixturesOf(campaign).map((record) => [record.fixture.id, record])),
);
