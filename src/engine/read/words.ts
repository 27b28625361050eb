import { error, fail, type Diagnostic } from '../../model/diagnostic.ts';
import type { OwnMessage, Terms } from '../../model/entities.ts';
import { isEmpty, type Location } from '../../model/node.ts';
import { LANGUAGES, type Language } from '../../model/phrase.ts';
import { converter, type Schema } from '../../schema/read.ts';
import { parsed, text } from '../../schema/scalars.ts';
import { fields, mappingFrom, names, refined } from '../../schema/structures.ts';

const term = refined(names(text), ([one, many, more], { at }): readonly [string, string] => {
  if (one && many && !more) return [one, many];
  fail('bad-value', at, 'A term is two words: for one, and for several.', 'Write both, as in [Gang, Gangs].');
}).optional();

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
export const languageTag = parsed(
  "a language's code",
  `Write one of ${LANGUAGES.join(', ')}.`,
  (typed) => (LANGUAGE_TAG.test(typed) ? typed.replace(/^\w+/, (code) => code.toLowerCase()) : undefined),
  { type: 'string', examples: [...LANGUAGES] },
);

/** The built-in language that fills in for whatever a club's own words leave out. */
export const builtInFor = (tag: string): Language =>
  LANGUAGES.find((language) => language === tag.split('-')[0]) ?? 'en';

/** For a campaign that has no words of its own. */
export function checkBuiltIn(tag: string, at: Location, report: (diagnostic: Diagnostic) => void): void {
  const hint = `Write one of ${LANGUAGES.join(', ')}, or translate the site under "words:".`;
  if (tag.split('-')[0] !== builtInFor(tag)) report(error('bad-value', at, `The site has no words in "${tag}".`, hint));
}
