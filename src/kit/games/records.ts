import type { BattleResult, Game } from '../../engine/game.ts';
import type { BattleEntry, Outcome } from '../../model/battle.ts';
import { warning } from '../../model/diagnostic.ts';
import { exactly, sum } from '../../model/figures.ts';
import { known } from '../../model/id.ts';
import { decimal, whole } from '../../schema/scalars.ts';
import { fields } from '../../schema/structures.ts';
import type { Feature, Types } from '../feature.ts';
import { sideOf, type Sides } from '../sides/sides.ts';
import { COUNTS, RECORD_KEYS } from '../tracks/figures.ts';
import { playersOf } from './entry.ts';
import type { Ending } from './rewards.ts';

type GameRecord = Record<(typeof RECORD_KEYS)[number], number>;

const [games, score] = [whole({ min: 0 }).default(0), decimal().default(0)];
const opening = fields({ wins: games, draws: games, losses: games, scored: score, difference: score });
const keys = { faction: { record: opening.optional() } };

export type Records = Sides &
  Types<{
    keys: typeof keys;
    state: {
      /** By faction. A side's is what it has besides those of its factions. */
      readonly records: Map<string, GameRecord>;
      /** What each faction's opponents have earned in its games, by track. */
      readonly conceded: Map<string, Map<string, number>>;
    };
  }>;

export function endingFor(faction: string, { result, winners }: Outcome): Ending | undefined {
  if (result === 'won' || result === 'lost') return winners.includes(faction) ? 'win' : 'loss';
  return result === 'draw' ? 'draw' : undefined;
}

/** A score given for a side is that of its faction, where it has only one in the game. */
export function scoreOf(game: Game<Records>, entry: BattleEntry, faction: string): number | undefined {
  const side = sideOf(game, faction);
  const isAlone = side !== undefined && playersOf(entry).filter((each) => sideOf(game, each) === side).length === 1;
  return (entry.score.get(faction) ?? (isAlone ? entry.score.get(side) : undefined))?.value;
}

/** A win with the lower score counts as written, but is most often a slip. */
function queryScores(game: Game<Records>, { entry, winners, at }: BattleResult<Records, unknown>): void {
  const score = (faction: string) => scoreOf(game, entry, faction) ?? NaN;
  const losers = playersOf(entry).filter((faction) => !winners.includes(faction));
  for (const winner of winners) {
    const loser = losers.find((each) => score(each) > score(winner));
    if (loser === undefined) continue;
    const message = `"${winner}" wins this game with a score of ${score(winner)}, though "${loser}" has ${score(loser)}.`;
    game.report(warning('odd-result', at, message, 'Check the winner and the scores. If they are right, leave them.'));
  }
}

const COUNTED_AS = { win: 'wins', draw: 'draws', loss: 'losses' } as const;

function keepRecords(game: Game<Records>, result: BattleResult<Records, unknown>): void {
  const between = playersOf(result.entry);
  const scores = between.map((faction) => scoreOf(game, result.entry, faction));
  between.forEach((faction, index) => {
    const record = known(game.state.records, faction);
    const ending = endingFor(faction, result);
    const [own, other] = [scores[index], between.length === 2 ? scores[1 - index] : undefined];
    record.played++;
    if (ending) record[COUNTED_AS[ending]]++;
    record.scored = exactly(record.scored + (own ?? 0));
    if (own !== undefined && other !== undefined) record.difference = exactly(record.difference + own - other);
  });
}

/** A faction's numbers besides its tracks, or the sums of a side's. */
export function countsOf(game: Game<Types<{ state: Partial<Records['state']> }>>, who: string): Record<string, number> {
  const members = game.sides
    .get(who)
    ?.factions.filter((id) => game.joined.includes(id))
    .map((faction) => countsOf(game, faction));
  if (!members) return { places: game.placesOf(who).size, ...game.state.records?.get(who) };
  const all: Partial<Record<string, number>>[] = [...members, game.state.records?.get(who) ?? {}];
  return Object.fromEntries(COUNTS.map((key) => [key, exactly(sum(all.map((counts) => counts[key] ?? 0)))]));
}

/** Adds all that a faction's games have come to, or with -1 takes it, to what a side has of its own. */
export function shiftRecord({ state }: Game<Records>, faction: string, side: string, sign: 1 | -1): void {
  const [record, own] = [known(state.records, faction), state.records.get(side)];
  const shifted = RECORD_KEYS.map((key) => [key, exactly((own?.[key] ?? 0) + sign * record[key])]);
  state.records.set(side, Object.fromEntries(shifted) as GameRecord);
  const conceded = state.conceded.get(side) ?? new Map<string, number>();
  for (const [track, amount] of state.conceded.get(faction) ?? [])
    state.conceded.set(side, conceded.set(track, exactly((conceded.get(track) ?? 0) + sign * amount)));
}

function openingRecord(written: Partial<GameRecord> = {}): GameRecord {
  const { wins = 0, draws = 0, losses = 0, scored = 0, difference = 0 } = written;
  return { played: wins + draws + losses, wins, draws, losses, scored, difference };
}

/** Counts each faction's games, wins and scores, from the `record` that it brings. */
export const records: Feature<Records> = {
  keys,
  prepare({ factions }) {
    return {
      state: { records: new Map(factions.map(({ id, own }) => [id, openingRecord(own.record)])), conceded: new Map() },
    };
  },
  afterBattle(game, result) {
    queryScores(game, result);
    keepRecords(game, result);
  },
};
