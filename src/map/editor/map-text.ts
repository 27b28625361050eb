// The editor keeps a `map:` as text, so that it can also be typed in.
import { mapDraftOf, type DraftKeys } from '../../boards/map-draft.ts';
import { isError, type Diagnostic } from '../../model/diagnostic.ts';
import { entryOf, type Entry } from '../../model/node.ts';
import { sectionOf, withSection } from '../../source/comments.ts';
import { readSourceFile } from '../../source/read.ts';

/** The file in which a fault of the text is said to stand. Its first line is a fence. */
export const MAP_TEXT = 'the-map.md';

const fenced = (text: string): string => `---\n${text.trimEnd()}\n---\n`;

export const mapTextIn = (file: string): string =>
  sectionOf(file, 'map')
    .map((line) => `${line}\n`)
    .join('');

export function readMap(text: string): { entry: Entry | undefined; map: DraftKeys; faults: Diagnostic[] } {
  const { file, diagnostics } = readSourceFile(MAP_TEXT, fenced(text));
  const entry = entryOf(file?.data, 'map');
  return { entry, map: mapDraftOf(entry?.value), faults: diagnostics.filter(isError) };
}

/** The text of a map, with the comments of the text that it came from. */
export const writeMap = (map: DraftKeys, earlier: string): string =>
  withSection(fenced(earlier), 'map', map).replace(/^---\n+|(?<=\n)---\n$/g, '');
