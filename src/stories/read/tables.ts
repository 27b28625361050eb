// The parser ends a cell at any bar, and drops the cells that a row has beyond its heading's.

const UNDER_HEADING = /^(?=.*\|)(?=.*-)[-:|>\s]+$/;
/** A link to a name, a picture's description, or code. */
const HOLDS_BARS = /\[\[[^[\]]*\]\]|!\[[^[\]]*\]|`[^`]+`/g;
const SPOILER = /\|\|[^|\s](?:[^|]*[^|\s])?\|\|/g;
const BAR = /(?<!\\)\|/g;
const LAST_BAR = /(?<!\\)\|$/;

const escaped = (text: string): string => text.replace(BAR, '\\|');

const cellsIn = (row: string): string[] =>
  row
    .replace(/^[>\s]*\|?/, '')
    .trimEnd()
    .replace(LAST_BAR, '')
    .split(BAR);

/** `||` may also be an empty cell, so it is a spoiler only in a row that has cells enough without it. */
function mended(row: string, columns: number): string {
  const plain = row.replace(HOLDS_BARS, escaped);
  const withSpoilers = plain.replace(SPOILER, escaped);
  return cellsIn(withSpoilers).length >= columns ? withSpoilers : plain;
}

function widened(row: string, columns: number, cell: string): string {
  const missing = columns - cellsIn(row).length;
  return missing > 0 ? `${row.trimEnd().replace(LAST_BAR, '')}|${`${cell}|`.repeat(missing)}` : row;
}

function wholeTable([heading = '', under = '', ...body]: readonly string[]): string[] {
  const typed = cellsIn(under).length;
  const [top, rows] = [mended(heading, typed), body.map((row) => mended(row, typed))];
  const filled = (row: string) => cellsIn(row).findLastIndex((cell) => cell.trim() !== '') + 1;
  const columns = rows.reduce((most, row) => Math.max(most, filled(row)), Math.max(typed, cellsIn(top).length));
  return [widened(top, columns, ' '), widened(under, columns, '-'), ...rows];
}

/** The same lines, with each table written so that it keeps every cell. */
export function withWholeRows(lines: readonly string[], fenced: readonly boolean[]): string[] {
  const result = [...lines];
  const isRow = (index: number) => !fenced[index] && /[^>\s]/.test(lines[index] ?? '');
  for (let start = 0; start < lines.length; start++) {
    if (!isRow(start) || !lines[start]?.includes('|') || !UNDER_HEADING.test(lines[start + 1] ?? '')) continue;
    let end = start + 2;
    while (isRow(end)) end++;
    for (const [offset, line] of wholeTable(lines.slice(start, end)).entries()) result[start + offset] = line;
    start = end;
  }
  return result;
}
