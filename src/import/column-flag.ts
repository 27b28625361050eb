import { fail } from '../model/diagnostic.ts';
import { Groups } from '../model/groups.ts';
import { matching } from '../model/name-match.ts';
import { suggest } from '../model/suggest.ts';
import type { Row } from './files/sheet.ts';

/** The columns, counted from 0, that have each role. */
export type Columns = Groups<string, number>;

/** The parts of `date=Day,faction=Home`. A heading may hold a comma. */
const pairsIn = (flag: string) =>
  flag.split(/,(?=[^,]*=)/).map((pair) => {
    const [role = '', ...heading] = pair.split('=');
    return { role: role.trim(), heading: heading.join('=').trim() };
  });

const columnsHeaded = (cells: readonly string[], heading: string): number[] =>
  matching([...cells.keys()], heading, (column) => cells[column] ?? '');

/** How many of the headings that `--columns` names are in a row. */
export const namedIn = (cells: readonly string[], flag: string | undefined): number =>
  flag === undefined ? 0 : pairsIn(flag).filter(({ heading }) => columnsHeaded(cells, heading).length > 0).length;

/** The columns that were found by their headings, with the roles that `--columns` gives in place of those guessed. */
export function withFlag(guessed: Columns, headings: Row, flag: string | undefined, roles: readonly string[]): Columns {
  const { at, cells } = headings;
  const given: Columns = new Groups();
  for (const { role: typed, heading } of flag === undefined ? [] : pairsIn(flag)) {
    const [role] = matching(roles, typed, String);
    if (role === undefined) fail('unknown-key', at, `--columns cannot give "${typed}".`, suggest(typed, roles));
    const column = columnsHeaded(cells, heading).find((each) => !given.of(role).includes(each));
    if (column === undefined)
      fail('unknown-name', at, `No column is headed "${heading}".`, suggest(heading, cells.filter(Boolean)));
    given.add(role, column);
  }
  const taken = new Set([...given.values()].flat());
  const kept = [...guessed].map(([role, columns]) => [role, columns.filter((each) => !taken.has(each))] as const);
  return new Groups([...kept, ...given]);
}

/** The headings of the columns that hold something, and have no role. */
export function unusedHeadings(columns: Columns, headings: Row, rows: readonly Row[]): string[] {
  const used = new Set([...columns.values()].flat());
  return headings.cells.filter((heading, at) => heading && !used.has(at) && rows.some(({ cells }) => cells[at]));
}
