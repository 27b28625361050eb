import { zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { byId } from '../../model/id.ts';
import { IMPORT_LIMITS, tooLarge, unreadable } from './limits.ts';
import { sheetOf, type Sheet } from './sheet.ts';
import { walkXml } from './xml.ts';

const LAST_ROW = 2 ** 20;

const columnOf = (address: string): number =>
  Array.from(address.replace(/\d+$/, '')).reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0);

/** The reader fills in every cell up to the last in use, however few are written, so that area is measured first. */
function checkSize(file: string, parts: Iterable<Uint8Array>): void {
  let [sheets, largest] = [0, 0];
  for (const part of parts) {
    let [row, column, height, width] = [0, 0, 0, 0];
    walkXml(file, part, (name, { r: address = '' }) => {
      if (name === 'sheet') sheets++;
      if (name === 'row') [row, column] = [Math.max(row + 1, Number(address)), 0];
      if (name === 'c') {
        column = Math.max(column + 1, columnOf(address));
        [height, width] = [Math.max(height, row, Number(/\d*$/.exec(address))), Math.max(width, column)];
      }
      if (!(row <= LAST_ROW)) tooLarge(file, `${IMPORT_LIMITS.rows} rows`);
    });
    largest = Math.max(largest, height * width);
  }
  if (sheets > IMPORT_LIMITS.sheets) tooLarge(file, `${IMPORT_LIMITS.sheets} sheets`);
  if (largest * sheets > IMPORT_LIMITS.cells) tooLarge(file, `${IMPORT_LIMITS.cells / 1e6} million cells`);
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? '?' : cell.toISOString().slice(0, 10);
  // A sum's last digits are noise.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(12)));
  return typeof cell === 'string' || typeof cell === 'boolean' ? String(cell) : '';
}

/** The sheets of a workbook that has been unpacked within the limits. */
export async function readXlsx(file: string, parts: ReadonlyMap<string, Uint8Array>): Promise<Sheet[]> {
  checkSize(file, parts.values());
  const checked = zipSync(byId(parts), { level: 0 });
  const sheets = await readXlsxFile(checked.buffer).catch((failure: unknown) =>
    unreadable(file, 'an .xlsx file', failure instanceof Error ? failure.message : ''),
  );
  return sheets.map(({ sheet, data }) =>
    sheetOf(
      file,
      sheet,
      data.map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) })),
    ),
  );
}
