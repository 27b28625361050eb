import { factionRef } from '../../model/phrase.ts';
import { unitFigure, type ShownUnit } from '../../model/unit.ts';
import type { Campaign } from '../parts/campaign.ts';
import { rowsOf, type CsvCell } from './csv.ts';

/** Every unit, living or not, under headings that an import knows. */
export function rosterRows({ voice, history }: Campaign, units: readonly ShownUnit[]): CsvCell[][] {
  return rowsOf(units, [
    { heading: 'Faction', cell: ({ faction }) => voice.text(factionRef(faction)) },
    { heading: 'Name', cell: ({ name }) => name },
    { heading: 'Type', cell: ({ type }) => type ?? undefined },
    { heading: 'Status', cell: ({ status }) => status },
    ...history.register.tracks.map(({ id }) => ({ heading: id, cell: (unit: ShownUnit) => unitFigure(unit, id) })),
    { heading: 'Marks', cell: ({ marks }) => marks.join('; ') },
  ]);
}
