import { isTimeZone, type Deadline, type LocalTime, type Pace } from '../model/deadline.ts';
import { fail } from '../model/diagnostic.ts';
import type { Location } from '../model/node.ts';
import type { Language } from '../model/phrase.ts';
import { date, timeIn } from './date.ts';
import { converter, read, type Schema } from './read.ts';
import { parsed, textOf } from './scalars.ts';
import { fields, textOr } from './structures.ts';

const END_OF_DAY = '23:59:59';
const CLOCK =
  /^(\d\d?)(?:[:.h](\d\d)?)?(?::(\d\d)(?:\.\d+)?)? ?(?:([ap])\.?m\.?|h)? ?(z|utc|gmt)? ?(?:([+-])(\d\d?):?(\d\d)?)?$/;
const CLOCK_HINT =
  'Write it as in 2027-02-06 19:30, and name the zone in the set-up, as in "time-zone: Europe/Madrid".';

const twoDigits = (figure: string | number): string => String(figure).padStart(2, '0');

function clockOf(typed: string, at: Location): string {
  const [, hours, minutes = 0, seconds = 0, half, utc, sign, ahead = 0, aheadMinutes = 0] = CLOCK.exec(typed) ?? [];
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  const offset = sign ? `${sign}${twoDigits(ahead)}:${twoDigits(aheadMinutes)}` : utc ? 'Z' : '';
  const clock = [hour, minutes, seconds].map(twoDigits).join(':');
  if (Number.isNaN(Date.parse(`2000-01-01T${clock}${offset}`)))
    fail('bad-value', at, `"${typed}" is not a time of day that can stand here.`, CLOCK_HINT);
  return (hour === 24 ? END_OF_DAY : clock) + offset;
}

/** A day with no time lasts until its end. */
function localTime(language: Language): Schema<LocalTime> {
  const day = date(language);
  return converter(
    (node) => {
      const time = timeIn(textOf(node, 'a date'));
      return `${read(node, day)}T${time === undefined ? END_OF_DAY : clockOf(time, node.at)}`;
    },
    { json: { type: 'string' } },
  );
}

export function deadline(language: Language): Schema<Deadline> {
  const time = localTime(language);
  const wholeOrParts = textOr(time, fields({ orders: time.optional(), games: time.optional() }));
  return converter(
    (node) => {
      const given = read(node, wholeOrParts);
      const { orders, games } = typeof given === 'string' ? { orders: given, games: given } : given;
      if (orders && games && orders > games)
        fail(
          'bad-value',
          node.at,
          'The games are due before their orders.',
          'Make the deadline for games the later one.',
        );
      return { orders, games };
    },
    { json: { type: ['string', 'object'] } },
  );
}

const PACE = /^([1-9]\d?)? ?(?:(days?|d[ií][ae]s?)|(weeks?|set?man[ae]s?)|(fortnights?)|months?|mes(?:[eo]s)?)$/i;

export const pace = parsed<Pace>('the length of a round', 'Write it as in 10 days, 2 weeks or 1 month.', (typed) => {
  const [whole, count = 1, days, weeks, fortnights] = PACE.exec(typed) ?? [];
  if (whole === undefined) return undefined;
  const daysEach = days ? 1 : weeks ? 7 : fortnights ? 14 : 0;
  return { days: daysEach * Number(count), months: daysEach === 0 ? Number(count) : 0 };
});

const ZONE_HINT = 'Name it by its region and city, as in Europe/London or America/New_York.';

export const timeZone = parsed('a time zone', ZONE_HINT, (typed) => {
  const zone = typed.replaceAll(' ', '_');
  return isTimeZone(zone) ? zone : undefined;
});
