export type CsvCell = string | number | undefined;

/** A spreadsheet would run a text that starts like a formula, so it gets the apostrophe that says it is text. */
function fieldOf(cell: CsvCell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = /^\s*[=+\-@]/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Excel takes a file for UTF-8 only by its byte-order mark. */
export const csvOf = (rows: readonly (readonly CsvCell[])[]): string =>
  `\uFEFF${rows.map((row) => `${row.map(fieldOf).join(',')}\r\n`).join('')}`;

export interface Column<Item> {
  readonly heading: string;
  /** Even if it is empty. */
  readonly isKept?: boolean;
  cell(item: Item): CsvCell;
}

/** A row to each item, without the columns that would be empty. */
export function rowsOf<Item>(items: readonly Item[], columns: readonly Column<Item>[]): CsvCell[][] {
  const filled = columns.filter((column) => column.isKept || items.some((item) => (column.cell(item) ?? '') !== ''));
  return [filled.map(({ heading }) => heading), ...items.map((item) => filled.map((column) => column.cell(item)))];
}
