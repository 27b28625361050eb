import type { Diagnostic } from '../../model/diagnostic.ts';
import { entryOf, type Entry } from '../../model/node.ts';
import { readSourceFile } from '../../source/read.ts';
import { writeKeys } from '../../source/write.ts';
import { withComments, type Typed } from './comments.ts';
import type { Value } from './draft.ts';

const NAME = 'the-map.md';

const fenced = (text: string): string => `---\n${text.trimEnd()}\n---\n`;

/** Reads a `map:` on its own. */
export function readMap(text: string): { typed: Typed | undefined; diagnostics: Diagnostic[] } {
  const { file, diagnostics } = readSourceFile(NAME, fenced(text));
  const entry: Entry | undefined = entryOf(file?.data, 'map');
  return { typed: entry && { entry, lines: fenced(text).split('\n') }, diagnostics };
}

/** The text of a `map:`, with the comments of the one that it came from. */
export function writeMap(map: Value, earlier: Typed | undefined): string {
  const text = writeKeys({ map }).join('\n');
  const { typed } = earlier?.lines.some((line) => line.includes('#')) ? readMap(text) : {};
  return `${typed && earlier ? withComments(typed, earlier).slice(1, -2).join('\n') : text}\n`;
}

/** A fault in the edited text is at its line there, not counting the fence. */
export const inEditor = (diagnostic: Diagnostic): Diagnostic =>
  diagnostic.file === NAME ? { ...diagnostic, file: 'The map', line: diagnostic.line - 1 } : diagnostic;
