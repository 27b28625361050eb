/** As `2027-02-06T19:30:00`, on the campaign's own clocks unless it ends in an offset. */
export type LocalTime = string;

/** When a round's orders and games are due. One that is for the whole round has the same time for both. */
export interface Deadline {
  readonly orders: LocalTime | undefined;
  readonly games: LocalTime | undefined;
}

/** How long each round lasts. */
export interface Pace {
  readonly months: number;
  readonly days: number;
}

export function isTimeZone(timeZone: string): boolean {
  try {
    // Only some versions of Node take an offset, which would also know nothing of summer time.
    return /^[a-z]/i.test(new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone);
  } catch {
    return false;
  }
}
