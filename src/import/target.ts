import { recordOf } from '../engine/history-for.ts';
import type { History } from '../engine/history.ts';
import type { Replay } from '../engine/replay.ts';
import type { Battle, Outcome } from '../model/battle.ts';
import { fightersOf, playingIn, type Names, type Track } from '../model/entities.ts';
import { isEvent } from '../model/event.ts';
import type { Language } from '../model/phrase.ts';
import { rostersOf, type KnownRosters } from './roster/known-units.ts';

/** A game of the campaign, or of a row, in as much detail as tells it from another. */
export interface ComparableGame extends Pick<Battle, 'round' | 'place' | 'between' | 'date' | 'title' | 'mission'> {
  readonly result: Outcome['result'] | undefined;
  /** Factions, or one side. */
  readonly winners: readonly string[];
  readonly score: ReadonlyMap<string, number>;
  readonly file: string | undefined;
}

/** What an import has to know of its campaign. It is plain data, so that a page can carry it. */
export interface ImportTarget extends KnownRosters {
  readonly language: Language;
  readonly names: Names;
  /** The factions of each side. */
  readonly sides: ReadonlyMap<string, readonly string[]>;
  readonly tracks: readonly Track[];
  /** The numbers of the rounds so far. */
  readonly rounds: readonly number[];
  /** The round under way. */
  readonly round: number;
  readonly playing: readonly string[];
  readonly takesUnlistedGames: boolean;
  readonly games: readonly ComparableGame[];
}

export function targetOf(history: History): ImportTarget {
  const { about, names, factions, sides, tracks, rules, rounds, latest } = history;
  const games = rounds.flatMap(({ events }) =>
    events.flatMap((event): ComparableGame[] => {
      if (!isEvent(event, 'battle')) return [];
      const { round, place, between, date, title, mission, score, outcome } = event.facts;
      const { result, winners = [] } = outcome ?? {};
      return [{ round, place, between, date, title, mission, score, result, winners, file: event.cause?.file }];
    }),
  );
  return {
    language: about.language,
    names,
    sides: new Map(Array.from(sides, ([id, side]) => [id, fightersOf(side)])),
    tracks: tracks.filter(({ isWorkedOut }) => !isWorkedOut),
    round: Math.max(latest.number, about.firstRound),
    rounds: rounds.map(({ number }) => number).filter(Boolean),
    playing: playingIn(factions, latest.number),
    ...rostersOf(history),
    takesUnlistedGames: rules.takesUnlistedGames ?? false,
    games,
  };
}

/** The games that are written where replay has not got to, and so are in no history. */
export function gamesAhead(replay: Replay): ComparableGame[] {
  const { last, later } = recordOf(replay);
  return [last.round, ...later].flatMap(({ number: round, entries }) =>
    entries
      .filter(({ asked }) => !asked)
      .map(({ value: { place, between = [], date, title, mission, result, named, score, node } }) => ({
        ...{ round, place, between, date, title, mission, result, file: node.at.file },
        winners: named.map(({ value }) => value),
        score: new Map(Array.from(score, ([who, { value }]) => [who, value])),
      })),
  );
}
