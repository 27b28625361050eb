// `terms:` renames things wherever a message names them, so a message needs to do nothing but use the usual word.
import { TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import type { Terms } from '../model/entities.ts';
import { capitalised, type Catalogue, type Language } from '../model/phrase.ts';
import { GRAMMARS, type Grammar } from './grammar.ts';
import { parseMessage } from './message.ts';

interface Renaming {
  readonly word: string;
  /** Each word that must agree with it, and its form in the new word's gender. */
  readonly agreeing: ReadonlyMap<string, string>;
}

const isCapital = (word: string): boolean => /^\p{Lu}/u.test(word);
/** "War Band" is "war band" within a sentence, while "NPC" stays. */
const lowered = (words: string): string =>
  words.replace(/(?<!\p{L})\p{Lu}(?=\p{Ll})/gu, (first) => first.toLowerCase());

function renamingsOf({ nouns, articles, feminine, pairs }: Grammar, terms: Terms): Map<string, Renaming> {
  return new Map(
    Object.entries(nouns).flatMap(([thing, usual]) => {
      const term = terms[thing as keyof Terms];
      if (!term) return [];
      const article = articles?.exec(term[0])?.[0].trim().toLowerCase();
      const isFeminine = article ? /^(la|una)$/.test(article) : feminine?.test(term[0].split(' ')[0] ?? '');
      const agreeing = new Map(pairs.map(([she, he]) => (isFeminine ? [he, she] : [she, he])));
      return term.map(
        (typed, index) =>
          [usual[index] ?? '', { word: articles ? typed.replace(articles, '') : typed, agreeing }] as const,
      );
    }),
  );
}

/** Gives the function that renames things in a message's own words. */
function renamerFor(grammar: Grammar, renamings: ReadonlyMap<string, Renaming>): (text: string) => string {
  const anyOf = (words: Iterable<string>) => [...words].sort((a, b) => b.length - a.length).join('|');
  const agreeing = anyOf([...grammar.pairs.flat(), ...grammar.invariable]);
  const whole = (source: string) => new RegExp(String.raw`(?<!\p{L})(?:${source})(?!\p{L})`, 'giu');
  const phrase = whole(
    `${grammar.idioms}|((?:(?:${agreeing}) )*)(${anyOf(renamings.keys())})( (?:${grammar.adjectives}))?`,
  );
  const word = whole(agreeing);
  return (text) =>
    text.replace(phrase, (found, before = '', noun?: string, after = '') => {
      const renaming = renamings.get(noun?.toLowerCase() ?? '');
      if (!renaming) return found;
      const agreed = (words: string) =>
        words.toLowerCase().replace(word, (each) => renaming.agreeing.get(each) ?? each);
      const renamed = grammar.joined(agreed(before as string), lowered(renaming.word)) + agreed(after as string);
      return isCapital(found)
        ? before
          ? capitalised(renamed)
          : capitalised(renaming.word) + agreed(after as string)
        : renamed;
    });
}

function reword(elements: MessageFormatElement[], rename: (text: string) => string): MessageFormatElement[] {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = rename(element.value);
    if ('options' in element) for (const { value } of Object.values(element.options)) reword(value, rename);
  }
  return elements;
}

/** The catalogue with a club's terms in place of the usual words. */
export function withTerms(messages: Catalogue, language: Language, terms: Terms): Catalogue {
  const renamings = renamingsOf(GRAMMARS[language], terms);
  if (renamings.size === 0) return messages;
  const rename = renamerFor(GRAMMARS[language], renamings);
  const renamed = (message: string) =>
    rename(message) === message ? message : printAST(reword(parseMessage(message), rename));
  return Object.fromEntries(Object.entries(messages).map(([key, message]) => [key, renamed(message)]));
}
