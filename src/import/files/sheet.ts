import { fail } from '../../model/diagnostic.ts';
import { nodeOf, type Location } from '../../model/node.ts';
import { read } from '../../schema/read.ts';
import { decimal } from '../../schema/scalars.ts';
import { IMPORT_LIMITS, tooLarge } from './limits.ts';

export interface Row {
  /** Its line is the one that a spreadsheet, or for text an editor, shows. */
  readonly at: Location;
  readonly cells: readonly string[];
}

/** A table, without its empty rows. */
export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
}

/** A spreadsheet keeps a text such as `=Owls` from being a formula by an apostrophe before it. */
const tidy = (cell: string): string =>
  cell
    .normalize('NFC')
    .replace(/[\s\p{Cc}\u200B]+/gu, ' ')
    .trim()
    .replace(/^'(?=[=+\-@])/, '');

export function sheetOf(file: string, name: string, lines: readonly { line: number; cells: string[] }[]): Sheet {
  const rows = lines
    .map(({ line, cells }) => ({ at: { file, line, column: 1 }, cells: cells.map(tidy) }))
    .filter(({ cells }) => cells.some(Boolean));
  if (rows.length > IMPORT_LIMITS.rows) tooLarge(file, `${IMPORT_LIMITS.rows} rows`);
  return { name, rows };
}

/** Headings stand this near the top, below any title. */
const TOP_ROWS = 20;

/** The first of the top rows that `fit` best as headings, or of those that fit alike the fullest, and the rows below it. */
export function underHeadings({ rows }: Sheet, fit: (cells: readonly string[]) => number) {
  const measured = rows
    .slice(0, TOP_ROWS)
    .map((row) => ({ row, fit: fit(row.cells), width: row.cells.filter(Boolean).length }));
  const [best] = measured.sort((a, b) => b.fit - a.fit || b.width - a.width);
  if (!best) return undefined;
  const { row: headings } = best;
  const isRepeat = ({ cells }: Row) => cells.join().toLowerCase() === headings.cells.join().toLowerCase();
  return { headings, fit: best.fit, rows: rows.slice(rows.indexOf(headings) + 1).filter((row) => !isRepeat(row)) };
}

export type HeadedSheet = NonNullable<ReturnType<typeof underHeadings>>;

/** A number as a spreadsheet saves it: `2,5`, `1 200` and `1e2` too. `1,500` and `1.500` could each be two numbers. */
export function numberIn(cell: string, at: Location): number {
  const typed = cell.normalize('NFKC').replace(/(?<=\d) (?=\d{3}\b)/g, '');
  if (/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(typed))
    fail('bad-value', at, `"${cell}" could be thousands or decimals.`, 'Write it with no thousands separator.');
  const isNumber = /^[+-]?\d+([.,]\d+)?(e[+-]?\d+)?$/i.test(typed);
  return read(nodeOf(isNumber ? Number(typed.replace(',', '.')) : typed, at), decimal());
}
