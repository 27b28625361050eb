import { agree } from '../../engine/read/games.ts';
import { factionsKey } from '../../model/battle.ts';
import { fail, mapAll } from '../../model/diagnostic.ts';
import { groupBy } from '../../model/groups.ts';
import { toId } from '../../model/id.ts';
import type { ComparableGame, ImportTarget } from '../target.ts';
import type { RowGame } from './rows.ts';

type UnfiledGame = Omit<ComparableGame, 'file'>;

const pairOf = ({ between }: UnfiledGame): string => factionsKey(between);
const meetingOf = (game: UnfiledGame): string => `${game.round} ${pairOf(game)}`;
const isDecided = ({ result }: UnfiledGame): boolean => result !== undefined && result !== 'postponed';

const particularsOf = ({ place, date, title, mission }: UnfiledGame) =>
  [place, date, title, mission].map((each) => each && toId(each));

const areAlike = (a: UnfiledGame, b: UnfiledGame): boolean => agree(particularsOf(a), particularsOf(b));

function endAlike({ sides }: ImportTarget, a: UnfiledGame, b: UnfiledGame): boolean {
  const winnersOf = ({ between, winners }: UnfiledGame) =>
    between.filter((faction) => winners.some((id) => id === faction || sides.get(id)?.includes(faction))).sort();
  const scoresAgree = [...a.score].every(([who, score]) => (b.score.get(who) ?? score) === score);
  return a.result === b.result && winnersOf(a).join() === winnersOf(b).join() && scoresAgree;
}

/** Gives each row at most one game that it `fits`, and each game at most one row. */
function pairUp(
  rows: readonly RowGame[],
  games: readonly ComparableGame[],
  fits: (row: RowGame, game: ComparableGame) => boolean,
) {
  const left = groupBy(games, pairOf);
  const pairs = new Map<RowGame, ComparableGame>();
  for (const row of rows) {
    const among = left.get(pairOf(row)) ?? [];
    const index = among.findIndex((game) => areAlike(row, game) && fits(row, game));
    for (const game of index < 0 ? [] : among.splice(index, 1)) pairs.set(row, game);
  }
  return pairs;
}

/**
 * A row with neither round nor date could be an old game, or a new one that ended the same way. It is old only if it came
 * with others: every game of that one's file is in this table too.
 */
function filesRepeated(rows: readonly RowGame[], target: ImportTarget): Set<string> {
  const files = [...groupBy(target.games.filter(isDecided), ({ file }) => file)];
  const repeated = files.filter(([file, games]) => {
    const isTable = games.length > 1 || /\/results[^/]*$/.test(file);
    return isTable && pairUp(rows, games, (row, game) => endAlike(target, row, game)).size === games.length;
  });
  return new Set(repeated.map(([file]) => file));
}

function refuseContradictions(rows: readonly RowGame[], games: readonly ComparableGame[]): void {
  const contradicted = pairUp(
    rows.filter((row) => isDecided(row) && !row.rematch),
    games.filter(isDecided),
    (row, game) => row.round === game.round || (!row.hasRound && row.date !== undefined && row.date === game.date),
  );
  mapAll(contradicted, ([{ at }, { file = '' }]) => {
    const hint = 'Correct one of the two. If they are two games, write "yes" in a column headed Rematch.';
    fail('given-twice', at, `This game is in ${file} already, with another result.`, hint);
  });
}

/** The rows that the campaign lacks, and those that cannot be listed, since a result of the same factions would answer them. */
export function newGamesAmong(
  rows: readonly RowGame[],
  target: ImportTarget,
): { fresh: RowGame[]; unlistable: RowGame[] } {
  const repeated = filesRepeated(
    rows.filter(({ hasRound }) => !hasRound),
    target,
  );
  const mayBe = (row: RowGame, { round, date, file = '' }: ComparableGame) =>
    row.round === round || (!row.hasRound && ((date !== undefined && row.date === date) || repeated.has(file)));
  const [decided, undecided] = [rows.filter(isDecided), rows.filter((row) => !isDecided(row))];
  const known = pairUp(decided, target.games, (row, game) => mayBe(row, game) && endAlike(target, row, game));
  const taken = new Set(known.values());
  const others = target.games.filter((game) => !taken.has(game));
  // A listed game does not stand for a row that postpones it.
  const listed = pairUp(undecided, others, (row, game) => mayBe(row, game) && (!row.result || !!game.result));
  const fresh = rows.filter((row) => !known.has(row) && !listed.has(row));
  refuseContradictions(fresh, others);

  const results = groupBy(
    [...target.games, ...fresh].filter(({ result }) => result),
    meetingOf,
  );
  const isRematch = (row: RowGame) => {
    const meetings = results.of(meetingOf(row)).filter(isDecided);
    return meetings.slice(0, Math.max(0, meetings.indexOf(row))).some((other) => areAlike(row, other));
  };
  const isUnlistable = (row: RowGame) =>
    !row.result && results.of(meetingOf(row)).some(({ place }) => agree([place], [row.place]));
  return {
    fresh: fresh.filter((row) => !isUnlistable(row)).map((row) => ({ ...row, rematch: row.rematch || isRematch(row) })),
    unlistable: fresh.filter(isUnlistable),
  };
}
