import { zipSync } from 'fflate';
import { readUpload } from '../../src/import/files/upload.ts';
import { importSteps } from '../../src/import/import.ts';
import { newFilesFor } from '../../src/import/new-files.ts';
import { targetOf } from '../../src/import/target.ts';
import { Fault } from '../../src/model/diagnostic.ts';
import { filesInMemory } from '../../src/source/files.ts';
import { readFiles } from '../../src/source/read.ts';
import { play } from './campaign.js';

/** Imports a file into a campaign given as text. With `replies` there is someone to ask. */
export async function imported(files, name, content, { replies, ...request } = {}) {
  const asked = [];
  try {
    const upload = await readUpload(name, Buffer.from(content));
    const steps = importSteps(upload, targetOf(play(files).history()), { ...request, canAsk: Boolean(replies) });
    let step = steps.next();
    for (; !step.done; step = steps.next(replies[asked.length - 1])) asked.push(step.value);
    const folder = filesInMemory(Object.entries(files));
    const added = Object.fromEntries(newFilesFor(step.value.unnamed, folder, readFiles(folder).files));
    return { added, files: { ...files, ...added }, notes: step.value.notes, asked };
  } catch (thrown) {
    if (!(thrown instanceof Fault)) throw thrown;
    return { faults: thrown.diagnostics };
  }
}

export const zipOf = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, Buffer.from(text)])));

function cellOf(value, address) {
  if (value instanceof Date) return `<c r="${address}" s="1"><v>${value / 86_400_000 + 25_569}</v></c>`;
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

const rowOf = (cells, row) =>
  `<row r="${row + 1}">${cells.map((value, column) => cellOf(value, 'ABCDEFGH'[column] + (row + 1))).join('')}</row>`;

/** A workbook, from each sheet's rows or their XML, by its name. */
export function xlsxOf(sheets) {
  const each = (write) => Object.keys(sheets).map((name, index) => write(name, index + 1));
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const data = (rows) => (typeof rows === 'string' ? rows : rows.map(rowOf).join(''));
  return zipOf({
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${each((name, n) => `<sheet name="${name}" sheetId="${n}" r:id="r${n}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="s" Type="${type}/styles" Target="styles.xml"/>${each((_, n) => `<Relationship Id="r${n}" Type="${type}/worksheet" Target="worksheets/sheet${n}.xml"/>`).join('')}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      each((name, n) => [
        `xl/worksheets/sheet${n}.xml`,
        `<worksheet><sheetData>${data(sheets[name])}</sheetData></worksheet>`,
      ]),
    ),
  });
}
