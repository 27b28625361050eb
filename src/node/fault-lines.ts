import { lstatSync } from 'node:fs';
import type { Diagnostic } from '../model/diagnostic.ts';
import { decode } from '../source/decode.ts';
import { readCapped } from './folder.ts';

/** Faults of a whole file, for which no line is quoted. */
const OF_WHOLE_FILES = new Set([
  'plain-secret',
  'not-replayed',
  'set-aside',
  'damaged-seal',
  'forged-seal',
  'revoked-link',
  'taken-back',
  'unread-file',
  'photo-location',
  'symbolic-link',
]);

function linesIn(file: string): string[] {
  const isFile = lstatSync(file, { throwIfNoEntry: false })?.isFile();
  return isFile ? decode(readCapped(file)).split('\n') : [];
}

/** Gives the text of the line at which each of these faults stands. `file` is relative to the current folder. */
export function linesOfFaults(faults: readonly Diagnostic[]): (fault: Diagnostic) => string {
  const files = new Set(faults.filter(({ code }) => !OF_WHOLE_FILES.has(code)).map(({ file }) => file));
  const lines = new Map(Array.from(files, (file) => [file, linesIn(file)]));
  return ({ file, line, lineText }) => lineText ?? lines.get(file)?.[line - 1] ?? '';
}
