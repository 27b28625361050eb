import { lazily, onceByKey } from '../model/once.ts';
import { isRef, type Catalogue, type Fact, type Facts, type Language, type Ref } from '../model/phrase.ts';
import { escapeHtml, trusted, type Html } from './html.ts';
import { fillerFor, parseMessage, type Pen } from './message.ts';

/** What a faction, side or place is called, and where its page is. */
export interface NameTag {
  readonly name: string;
  readonly href?: string | undefined;
  /** `#rrggbb`, with which its link is underlined. */
  readonly colour?: string | undefined;
}

/** Puts facts into one language. It also runs in the browser. */
export interface Voice {
  readonly language: Language;
  readonly has: (key: string) => boolean;
  /** A message as plain text. */
  readonly say: (key: string, facts?: Facts) => string;
  readonly text: (fact: Fact) => string;
  /** With factions, sides and places as links. */
  readonly html: (fact: Fact) => Html;
  /** `2027-02-06` in words. */
  readonly date: (iso: string) => string;
  readonly number: (figure: number) => string;
  /** With its plus or minus sign. */
  readonly signed: (figure: number) => string;
}

interface Style extends Pen {
  readonly ref: (ref: Ref) => string;
}

const LOCALES: Readonly<Record<Language, string>> = { en: 'en-GB', ca: 'ca', es: 'es' };

/** `phase.night-raids` reads "Night raids". */
const wordsFrom = (key: string): string =>
  key
    .slice(key.lastIndexOf('.') + 1)
    .replaceAll('-', ' ')
    .replace(/^./u, (first) => first.toUpperCase());

function linkTo({ name, href, colour }: NameTag): string {
  const livery = colour === undefined ? '' : ` class="liveried" style="--livery:${escapeHtml(colour)}"`;
  return href ? `<a${livery} href="${escapeHtml(href)}">${escapeHtml(name)}</a>` : escapeHtml(name);
}

function onceEachRef(spell: (ref: Ref) => string): (ref: Ref) => string {
  const once = onceByKey<string>();
  return (ref) => once(`${ref.ref} ${ref.id}`, () => spell(ref));
}

/** `messages` is a whole catalogue, as `messagesFor` gives it. A key that it lacks is shown as its last word. */
export function voiceOf(language: Language, messages: Catalogue, named: (ref: Ref) => NameTag | undefined): Voice {
  const locale = LOCALES[language];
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

  function message(key: string, facts: Facts, style: Style): string {
    const source = has(key) ? messages[key] : undefined;
    if (source === undefined) return style.words(wordsFrom(key));
    const elements = parsed(key, () => parseMessage(source));
    return fill(elements, facts, style);
  }

  /** The words before a list's last item. Spanish picks "y" or "e" by how that item starts. */
  function lastJoint(last: Fact): string {
    const start = language === 'es' ? spell(last, plain).slice(0, 3) : '';
    return joints(start, () => lists().formatToParts([' ', start || ' '])[1]?.value ?? '');
  }

  function list(items: readonly Fact[], style: Style): string {
    const spelt = items.map((item) => spell(item, style));
    if (spelt.length < 2) return spelt.join('');
    const last = spelt.pop() ?? '';
    return spelt.join(', ') + lastJoint(items.at(-1) ?? null) + last;
  }

  function spell(fact: Fact, style: Style): string {
    if (fact === null) return '';
    if (typeof fact === 'string') return style.words(fact);
    if (typeof fact === 'number') return number(fact);
    if (typeof fact === 'boolean') return message(fact ? 'answer.yes' : 'answer.no', {}, style);
    if (isRef(fact)) return style.ref(fact);
    if ('day' in fact) return date(fact.day);
    return 'say' in fact ? message(fact.say, fact.facts ?? {}, style) : list(fact, style);
  }

  const plain: Style = {
    words: (text) => text,
    fact: (fact) => spell(fact, plain),
    ref: onceEachRef((ref) => named(ref)?.name ?? ref.id),
  };
  const linked: Style = {
    words: escapeHtml,
    fact: (fact) => spell(fact, linked),
    ref: onceEachRef((ref) => linkTo(named(ref) ?? { name: ref.id })),
  };

  return {
    language,
    has,
    say: (key, facts = {}) => message(key, facts, plain),
    text: (fact) => spell(fact, plain),
    html: (fact) => trusted(spell(fact, linked)),
    date,
    number,
    signed: (figure) => (figure > 0 ? '+' : '') + number(figure),
  };
}
