import { fail, Fault } from '../../model/diagnostic.ts';
import { startOf } from '../../model/node.ts';

export const IMPORT_LIMITS = {
  bytes: 10_000_000,
  /** Of all that a ZIP file holds. */
  unpackedBytes: 20_000_000,
  parts: 1000,
  sheets: 50,
  rows: 10_000,
  /** In all the sheets of a workbook, up to the last row and column in use. */
  cells: 2_000_000,
  pictures: 100,
} as const;

/** `what` completes "This file has more than the limit of". */
export function tooLarge(file: string, what: string): never {
  const hint = 'Save only the part that is needed, or split it into several files.';
  fail('too-large', startOf(file), `This file has more than the limit of ${what}.`, hint);
}

/** Runs a library's reader, whose failure means that the file is not what it should be. */
export function readAs<T>(file: string, kind: string, read: () => T): T {
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof Fault) throw thrown;
    return unreadable(file, kind, thrown instanceof Error ? thrown.message : '');
  }
}

export function unreadable(file: string, kind: string, cause: string): never {
  const message = `This file cannot be read as ${kind}: ${cause.split('\n', 1).join().slice(0, 200)}`;
  fail('bad-import', startOf(file), message, 'Save or export it again, from the program that made it.');
}
