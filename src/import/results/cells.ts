import { fail } from '../../model/diagnostic.ts';
import { toId } from '../../model/id.ts';
import { LIMITS } from '../../model/limits.ts';
import { nodeOf, type Location } from '../../model/node.ts';
import { say, type Language } from '../../model/phrase.ts';
import { askPick, type Steps } from '../../model/prompt.ts';
import { date } from '../../schema/date.ts';
import { read } from '../../schema/read.ts';
import { whole } from '../../schema/scalars.ts';
import { numberIn, type Row } from '../files/sheet.ts';
import { settle, type Request } from '../request.ts';

const SCORES = /^(\d+(?:[.,]\d+)?) ?(?:[\p{Pd}−:x]|vs?\.?|to) ?(\d+(?:[.,]\d+)?)$/iu;

/** The two halves of a score such as `2-1`. */
export const scoresIn = (cell: string): string[] | undefined => SCORES.exec(cell.normalize('NFKC'))?.slice(1);

/** What a word in place of a score or a winner says. `first` and `second` win, and `unplayed` has no outcome yet. */
const ENDINGS = {
  draw: 'draw drawn tie tied d x empat empate',
  void: 'void cancelled canceled abandoned nul nulo anulado anul-lat',
  postponed: 'postponed p-p ppd ajornat ajornada aplazado aplazada',
  played: 'played',
  lost: 'none',
  first: 'home h home-win win won w',
  second: 'away a away-win loss lost l',
  unplayed: 'v vs tbc tbd',
};

export type Ending = keyof typeof ENDINGS;

export function endingIn(cell: string): Ending | undefined {
  const id = toId(cell);
  if (id === '') return 'unplayed';
  return (Object.keys(ENDINGS) as Ending[]).find((ending) => ENDINGS[ending].split(' ').includes(id));
}

export const isYes = (cell: string): boolean => !['', 'no', 'n', 'false', 'falso', 'fals', '0'].includes(toId(cell));

export function roundIn(cell: string, at: Location): number {
  const bare = cell.replace(/^(r|rd|round|week|matchday|cycle|turn|ronda|jornada)\.? ?(?=\d)/i, '');
  if (!/^\p{N}/u.test(bare)) fail('bad-value', at, `"${cell}" is not a round.`, 'Write its number, such as 3.');
  return read(nodeOf(numberIn(bare, at), at), whole({ min: 1, max: LIMITS.rounds }));
}

type DateOrder = NonNullable<Request['dates']>;

const IN_FIGURES = /^(\d\d?)[./-](\d\d?)[./-](\d{4}|\d\d)(?![\d./-])/;

/** Whether a column's dates in figures give the day or the month first. One that can be read only one way tells for all. */
export function* dateOrderOf(rows: readonly Row[], column: number | undefined, request: Request): Steps<DateOrder> {
  const dates = rows.flatMap(({ at, cells }) => {
    const [typed, first, second, year = ''] = IN_FIGURES.exec(cells[column ?? -1] ?? '') ?? [];
    return typed ? [{ at, typed, first: Number(first), second: Number(second), hasCentury: year.length === 4 }] : [];
  });
  const telling = dates.find(({ first, second, hasCentury }) => hasCentury && Math.max(first, second) > 12);
  const unclear = dates.find(({ first, second, hasCentury }) => first !== second || !hasCentury);
  if (request.dates) return request.dates;
  if (telling || !unclear) return telling && telling.second > 12 ? 'month-first' : 'day-first';
  const { at, typed } = unclear;
  const hint = 'Add --dates day-first or --dates month-first, or write the dates as in 2027-02-06.';
  const among = ['day-first', 'month-first'].map((value) => ({ value, label: say(`import.${value}`) }));
  const doubt = { at, message: `"${typed}" could be more than one day.`, hint };
  return (yield* settle(request, doubt, askPick(say('import.dates', { typed }), among))) as DateOrder;
}

/** How a spreadsheet counts the days of our time, which shows where a cell has lost its format. */
const DAY_NUMBER = /^[45]\d{4}(\.\d+)?$/;

/** Gives a reader of dates, which come out as `2027-02-06`. */
export function dateReader(language: Language, order: DateOrder): (cell: string, at: Location) => string {
  const schema = date(language);
  return (cell, at) => {
    if (DAY_NUMBER.test(cell))
      return new Date(Date.UTC(1899, 11, 30 + Math.floor(Number(cell)))).toISOString().slice(0, 10);
    const [typed, first, second, year = ''] = IN_FIGURES.exec(cell) ?? [];
    const parts = [year.padStart(4, '20'), ...(order === 'day-first' ? [second, first] : [first, second])];
    return read(nodeOf(typed ? parts.join('-') : cell, at), schema);
  };
}
