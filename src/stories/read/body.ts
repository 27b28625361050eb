import type { Nodes } from 'hast';
import type { Diagnostic } from '../../model/diagnostic.ts';
import type { Location } from '../../model/node.ts';
import type { SourceFile } from '../../model/source-file.ts';

/** A story being read. */
export interface Body extends Pick<SourceFile, 'path' | 'body' | 'bodyLine'> {
  readonly report: (diagnostic: Diagnostic) => void;
}

export const isMdx = (path: string): boolean => /\.mdx$/i.test(path);

export const placeIn = ({ path, bodyLine }: Body, line = 1, column = 1): Location => ({
  file: path,
  line: bodyLine + line - 1,
  column,
});

export const placeOf = (body: Body, { position }: Nodes): Location =>
  placeIn(body, position?.start.line, position?.start.column);

/** Gives the place of each index in a text that starts at `start`. Ask for them in order. */
export function placesAlong(text: string, start: Location): (index: number) => Location {
  let { line } = start;
  let lineStart = 1 - start.column;
  let lineEnd = text.indexOf('\n');
  return (index) => {
    for (; lineEnd !== -1 && lineEnd < index; line++) {
      lineStart = lineEnd + 1;
      lineEnd = text.indexOf('\n', lineStart);
    }
    return { file: start.file, line, column: index - lineStart + 1 };
  };
}
