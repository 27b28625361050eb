import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { fail } from '../../model/diagnostic.ts';
import { IMPORT_LIMITS } from './limits.ts';
import { sheetOf, type Sheet } from './sheet.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLED_LINES = 40;
const LONGEST_ROW = 50_000;

/** The separator that stands most often between values near the top, outside quotes. */
function separatorOf(text: string): string {
  const sample = text
    .split('\n', SAMPLED_LINES)
    .join('\n')
    .replace(/"[^"]*"/g, 'x');
  const count = (separator: string) => sample.split(separator).length;
  return SEPARATORS.toSorted((a, b) => count(b) - count(a))[0] ?? ',';
}

/** A table saved as text, with commas, semicolons or tabs. */
export function readCsv(file: string, text: string): Sheet {
  const lines: { line: number; cells: string[] }[] = [];
  try {
    parse(text, {
      delimiter: separatorOf(text),
      record_delimiter: '\n',
      trim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_records_with_empty_values: true,
      max_record_size: LONGEST_ROW,
      to: IMPORT_LIMITS.rows + 1,
      on_record(cells, { lines: line }) {
        lines.push({ line, cells });
        return cells;
      },
    });
  } catch (thrown) {
    if (!(thrown instanceof CsvError)) throw thrown;
    const at = { file, line: (lines.at(-1)?.line ?? 0) + 1, column: 1 };
    fail('bad-import', at, `This row cannot be read. ${thrown.message}`, 'Close its quotes, or save the table again.');
  }
  return sheetOf(file, '', lines);
}
