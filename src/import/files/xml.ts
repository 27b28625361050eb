import sax from 'sax';
import { LIMITS } from '../../model/limits.ts';
import { decode, type FileContent } from '../../source/decode.ts';
import { readAs, tooLarge } from './limits.ts';

export type Attributes = Readonly<Record<string, string | undefined>>;

/**
 * Tells of each element as it opens, with its depth from 0. Nothing is kept, and no entity that the file declares is
 * expanded or fetched.
 */
export function walkXml(
  file: string,
  content: FileContent,
  visit: (name: string, attributes: Attributes, depth: number) => void,
): void {
  const parser = sax.parser(true);
  let depth = 0;
  parser.onerror = (failure) => {
    throw failure;
  };
  parser.onopentag = ({ name, attributes }) => {
    if (depth >= LIMITS.nesting) tooLarge(file, `${LIMITS.nesting} levels of nesting`);
    visit(name.replace(/^.*:/, ''), attributes as Attributes, depth++);
  };
  parser.onclosetag = () => void depth--;
  readAs(file, 'XML', () => parser.write(decode(content).trim()).close());
}
