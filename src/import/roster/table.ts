import { mapAll } from '../../model/diagnostic.ts';
import { Groups } from '../../model/groups.ts';
import { toId } from '../../model/id.ts';
import { lookUp } from '../../model/name-match.ts';
import { say } from '../../model/phrase.ts';
import { askPick, type Steps } from '../../model/prompt.ts';
import { chooseTable } from '../choose-table.ts';
import { namedIn, unusedHeadings, withFlag, type Columns } from '../column-flag.ts';
import { numberIn, type Row, type Sheet } from '../files/sheet.ts';
import { settle, type Request } from '../request.ts';
import type { ImportTarget } from '../target.ts';

/** A unit as a file has it. */
export interface RosterUnit {
  readonly name: string;
  readonly type: string | undefined;
  /** By track. */
  readonly figures: ReadonlyMap<string, number>;
  readonly marks: readonly string[];
}

/** Each role's headings as ids, the likeliest first. Beside "Name", "Unit" gives the type. */
const HEADINGS = {
  name: 'name unit-name fighter-name nom nombre unit fighter warrior model player squad unitat unidad',
  type: 'type unit-type role position class tipus tipo unit model',
  cost: 'cost points pts value credits price coste punts puntos',
  marks: 'marks marques marcas',
  faction: 'faction gang warband team faccio faccion',
  status: 'status estat estado',
};

const OUT_OF_SERVICE = ['dead', 'retired'];

function columnsByHeadings(cells: readonly string[], tracks: readonly string[]): Columns {
  const headings = cells.map(toId);
  const columns: Columns = new Groups();
  // A track's own name comes first, so that "Points" is the cost only where it is no track.
  for (const [role, words] of [...tracks.map((id) => [id, id] as const), ...Object.entries(HEADINGS)]) {
    const taken = [...columns.values()].flat();
    const column = words
      .split(' ')
      .map((id) => headings.indexOf(id))
      .find((at) => at >= 0 && !taken.includes(at));
    const isWanted = !columns.has(role) && (role !== 'cost' || tracks.includes(role));
    if (column !== undefined && isWanted) columns.add(role, column);
  }
  return columns;
}

function unitIn({ at, cells }: Row, columns: Columns, tracks: readonly string[]): RosterUnit {
  const cell = (role: string) => cells[columns.of(role)[0] ?? -1] || undefined;
  const figures = tracks.flatMap((id) => {
    const typed = cell(id);
    return typed && !/^\p{Pd}$/u.test(typed) ? [[id, numberIn(typed, at)] as const] : [];
  });
  const name = cell('name') ?? cell('type') ?? '';
  return { name, type: cell('type'), figures: new Map(figures), marks: cell('marks')?.split(/ ?; ?/) ?? [] };
}

/** A table with a row to a unit. Of one that lists several factions, it gives this faction's. */
export function* unitsInTable(
  file: string,
  sheets: readonly Sheet[],
  faction: string,
  target: ImportTarget,
  request: Request,
): Steps<{ units: RosterUnit[]; unused: string[] }> {
  const tracks = target.unitTracks;
  function fit(cells: readonly string[]): number {
    const found = columnsByHeadings(cells, tracks);
    return (found.has('name') ? found.size : 0) + namedIn(cells, request.columns) * cells.length;
  }
  const { headings, rows } = yield* chooseTable(file, sheets, fit, request);
  const roles = [...Object.keys(HEADINGS), ...tracks];
  const columns = withFlag(columnsByHeadings(headings.cells, tracks), headings, request.columns, roles);
  if (columns.of('name').length === 0) {
    const among = headings.cells.flatMap((label, column) => (label ? [{ value: String(column), label }] : []));
    const message = 'The headings do not make clear which column holds the names of the units.';
    const doubt = {
      at: headings.at,
      message,
      hint: 'Name it, as in --columns name=Fighter,cost=Price. It also takes type and tracks.',
    };
    columns.set('name', [
      Number(yield* settle(request, doubt, askPick(say('import.column', { role: 'name' }), among))),
    ]);
  }

  function isWanted({ cells }: Row): boolean {
    const cell = (role: string) => cells[columns.of(role)[0] ?? -1] ?? '';
    const isOwn = (lookUp(target.names.faction, cell('faction')) ?? faction) === faction;
    const isSum = cells.some((each) => /^(sub)?totals?:?$/i.test(each)) || !(cell('name') || cell('type'));
    return isOwn && !isSum && !OUT_OF_SERVICE.includes(toId(cell('status')));
  }
  const units = mapAll(rows.filter(isWanted), (row) => unitIn(row, columns, tracks));
  return { units, unused: unusedHeadings(columns, headings, rows) };
}
