import { fail } from '../model/diagnostic.ts';
import { toId } from '../model/id.ts';
import type { Location } from '../model/node.ts';
import type { Language } from '../model/phrase.ts';
import { converter, type Schema } from './read.ts';
import { parsed, textOf } from './scalars.ts';

// As ids. They are written out because `Intl` differs from one machine to the next.
const MONTHS: Record<Language, string> = {
  en: 'january february march april may june july august september october november december',
  ca: 'gener febrer marc abril maig juny juliol agost setembre octubre novembre desembre',
  es: 'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre',
};
const WEEKDAYS: Record<Language, string> = {
  en: 'sunday monday tuesday wednesday thursday friday saturday',
  ca: 'diumenge dilluns dimarts dimecres dijous divendres dissabte',
  es: 'domingo lunes martes miercoles jueves viernes sabado',
};

const LONGEST = 80;
const CLOCK = String.raw`\d\d?(?::\d\d){1,2}(?:\.\d+)?(?: ?(?:[ap]\.?m\.?|h))?|\d\d?(?:\.\d\d)? ?[ap]\.?m\.?|\d\d?h(?:\d\d)?`;
const ZONE = String.raw` ?(?:z|utc|gmt|[a-z]{1,3}t)? ?(?:[+-]\d\d?(?::?\d\d)?)?`;
const TIME = new RegExp(String.raw`(?<=\d)(?:t|,? (?:at |a l[ae]s? )?)(?:${CLOCK})${ZONE}$`);
const FILLERS = /(?<=\d)(?:st|nd|rd|th|º)|\b(?:of|the|del?) |\bd['’]/g;
const HINT = 'Write year, month and day, as in 2027-02-06, or name the month, as in 6 Feb 2027.';

/** Where a word, or its first three letters or more, stands in a list of English or the campaign's language. */
function positionOf(word: string, lists: Record<Language, string>, language: Language): number | undefined {
  const id = toId(word);
  const positions = [lists[language], lists.en].map((list) => list.split(' ').findIndex((name) => name.startsWith(id)));
  return id.length < 3 ? undefined : positions.find((position) => position >= 0);
}

function dayOf(year: string, month: number | string, day: string): string | undefined {
  const moment = new Date(Date.UTC(Number(year), Number(month) - 1, Number(day)));
  const exists = moment.getUTCMonth() === Number(month) - 1 && moment.getUTCFullYear() === Number(year);
  return exists ? moment.toISOString().slice(0, 10) : undefined;
}

/** Every day that three words could mean, with `undefined` for one that the calendar lacks. */
function readingsOf(words: readonly string[], language: Language): (string | undefined)[] {
  const [first = '', second = '', third = ''] = words;
  const shape = words
    .map((word) => (/^\d{4}$/.test(word) ? 'y' : /^\d\d?$/.test(word) ? 'n' : /\d/.test(word) ? '?' : 'm'))
    .join('');
  const named = (year: string, word: string, day: string) => {
    const month = positionOf(word, MONTHS, language);
    return month === undefined ? [] : [dayOf(year, month + 1, day)];
  };
  if (shape === 'ynn') return [dayOf(first, second, third)];
  if (shape === 'nny') return [dayOf(third, second, first), dayOf(third, first, second)];
  if (shape === 'ymn') return named(first, second, third);
  if (shape === 'nmy') return named(third, second, first);
  return shape === 'mny' ? named(third, first, second) : [];
}

/** Most dates are only digits and hyphens, which spares compiling the patterns for the rest. */
function wordsOf(typed: string): string[] {
  if (/^\d+(-\d+)*$/.test(typed)) return typed.split('-');
  const plain = typed.trim().toLowerCase().replace(TIME, '').replace(FILLERS, ' ');
  return plain.split(/[\s,./\p{Pd}]+/u).filter(Boolean);
}

function readDate(typed: string, at: Location, language: Language): string {
  const words = typed.length > LONGEST ? [] : wordsOf(typed);
  const weekday = words.length === 4 ? positionOf(words[0] ?? '', WEEKDAYS, language) : undefined;
  const readings = readingsOf(weekday === undefined ? words : words.slice(1), language);
  const [day, other] = new Set(readings.filter((reading) => reading !== undefined));

  if (readings.length === 0)
    fail('bad-value', at, `"${typed}" is not a date with a day, a month and a four-digit year.`, HINT);
  if (day === undefined)
    fail('bad-value', at, `"${typed}" is not a day of the calendar.`, `Check the day and the month. ${HINT}`);
  if (other !== undefined)
    fail(
      'bad-value',
      at,
      `"${typed}" could be either of two days.`,
      `Write ${day} if the day comes first, or ${other} if the month does.`,
    );
  if (weekday !== undefined && weekday !== new Date(day).getUTCDay())
    fail(
      'bad-value',
      at,
      `"${typed}" does not fall on that day of the week.`,
      'Correct the date, or leave the weekday out.',
    );
  return day;
}

/** The time of day that follows a date, in lower case. */
export const timeIn = (typed: string): string | undefined =>
  TIME.exec(typed.slice(0, LONGEST).trim().toLowerCase())?.[0].replace(/^\D+/, '');

/** The day typed, as `2027-02-06`, whatever time or time zone follows it. */
export function date(language: Language): Schema<string> {
  return converter((node) => readDate(textOf(node, 'a date'), node.at, language), { json: { type: 'string' } });
}

const SPAN = /^(\d{1,3}) ?(?:(h|hours?|hor[ae]s?)|(d|days?|d[ií][ae]s?)|(weeks?|set?man[ae]s?))?$/i;

function hoursIn(typed: string): number | undefined {
  const [, count, , days, weeks] = SPAN.exec(typed) ?? [];
  return count === undefined ? undefined : Number(count) * (weeks ? 7 * 24 : days ? 24 : 1);
}

/** A length of time, such as `2 days`, in hours. A number alone is hours. */
export const hours = parsed('a length of time', 'Write it as in 48 hours, 3 days or 1 week.', hoursIn, {
  type: ['string', 'number'],
});

const MOMENT = /^(\d{4})-(\d\d)-(\d\d)(?:[t ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(z|[+-]\d\d:\d\d)?)?$/i;

/** A moment as a form writes it, in UTC unless it gives an offset. It comes out in one spelling, which sorts by time. */
export const moment = parsed('a day and a time', 'Write it as in 2027-02-06T19:30:00Z.', (typed) => {
  const [, year = '', month = '', day = '', clock = '00:00', zone = 'Z'] = MOMENT.exec(typed) ?? [];
  const time = new Date(`${String(dayOf(year, month, day))}T${clock}${zone.toUpperCase()}`);
  return Number.isNaN(time.getTime()) ? undefined : time.toISOString();
});
