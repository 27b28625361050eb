import { parseAbsolute, parseDateTime, toZoned, type ZonedDateTime } from '@internationalized/date';
import type { Deadline, LocalTime, Pace } from '../model/deadline.ts';
import type { About } from '../model/entities.ts';

/** All that deadlines are worked out from. A history is one. */
interface Calendar {
  readonly about: Pick<About, 'timeZone' | 'pace'>;
  /** Those that are written, by round, in order. */
  readonly deadlines: ReadonlyMap<number, Deadline>;
}

export interface Due {
  readonly of: 'round' | 'orders' | 'games';
  readonly at: ZonedDateTime;
}

const zoned = (time: LocalTime, zone: string): ZonedDateTime =>
  /T.*[Z+-]/.test(time) ? parseAbsolute(time, zone) : toZoned(parseDateTime(time), zone);

function duesIn({ orders, games }: Deadline, zone: string): Due[] {
  const due = (of: Due['of'], time: LocalTime | undefined) => (time ? [{ of, at: zoned(time, zone) }] : []);
  return orders === games ? due('round', games) : [...due('orders', orders), ...due('games', games)];
}

/** At the same time of day, though summer time begins or ends. */
export const postponed = (dues: readonly Due[], { months, days }: Pace, rounds: number): Due[] =>
  dues.map(({ of, at }) => ({ of, at: at.add({ months: months * rounds, days: days * rounds }) }));

/** What is due in a round, earliest first: as written, or else at the campaign's pace from the last that was. */
export function duesOf({ about: { timeZone, pace }, deadlines }: Calendar, round: number): Due[] {
  const [writtenIn, deadline] = [...deadlines].findLast(([number]) => number <= round) ?? [0];
  const dues = deadline ? duesIn(deadline, timeZone) : [];
  return writtenIn === round ? dues : pace ? postponed(dues, pace, round - writtenIn) : [];
}
