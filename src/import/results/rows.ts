import { findPlace } from '../../engine/names.ts';
import type { Outcome } from '../../model/battle.ts';
import { fail } from '../../model/diagnostic.ts';
import { byId } from '../../model/id.ts';
import { lookUp } from '../../model/name-match.ts';
import { writtenOf, type Location, type WrittenKeys } from '../../model/node.ts';
import { rejoined } from '../../schema/structures.ts';
import { readFrontMatter } from '../../source/front-matter.ts';
import type { Columns } from '../column-flag.ts';
import { numberIn, type Row } from '../files/sheet.ts';
import type { ComparableGame, ImportTarget } from '../target.ts';
import { endingIn, isYes, scoresIn } from './cells.ts';

export interface RowGame extends Omit<ComparableGame, 'file'> {
  readonly at: Location;
  /** Whether the row, or the user, gave its round. */
  readonly hasRound: boolean;
  readonly rematch: boolean;
  /** The rest of its entry. */
  readonly more: WrittenKeys;
}

export interface RowReader {
  readonly target: ImportTarget;
  readonly columns: Columns;
  readDate(cell: string, at: Location): string;
}

/** A row's cells by role, and its factions by column. A game of two leaves a third faction's column empty. */
interface Cells {
  readonly at: Location;
  readonly seats: readonly (string | undefined)[];
  readonly between: readonly string[];
  of(role: string): string[];
}

type Ended = Pick<Outcome, 'winners'> & Pick<ComparableGame, 'result'>;

function figuresIn({ at, seats }: Cells, cells: readonly string[]): Map<string, number> {
  const given = seats.flatMap((faction, seat) => (faction && cells[seat] ? [[faction, cells[seat]] as const] : []));
  return new Map(given.map(([faction, cell]) => [faction, numberIn(cell, at)]));
}

function scoreIn(cells: Cells): Map<string, number> {
  const typed = cells.of('score');
  if (typed.length > 1)
    return figuresIn(
      cells,
      typed.map((cell) => (endingIn(cell) ? '' : cell)),
    );
  const pair = [...typed, ...cells.of('result')].map(scoresIn).find(Boolean);
  return figuresIn(cells, pair ?? []);
}

function winnersNamed(cell: string, { at, between }: Cells, { names, sides }: ImportTarget): string[] | undefined {
  const meaningOf = (typed: string) => lookUp(names.faction, typed) ?? lookUp(names.side, typed);
  const parts = meaningOf(cell) ? [cell] : cell.split(/ ?[,;] ?/);
  const typed = rejoined(
    parts.map((value) => ({ value, at })),
    (each) => meaningOf(each) !== undefined,
  );
  const winners = typed.flatMap(({ value }) => meaningOf(value) ?? []);
  const plays = (id: string) => between.some((faction) => faction === id || sides.get(id)?.includes(faction));
  return winners.length === typed.length && winners.every(plays) ? winners : undefined;
}

/** What one cell says of how the game ended. Under `winner` a name comes first, and elsewhere a word does. */
function endedIn(role: string, cell: string, cells: Cells, target: ImportTarget): Ended | undefined {
  if (role !== 'winner' && scoresIn(cell)) return undefined;
  const ending = endingIn(cell);
  const winners = cell && (role === 'winner' || !ending) ? winnersNamed(cell, cells, target) : undefined;
  if (winners) return { result: 'won', winners };
  if (ending === 'unplayed') return undefined;
  if (ending === 'first' || ending === 'second')
    return { result: 'won', winners: cells.between.filter((_, seat) => seat === (ending === 'first' ? 0 : 1)) };
  if (ending) return { result: ending, winners: [] };
  if (role === 'winner')
    fail('bad-value', cells.at, `"${cell}" is not in this game.`, 'Name its winner, or write draw.');
  const hint = 'Write both scores, as in 2-1. If the spreadsheet turns that into a date, give each score a column.';
  fail('bad-value', cells.at, `"${cell}" is not a game's ${role}.`, hint);
}

function endedByScore({ at, between }: Cells, score: ReadonlyMap<string, number>): Ended {
  if (score.size === 0) return { result: undefined, winners: [] };
  if (score.size < between.length)
    fail('bad-value', at, 'This row lacks a score, so its winner is unknown.', 'Give each faction a score, even 0.');
  const best = Math.max(...score.values());
  const winners = between.filter((faction) => score.get(faction) === best);
  return winners.length === between.length ? { result: 'draw', winners: [] } : { result: 'won', winners };
}

function endedOf(cells: Cells, score: ReadonlyMap<string, number>, target: ImportTarget): Ended {
  const isFigure = (role: string, cell: string) => role === 'score' && cells.of(role).length > 1 && !endingIn(cell);
  const said = ['winner', 'result', 'score'].flatMap((role) =>
    cells.of(role).flatMap((cell) => (isFigure(role, cell) ? [] : (endedIn(role, cell, cells, target) ?? []))),
  );
  if (new Set(said.map((each) => JSON.stringify(each))).size > 1)
    fail('illegal-result', cells.at, 'This row gives two different results.', 'Correct one of them.');
  return said[0] ?? endedByScore(cells, score);
}

/** What each track's columns give the factions, and the keys that an exported game has no column for. */
function moreIn(cells: Cells, { tracks }: ImportTarget): WrittenKeys {
  const earned = tracks.flatMap(({ id }) => {
    const typed = cells.of(id);
    if (typed.some(Boolean) && typed.length !== cells.seats.length)
      fail('unclear-import', cells.at, `It is not clear who earns "${id}".`, 'Give it a column for each faction.');
    const figures = figuresIn(cells, typed);
    return figures.size > 0 ? [[id, byId(figures)] as const] : [];
  });
  const keys = cells.of('more').filter(Boolean);
  return {
    forfeit: cells.of('forfeit').some(isYes) || undefined,
    ...byId(earned),
    ...(keys.length > 0 && (writtenOf(readFrontMatter(keys, cells.at, [])) as WrittenKeys)),
  };
}

/** The game in a row whose factions are all known. */
export function gameIn({ at, cells: typed }: Row, reading: RowReader): Omit<RowGame, 'round' | 'hasRound'> {
  const { target, columns } = reading;
  const of = (role: string) => columns.of(role).map((column) => typed[column] ?? '');
  const seats = of('faction').map((cell) => (cell ? lookUp(target.names.faction, cell) : undefined));
  const between = [...new Set(seats.filter((seat) => seat !== undefined))];
  if (between.length < Math.max(2, seats.filter(Boolean).length))
    fail('illegal-result', at, 'This row does not name two different factions.', 'Name both, or delete the row.');

  const cells = { at, seats, between, of };
  const [place, day, title, mission] = ['at', 'date', 'title', 'mission'].map((role) => of(role).find(Boolean));
  const score = scoreIn(cells);
  return {
    ...{ at, between, title, mission, score },
    ...endedOf(cells, score, target),
    place: place && findPlace(target.names, { value: place, at }),
    date: day && reading.readDate(day, at),
    rematch: of('rematch').some(isYes),
    more: moreIn(cells, target),
  };
}
