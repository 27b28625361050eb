// A moment is an ISO time in UTC.

/** As a file has it: `2027-02-06T19:30:12Z`. */
export const toTheSecond = (moment: string): string => moment.replace(/\.\d+Z$/, 'Z');

/** The same second, still with its `.000`, so that it compares as text with other moments. */
export const wholeSecondOf = (moment: string): string => new Date(new Date(moment).setUTCMilliseconds(0)).toISOString();

export const hoursAfter = (moment: string, hours: number): string =>
  new Date(Date.parse(moment) + hours * 3_600_000).toISOString();
