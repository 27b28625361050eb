import { TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { error, warning, type Diagnostic } from '../model/diagnostic.ts';
import type { OwnMessage } from '../model/entities.ts';
import { LANGUAGES, type Catalogues } from '../model/phrase.ts';
import { nearestTo, suggest } from '../model/suggest.ts';
import { messagesFor } from './catalogue.ts';
import { parseMessage } from './message.ts';

/** Messages that are used if they are there, and so need not be among the built-in ones. */
const OPTIONAL = /^(?:amount|annal|headline|mission|option|told|value)\./;

const flattened = (elements: readonly MessageFormatElement[]): MessageFormatElement[] =>
  elements.flatMap((element) => [
    element,
    ...('options' in element ? Object.values(element.options).flatMap(({ value }) => flattened(value)) : []),
  ]);

const factsIn = (elements: readonly MessageFormatElement[]): string[] =>
  elements.flatMap((element) => (element.type === TYPE.literal || element.type === TYPE.pound ? [] : element.value));

/** Its parts, unless it is badly formed or asks for a format that facts do not have. */
function partsOf(message: string): MessageFormatElement[] | undefined {
  try {
    const parts = flattened(parseMessage(message));
    return parts.some(
      (part) =>
        part.type === TYPE.date ||
        part.type === TYPE.time ||
        ('style' in part && part.style && part.style !== 'percent' && part.style !== 'integer'),
    )
      ? undefined
      : parts;
  } catch {
    return undefined;
  }
}

/** The faults in a club's own words. */
export function checkOwnWords(words: readonly OwnMessage[], ruleSetWords: Catalogues): Diagnostic[] {
  const catalogues = LANGUAGES.map((language) => messagesFor(language, ruleSetWords));
  const keys = new Set(Object.keys(catalogues[0] ?? {}));
  return words.flatMap(({ key, message, at }) => {
    const parts = partsOf(message);
    const hint = 'Close every "{", and give each "select" and "plural" an "other".';
    if (!parts) return error('bad-value', at, `The words for "${key}" are not a well-formed message.`, hint);
    if (!keys.has(key)) {
      const unused = warning(
        'unknown-key',
        at,
        `The site has no message "${key}", so these words are never shown.`,
        keyHint(key, keys),
      );
      return OPTIONAL.test(key) ? [] : unused;
    }
    const given = new Set(catalogues.flatMap((messages) => factsIn(flattened(parseMessage(messages[key] ?? '')))));
    const offered = given.size > 0 ? `It has ${Array.from(given, (fact) => `{${fact}}`).join(', ')}.` : 'Remove it.';
    return factsIn(parts)
      .filter((fact) => !given.has(fact))
      .map((fact) => warning('bad-value', at, `The usual words for "${key}" have no {${fact}}.`, offered));
  });
}

function keyHint(key: string, keys: ReadonlySet<string>): string {
  const nearest = nearestTo(key, [...keys]);
  return nearest ? suggest(key, [nearest]) : 'The file words.txt on the site lists them all.';
}
