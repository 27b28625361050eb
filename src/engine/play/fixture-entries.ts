import type { BattleEntry } from '../../model/battle.ts';
import { Fault } from '../../model/diagnostic.ts';
import type { BattleRequest } from '../game.ts';
import { checkEntry, type EntryReader } from '../read/entries.ts';
import { completeGame, repeatFinder, reportedTwice } from '../read/games.ts';
import type { RuleTypes } from '../rule-types.ts';
import type { Asking } from './asking.ts';

type Request = BattleRequest<RuleTypes, unknown, unknown>;

/**
 * Gives a function that fills in what an entry has left to its fixture or meeting. What reading could not check without that is
 * checked then: the entry itself, and whether another file of the round has reported the same game.
 */
export function entryFiller({ definition, round }: Asking, readEntry: () => EntryReader) {
  const earlierOf = repeatFinder(definition);
  let hasFilled = false;
  return (written: BattleEntry, { fixture, listing, at: place, between, mission }: Request): BattleEntry => {
    const isForFixture = fixture !== undefined || written.fixture !== undefined;
    const isWhole = written.between !== undefined && written.place === place;
    if (!isForFixture && !hasFilled && (isWhole || !definition.rules.takesUnlistedGames)) return written;
    hasFilled = true;
    const joined = listing ? completeGame(listing, written, round.number, readEntry()) : written;
    const entry = { ...joined, place, between };
    if (!joined.between) checkEntry(definition, entry);
    const earlier = earlierOf(entry);
    if (earlier) throw new Fault([reportedTwice(earlier, entry)]);
    return { ...entry, title: joined.title ?? fixture?.title, mission: joined.mission ?? mission };
  };
}
