import type { Game } from '../../engine/game.ts';
import { factionsKey, type Outcome } from '../../model/battle.ts';
import { attempt } from '../../model/diagnostic.ts';
import type { Types } from '../feature.ts';
import { matchOf, type FixtureEntry } from '../fixtures/matching.ts';
import type { Fixtures } from '../fixtures/types.ts';

/** A game that the map calls for. It is like a listed game, though no file lists it. */
export interface Meeting {
  readonly at: string;
  readonly between: readonly string[];
  outcome?: Outcome;
}

export type Meetings = Types<{
  /** The round's. It is set only in a round that asked for orders, which counts as having a game even with none. */
  state: { meetings?: Meeting[] | undefined };
}>;

/** Where an entry says that its game is, and who plays it. One that gives only its fixture says what that does. */
function toldBy(game: Game<Fixtures>, entry: FixtureEntry) {
  if (entry.between || entry.fixture === undefined) return { at: entry.place, between: entry.between };
  const match = attempt([], () => matchOf(game, entry, () => true));
  return { at: entry.place ?? match?.booking?.fixture.at, between: match?.between ?? [] };
}

/** Outcomes have first claim, then postponements, then listed games; and of each, those that name the place. */
const claimOf = ({ result, place }: FixtureEntry): number =>
  (result === undefined ? 4 : result === 'postponed' ? 2 : 0) + Number(place === undefined);

/** The entry that is for each meeting, if there is one. */
export function meetingsByEntry(game: Game<Fixtures & Meetings>): Map<FixtureEntry, Meeting> {
  const [unclaimed, claims] = [new Set(game.state.meetings), new Map<FixtureEntry, Meeting>()];
  for (const entry of unclaimed.size > 0 ? game.entries().toSorted((a, b) => claimOf(a) - claimOf(b)) : []) {
    const { at, between } = toldBy(game, entry);
    const fits = (meeting: Meeting) =>
      (at ?? meeting.at) === meeting.at && factionsKey(between ?? meeting.between) === factionsKey(meeting.between);
    const meeting = [...unclaimed].find(fits);
    if (meeting && unclaimed.delete(meeting)) claims.set(entry, meeting);
  }
  return claims;
}
