import { fail } from '../../model/diagnostic.ts';
import { startOf } from '../../model/node.ts';
import { decode } from '../../source/decode.ts';
import { MARKDOWN } from '../../source/paths.ts';
import type { ArmyListUnit } from './army-list.ts';
import { IMPORT_LIMITS, tooLarge } from './limits.ts';
import type { Post } from './post.ts';
import type { Sheet } from './sheet.ts';

/** What a file holds, whatever its format. `file` is its name as the user knows it. */
export type Upload = { readonly file: string } & (
  | { readonly kind: 'sheets'; readonly sheets: readonly Sheet[] }
  | { readonly kind: 'army-list'; readonly units: readonly ArmyListUnit[] }
  | { readonly kind: 'post'; readonly post: Post }
);

const OTHER_SHEETS = /\.(xls|xlsb|ods|numbers)$/i;
const ROSTER = /\.ros$/i;

// Each reader is loaded only for a file that needs it, since each brings a library.

async function fromZip(file: string, bytes: Uint8Array): Promise<Upload> {
  const parts = (await import('./zip.ts')).unzip(file, bytes, /^(?!__MACOSX).*\.ros$|^xl\/.*\.(xml|rels)$/i);
  const [, roster] = [...parts].find(([path]) => ROSTER.test(path)) ?? [];
  return roster
    ? { file, kind: 'army-list', units: (await import('./army-list.ts')).readXmlList(file, roster) }
    : { file, kind: 'sheets', sheets: await (await import('./xlsx.ts')).readXlsx(file, parts) };
}

function textIn(file: string, bytes: Uint8Array): string {
  const text = decode(bytes);
  const garbled = text.search(/[\uFFFD\0]/);
  if (garbled < 0) return text;
  const at = { ...startOf(file), line: text.slice(0, garbled).split('\n').length };
  const hint = 'Save it again as "CSV UTF-8", or as .xlsx.';
  return fail('bad-encoding', at, 'This file is not saved as UTF-8, so some of its letters cannot be read.', hint);
}

/** Reads a file to import. Fails with its faults. */
export async function readUpload(file: string, bytes: Uint8Array): Promise<Upload> {
  if (bytes.length > IMPORT_LIMITS.bytes) tooLarge(file, `${IMPORT_LIMITS.bytes / 1e6} MB`);
  if (OTHER_SHEETS.test(file))
    fail('bad-import', startOf(file), 'This kind of spreadsheet cannot be read.', 'Save it as .xlsx or as CSV.');
  if (MARKDOWN.test(file)) return { file, kind: 'post', post: (await import('./post.ts')).readPost(file, bytes) };
  if (String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04') return fromZip(file, bytes);

  const text = textIn(file, bytes);
  const opening = text.trimStart()[0];
  if (opening !== '{' && opening !== '<')
    return { file, kind: 'sheets', sheets: [(await import('./csv.ts')).readCsv(file, text)] };
  const { readJsonList, readXmlList } = await import('./army-list.ts');
  return { file, kind: 'army-list', units: (opening === '{' ? readJsonList : readXmlList)(file, text) };
}
