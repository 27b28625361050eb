import { lookUp } from '../../model/name-match.ts';
import { say } from '../../model/phrase.ts';
import { askOrStop, askPick, stopOption, type Option, type Steps } from '../../model/prompt.ts';
import { unusedHeadings, withFlag, type Columns } from '../column-flag.ts';
import type { HeadedSheet } from '../files/sheet.ts';
import { settle, type Request } from '../request.ts';
import type { ImportTarget } from '../target.ts';
import { scoresIn } from './cells.ts';
import { columnsByHeadings, ROLES, shareASeat } from './headings.ts';

const EXAMPLE = '--columns date=Day,faction=Home,faction=Away,score=HG,score=AG';
const ONE_COLUMN_EACH = ['round', 'date', 'at', 'title', 'mission', 'winner', 'result'];

function optionsAmong({ headings, rows }: HeadedSheet, columns: readonly number[]): Option[] {
  return columns.flatMap((column) => {
    const example = rows.find(({ cells }) => cells[column])?.cells[column];
    return example ? [{ value: String(column), label: `${headings.cells[column] ?? ''} (${example})` }] : [];
  });
}

const otherColumns = ({ headings }: HeadedSheet, taken: readonly number[]): number[] =>
  [...headings.cells.keys()].filter((column) => !taken.includes(column));

function* askColumn(table: HeadedSheet, role: string, among: readonly number[]): Steps<number[]> {
  const options = [...optionsAmong(table, among), stopOption(say('import.no-column'))];
  const reply = yield* askOrStop(say('import.column', { role }), options);
  return reply === undefined ? [] : [Number(reply)];
}

function* askFactions(table: HeadedSheet): Steps<number[]> {
  const chosen: number[] = [];
  for (const role of ['first', 'second'])
    chosen.push(
      Number(yield* askPick(say('import.column', { role }), optionsAmong(table, otherColumns(table, chosen)))),
    );
  return chosen;
}

/** Sets the columns of the scores, or else of the winner. */
function* askResult(table: HeadedSheet, columns: Columns): Steps<void> {
  const left = otherColumns(table, columns.of('faction'));
  const [first] = yield* askColumn(table, 'score', left);
  const holdsBoth = first !== undefined && table.rows.some(({ cells }) => scoresIn(cells[first] ?? ''));
  const rest = left.filter((column) => column !== first);
  const second = first === undefined || holdsBoth ? [] : yield* askColumn(table, 'otherScore', rest);
  columns.set('score', first === undefined ? [] : [first, ...second]);
  if (first === undefined) columns.set('winner', yield* askColumn(table, 'winner', otherColumns(table, [])));
}

function hasResult(table: HeadedSheet, columns: Columns): boolean {
  const scores = columns.of('score').length;
  if (scores > 0) return scores === 1 || scores === columns.of('faction').length;
  // With nothing else in it, the table is a list of games to play.
  const isBare = unusedHeadings(columns, table.headings, table.rows).length === 0;
  return isBare || columns.of('winner').length + columns.of('result').length > 0;
}

/** The role of each column: by `--columns`, by its heading, or by asking. */
export function* chooseColumns(table: HeadedSheet, { tracks, names }: ImportTarget, request: Request): Steps<Columns> {
  const { headings, rows } = table;
  const ids = tracks.map(({ id }) => id);
  const headed = (some: readonly number[]) => some.map((column) => headings.cells[column] ?? '');
  const doubt = (what: string) => ({
    at: headings.at,
    message: `The headings (${headings.cells.filter(Boolean).join(', ')}) do not make clear which ${what}.`,
    hint: `Name them, as in ${EXAMPLE}. It also takes round, at, winner and tracks.`,
  });

  const guessed = columnsByHeadings(headings.cells, ids);
  const hasFactions = (column: number) => rows.some(({ cells }) => lookUp(names.faction, cells[column] ?? ''));
  if (shareASeat(headed(guessed.of('faction')))) guessed.set('faction', guessed.of('faction').filter(hasFactions));
  const columns = withFlag(guessed, headings, request.columns, [...ROLES, ...ids]);

  const factions = columns.of('faction');
  const isGuess = !/\bfaction\s*=/i.test(request.columns ?? '');
  if (factions.length < 2 || (isGuess && shareASeat(headed(factions))))
    columns.set('faction', yield* settle(request, doubt('columns hold the factions'), askFactions(table)));
  if (!hasResult(table, columns)) yield* settle(request, doubt('columns hold the result'), askResult(table, columns));
  for (const role of ONE_COLUMN_EACH.filter((each) => columns.of(each).length > 1))
    columns.set(role, yield* settle(request, doubt(`column is "${role}"`), askColumn(table, role, columns.of(role))));
  return columns;
}
