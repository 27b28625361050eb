import { error, fail, type Diagnostic } from '../../model/diagnostic.ts';
import type { OwnMessage, Terms } from '../../model/entities.ts';
import { isEmpty, type Location } from '../../model/node.ts';
import { LANGUAGES, type Language } from '../../model/phrase.ts';
import { converter, read, type Schema } from '../../schema/read.ts';
import { text, textOf } from '../../schema/scalars.ts';
import { fields, mappingFrom, names } from '../../schema/structures.ts';

const bothNumbers = names(text);

const term = converter(
  (node): readonly [string, string] => {
    const [one, many, more] = read(node, bothNumbers);
    if (one && many && !more) return [one, many];
    fail('bad-value', node.at, 'A term is two words: for one, and for several.', 'Write both, as in [Gang, Gangs].');
  },
  { anyOf: [bothNumbers] },
).optional();

export const terms: Schema<Terms> = fields({ faction: term, unit: term, round: term, place: term });

/** Messages by key. ICU takes a straight apostrophe for a quotation mark, which nobody means by it. */
export const ownWords: Schema<OwnMessage[]> = converter(
  (node) =>
    mappingFrom(node, 'nav.rules: Laws').entries.map(({ key, value, at }) => {
      if (value.kind !== 'text')
        fail(
          'needs-quotes',
          value.at,
          `The words for "${key}" are not plain text.`,
          'Put them in "straight double quotes".',
        );
      return { key, message: isEmpty(value) ? '' : value.text.replaceAll("'", '’'), at };
    }),
  { values: text },
);

const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i;

/** Any language's code, such as `de` or `pt-BR`. */
export const languageTag: Schema<string> = converter(
  (node) => {
    const typed = textOf(node, 'a language’s code');
    if (LANGUAGE_TAG.test(typed)) return typed.replace(/^\w+/, (code) => code.toLowerCase());
    fail('bad-value', node.at, `"${typed}" is not a language's code.`, `Write one of ${LANGUAGES.join(', ')}.`);
  },
  { json: { type: 'string', examples: [...LANGUAGES] } },
);

/** The built-in language that fills in for whatever a club's own words leave out. */
export const builtInFor = (tag: string): Language =>
  LANGUAGES.find((language) => language === tag.split('-')[0]) ?? 'en';

/** For a campaign that has no words of its own. */
export function checkBuiltIn(tag: string, at: Location, report: (diagnostic: Diagnostic) => void): void {
  const hint = `Write one of ${LANGUAGES.join(', ')}, or translate the site under "words:".`;
  if (tag.split('-')[0] !== builtInFor(tag)) report(error('bad-value', at, `The site has no words in "${tag}".`, hint));
}
