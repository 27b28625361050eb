import { lazily, onceByKey } from '../model/once.ts';
import { capitalised, isRef, say, type Catalogue, type Fact, type Facts, type Ref } from '../model/phrase.ts';
import { trusted, type Html } from './html.ts';
import { fillerFor, parseMessage } from './message.ts';
import { markupOf, textOf, type Name, type Wording } from './wording.ts';

/** Puts facts into one language. It also runs in the browser. */
export interface Voice {
  /** Its language's code, such as `en` or `pt-BR`. */
  readonly language: string;
  readonly has: (key: string) => boolean;
  /** A message as plain text. */
  readonly say: (key: string, facts?: Facts) => string;
  readonly text: (fact: Fact) => string;
  /** With factions, sides, places and units as links. */
  readonly html: (fact: Fact) => Html;
  readonly wording: (fact: Fact) => Wording;
  /** `2027-02-06` in words. */
  readonly date: (iso: string) => string;
  readonly number: (figure: number) => string;
  /** With its plus or minus sign. */
  readonly signed: (figure: number) => string;
}

/** `phase.night-raids` reads "Night raids". */
const wordsFrom = (key: string): string => capitalised(key.slice(key.lastIndexOf('.') + 1).replaceAll('-', ' '));

/** Catalan writes "d’Osona" and "d’Horta", but "de Iona". */
const ELIDES = /^h?(?:[aeoàèéíòóú]|[iu](?![aeiou]))/iu;
const LAST_DE = /(?<=(?:^|\s)d)e $/i;

/** `messages` is a whole catalogue, as `messagesFor` gives it. A key that it lacks is shown as its last word. */
export function voiceOf(
  language: string,
  messages: Catalogue,
  named: (ref: Ref) => Name | undefined,
  unitAddress?: (id: string) => string,
): Voice {
  const locale = language === 'en' ? 'en-GB' : language;
  const isCatalan = /^ca\b/.test(language);
  const lists = lazily(() => new Intl.ListFormat(locale));
  const joints = onceByKey<string>();
  const numbers = lazily(() => new Intl.NumberFormat(locale));
  const dates = lazily(() => new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: 'UTC' }));
  const parsed = onceByKey<ReturnType<typeof parseMessage>>();
  const has = (key: string) => Object.hasOwn(messages, key);

  const date = (iso: string) => dates().format(new Date(iso));

  const digits = (figure: number) =>
    Number.isInteger(figure) && figure >= 0 && figure < 1000 ? String(figure) : numbers().format(figure);
  const number = (figure: number) => (figure < 0 ? '−' : '') + digits(Math.abs(figure));
  const fill = fillerFor(locale, digits);

  const names = onceByKey<Name>();

  function nameFor(ref: Ref): Name {
    const present = names(`${ref.ref} ${ref.id}`, () => named(ref) ?? { name: ref.id });
    return ref.name === undefined ? present : { ...present, name: ref.name };
  }

  function message(key: string, facts: Facts = {}): Fact[] {
    const source = has(key) ? messages[key] : undefined;
    return source === undefined
      ? [wordsFrom(key)]
      : fill(
          parsed(key, () => parseMessage(source)),
          facts,
        );
  }

  /** The words before a list's last item. Spanish picks "y" or "e" by how that item starts. */
  function lastJoint(last: Fact): string {
    const start = language.startsWith('es') ? text(last).slice(0, 3) : '';
    return joints(start, () => lists().formatToParts([' ', start || ' '])[1]?.value ?? '');
  }

  const list = (items: readonly Fact[]): Fact[] =>
    items.flatMap((item, index) => (index === 0 ? [item] : [index < items.length - 1 ? ', ' : lastJoint(item), item]));

  function append(pieces: (string | Name)[], piece: string | Name): void {
    const last = pieces.at(-1);
    if (typeof last !== 'string') return void pieces.push(piece);
    const before = isCatalan && ELIDES.test(textOf([piece])) ? last.replace(LAST_DE, '’') : last;
    pieces[pieces.length - 1] = typeof piece === 'string' ? before + piece : before;
    if (typeof piece !== 'string') pieces.push(piece);
  }

  function wording(fact: Fact, pieces: (string | Name)[] = []): Wording {
    if (fact === null || fact === '') return pieces;
    if (typeof fact === 'boolean') return wording(say(fact ? 'answer.yes' : 'answer.no'), pieces);
    if (typeof fact !== 'object') append(pieces, typeof fact === 'number' ? number(fact) : fact);
    else if (isRef(fact)) append(pieces, nameFor(fact));
    else if ('unit' in fact)
      append(
        pieces,
        names(`unit ${fact.unit} ${fact.name}`, () => ({ name: fact.name, href: unitAddress?.(fact.unit) })),
      );
    else if ('day' in fact) append(pieces, date(fact.day));
    else for (const each of 'say' in fact ? message(fact.say, fact.facts) : list(fact)) wording(each, pieces);
    return pieces;
  }

  const text = (fact: Fact): string => (typeof fact === 'string' ? fact : textOf(wording(fact)));
  const labels = onceByKey<string>();

  return {
    language,
    has,
    say: (key, facts) => (facts ? text(say(key, facts)) : labels(key, () => text(say(key)))),
    text,
    html: (fact) => trusted(markupOf(wording(fact))),
    wording: (fact) => wording(fact),
    date,
    number,
    signed: (figure) => (figure > 0 ? '+' : '') + number(figure),
  };
}

/** The messages `<topic>.<key>`, by key, for a component. */
export function labelsOf<Key extends string>(voice: Voice, topic: string, keys: readonly Key[]): Record<Key, string> {
  return Object.fromEntries(keys.map((key) => [key, voice.say(`${topic}.${key}`)])) as Record<Key, string>;
}
