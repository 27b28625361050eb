import { toTheSecond } from './moments.ts';
import { inline, itemsOf, valueUnder, type Node } from './node.ts';

/** A note of the gate's: the `sent` of a file's letters, where it is not the file's own. */
export const ALSO_SENT = 'x-also-sent';

/** The `sent` of each letter in a file, as its sender wrote it. That is how the sender's page knows it again. */
export const sendingsIn = (data: Node | undefined): string[] =>
  ['sent', ALSO_SENT].flatMap((key) => itemsOf(valueUnder(data, key))).map((each) => toTheSecond(inline(each)));
