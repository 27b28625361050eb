import { fail } from '../model/diagnostic.ts';
import type { Language } from '../model/phrase.ts';
import { converter, type Schema } from './read.ts';
import { textOf } from './scalars.ts';

/** The day typed, as `2027-02-06`. */
export function date(language: Language): Schema<string> {
  return converter(
    (node) => {
      const typed = textOf(node, 'a date');
      if (!/^\d{4}-\d\d-\d\d$/.test(typed))
        fail('bad-value', node.at, `"${typed}" is not a date (${language}).`, 'Write it as 2027-02-06.');
      return typed;
    },
    { json: { type: 'string' } },
  );
}
