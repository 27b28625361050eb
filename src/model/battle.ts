import { compareIds } from './id.ts';
import type { ShownFixture } from './league.ts';
import type { Located, Mapping, WrittenKeys } from './node.ts';
import { placeRef, type Fact, type Ref } from './phrase.ts';

export interface Outcome {
  /** `lost` is a loss for all. */
  readonly result: 'won' | 'lost' | 'draw' | 'void' | 'postponed' | 'played';
  /** Faction ids; empty unless it was won. */
  readonly winners: readonly string[];
  /** The side, where the entry names one as the winner. */
  readonly side?: string | undefined;
  readonly forfeit: boolean;
}

/** An entry of `battles`, joined with the report that completes it. `own` holds the rule set's keys. */
export interface BattleEntry<Own = object> {
  /** For `locate(entry.node, 'winner')`. */
  readonly node: Mapping;
  readonly place: string | undefined;
  readonly between: readonly string[] | undefined;
  /** Faction ids, or one side's id, as the entry names them. */
  readonly named: readonly Located<string>[];
  readonly result: Outcome['result'] | undefined;
  readonly forfeit: boolean;
  readonly title: string | undefined;
  /** Its own, or else its report's. */
  readonly date: string | undefined;
  /** When its file was sent, or else its report. */
  readonly sent: string | undefined;
  /** It is another game than any like it in the round. */
  readonly rematch: boolean;
  readonly mission: string | undefined;
  /** The id of the name by which it picks a fixture. With one, it may leave out `between`. */
  readonly fixture: string | undefined;
  readonly score: ReadonlyMap<string, Located<number>>;
  /** The files that report it. */
  readonly reports: readonly string[];
  /** The listed game that it completes, as that was written. */
  readonly listing?: BattleEntry<Own>;
  readonly own: Own;
}

/** A game as the history shows it, played or not. */
export interface Battle {
  /** Unique in the campaign and fit for an address, such as `3-c4-guard-orks`. It stays the same once the game is played. */
  readonly id: string;
  /** The same with all that its report adds, such as a mission. Its page is found there too. */
  readonly fullId: string;
  readonly round: number;
  readonly place: string | undefined;
  /** What its place was called at the time, if that has been renamed since. */
  readonly placeName?: string | undefined;
  readonly between: readonly string[];
  readonly mission: string | undefined;
  /** The fixture that it is played for. */
  readonly fixture?: Pick<ShownFixture, 'id' | 'scenario' | 'needsWinner'> | undefined;
  /** What its rule set calls it, such as "The retreat". */
  readonly name: Fact | undefined;
  readonly marks: Readonly<Record<string, string>> | undefined;
  readonly title: string | undefined;
  readonly date: string | undefined;
  /** When its file or report was sent. */
  readonly sent: string | undefined;
  readonly score: ReadonlyMap<string, number>;
  /** The rule set's own keys of its entry, as written. Absent where the rules have secrets. */
  readonly more: WrittenKeys | undefined;
  /** Absent while it is pending. */
  readonly outcome: Outcome | undefined;
  readonly reports: readonly string[];
}

/** Whether a game was decided in any way: it is neither void nor postponed. */
export const counts = ({ result }: Outcome): boolean => result !== 'void' && result !== 'postponed';

/** Whether its players have met over a table. */
export const wasFought = ({ outcome }: Battle): boolean => outcome !== undefined && counts(outcome);

type Timing = Pick<BattleEntry, 'date' | 'sent'>;

/** Sorts after every date. */
const UNDATED = 'last';
const dayOf = ({ date, sent }: Timing): string => date ?? sent?.slice(0, 10) ?? UNDATED;

/** The order in which a round's games and logs count: by day, then by when they were sent. */
export const byTiming = (a: Timing, b: Timing): number =>
  compareIds(dayOf(a), dayOf(b)) || compareIds(a.sent ?? UNDATED, b.sent ?? UNDATED);

/** The keys that together say how a game ended, so that a correction keeps none of the old. */
export const ENDING = ['winner', 'result', 'forfeit', 'score', 'through'];

/** The keys by which a file says who won, or else how the game ended. */
export function endingKeys(result: Outcome['result'] | undefined, winners: readonly string[]): WrittenKeys {
  const winner = result === 'lost' ? 'none' : winners.length > 1 ? winners : winners[0];
  return winner === undefined ? { result } : { winner };
}

/** The same for the same factions, in whatever order. */
export const factionsKey = (between: readonly string[]): string => between.toSorted(compareIds).join();

/** Where a game was fought, by the name that the place had then. */
export const fieldOf = ({ place, placeName }: Pick<Battle, 'place' | 'placeName'>): Ref | null =>
  place === undefined ? null : { ...placeRef(place), name: placeName };
