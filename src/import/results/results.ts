import { endingKeys } from '../../model/battle.ts';
import { fail, mapAll } from '../../model/diagnostic.ts';
import { groupBy } from '../../model/groups.ts';
import { byId } from '../../model/id.ts';
import { lookUp } from '../../model/name-match.ts';
import type { WrittenKeys } from '../../model/node.ts';
import { say } from '../../model/phrase.ts';
import type { Steps } from '../../model/prompt.ts';
import { nearestTo } from '../../model/suggest.ts';
import { chooseTable } from '../choose-table.ts';
import { namedIn, unusedHeadings } from '../column-flag.ts';
import type { Row, Sheet } from '../files/sheet.ts';
import type { UnnamedFile, Imported, Request } from '../request.ts';
import type { ImportTarget } from '../target.ts';
import { dateOrderOf, dateReader, roundIn } from './cells.ts';
import { chooseColumns } from './columns.ts';
import { columnsByHeadings } from './headings.ts';
import { newGamesAmong } from './new-games.ts';
import { gameIn, type RowReader, type RowGame } from './rows.ts';

/** Keeps a file well within its limit. */
const GAMES_A_FILE = 500;

function refuseUnknownFactions(rows: readonly Row[], { target: { names }, columns }: RowReader): void {
  const typed = rows.flatMap(({ at, cells }) =>
    columns.of('faction').map((column) => ({ at, name: cells[column] ?? '' })),
  );
  const unknown = typed.filter(({ name }) => name && !lookUp(names.faction, name));
  const [first] = unknown;
  if (!first) return;
  const listed = Array.from(new Set(unknown.map(({ name }) => `"${name}"`))).join(', ');
  const nearest = nearestTo(first.name, [...names.faction.keys()]);
  const slip =
    nearest === undefined ? '' : ` Is "${first.name}" meant to be "${names.spellings.get(nearest) ?? nearest}"?`;
  const hint = `Add them under "factions:" in the set-up, or spell them as it does.${slip}`;
  fail('unknown-name', first.at, `These are not factions of this campaign: ${listed}.`, hint);
}

function gamesIn(rows: readonly Row[], reading: RowReader, request: Request): RowGame[] {
  const [column = -1] = reading.columns.of('round');
  const usual = request.round ?? reading.target.round;
  let above = usual;
  return mapAll(rows, (row) => {
    const cell = row.cells[column];
    // As in a merged cell, it may mean "the same again".
    if (!cell && above !== usual && request.round === undefined)
      fail('unclear-import', row.at, `This row has no round, and follows one of round ${above}.`, 'Fill in its round.');
    above = cell ? roundIn(cell, row.at) : usual;
    return { ...gameIn(row, reading), round: above, hasRound: Boolean(cell) || request.round !== undefined };
  });
}

function entryOf(game: RowGame): WrittenKeys {
  const { place, between, result, winners, score, date, title, mission, rematch, more } = game;
  return {
    ...{ date, at: place, title, mission, between },
    ...endingKeys(result, winners),
    score: score.size > 0 ? byId(score) : undefined,
    rematch: rematch || undefined,
    ...more,
  };
}

/** A file for each round. Those before `lastPlayed` are closed, as the table shows that play has gone on. */
function filesFor(games: readonly RowGame[], lastPlayed: number, sent: string | undefined): UnnamedFile[] {
  const rounds = [...groupBy(games, ({ round }) => round)].sort(([a], [b]) => a - b);
  return rounds.flatMap(([round, all]) =>
    Array.from(groupBy(all.entries(), ([index]) => Math.floor(index / GAMES_A_FILE)).values(), (some) => ({
      round,
      stem: 'results',
      keys: {
        sent: all.some(({ date }) => date) ? undefined : sent,
        closed: round < lastPlayed || undefined,
        battles: some.map(([, game]) => entryOf(game)),
      },
    })),
  );
}

/** How well a row serves as the headings of a table of games. */
export function fitAsGames(cells: readonly string[], flag: string | undefined): number {
  const columns = columnsByHeadings(cells, []);
  // Factions may be called "Team A" and "Team B", but no heading is a score or a date.
  const hasFigures = cells.some((cell) => /^\d\P{L}*$/u.test(cell));
  const known = columns.of('faction').length > 1 && !hasFigures ? [...columns.values()].flat().length : 0;
  return known + namedIn(cells, flag) * cells.length;
}

/** A table with a row to a game. */
export function* importResults(
  file: string,
  sheets: readonly Sheet[],
  target: ImportTarget,
  request: Request,
): Steps<Imported> {
  const table = yield* chooseTable(file, sheets, (cells) => fitAsGames(cells, request.columns), request);
  const columns = yield* chooseColumns(table, target, request);
  const telling = ['faction', 'winner', 'result', 'score'].flatMap((role) => columns.of(role));
  const hasGame = ({ cells }: Row) => telling.some((column) => /[^-–—]/.test(cells[column] ?? ''));
  const rows = table.rows.filter(hasGame);
  const order = yield* dateOrderOf(rows, columns.of('date')[0], request);
  const reading = { target, columns, readDate: dateReader(target.language, order) };
  refuseUnknownFactions(rows, reading);

  const written = gamesIn(rows, reading, request);
  const lastPlayed = target.takesUnlistedGames
    ? Math.max(...written.map(({ result, round }) => (result ? round : 0)))
    : 0;
  const isLate = ({ result, round }: RowGame) => !result && round < lastPlayed;
  const games = written.map((game): RowGame => (isLate(game) ? { ...game, result: 'postponed' } : game));
  const { fresh, unlistable } = newGamesAmong(games, target);
  const [unused, known] = [
    unusedHeadings(columns, table.headings, rows),
    games.length - fresh.length - unlistable.length,
  ];
  const left = [...table.rows.filter((row) => !hasGame(row)), ...unlistable].map(({ at }) => at.line);
  return {
    unnamed: filesFor(fresh, lastPlayed, request.sent),
    notes: [
      say('import.games', { count: fresh.length, known }),
      ...(left.length > 0 ? [say('import.rows-left', { rows: left.sort((a, b) => a - b).map(String) })] : []),
      ...(unused.length > 0 ? [say('import.unused-columns', { columns: unused })] : []),
    ],
  };
}
