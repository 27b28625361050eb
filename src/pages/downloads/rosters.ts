import type { Declared } from '../../kit/tracks/declare.ts';
import type { ShownUnit } from '../../kit/units/units.ts';
import { factionRef } from '../../model/phrase.ts';
import type { Campaign } from '../parts/campaign.ts';
import { rowsOf, type Cell } from './csv.ts';

/** Every unit, living or not, under headings that an import knows. */
export function rosterRows({ voice, history }: Campaign, units: readonly ShownUnit[]): Cell[][] {
  const { unitTracks = [] } = (history.setting ?? {}) as Partial<Declared>;
  return rowsOf(units, [
    { heading: 'Faction', cell: ({ faction }) => voice.text(factionRef(faction)) },
    { heading: 'Name', cell: ({ name }) => name },
    { heading: 'Type', cell: ({ type }) => type ?? undefined },
    { heading: 'Status', cell: ({ status }) => status },
    ...unitTracks.map(({ id }) => ({ heading: id, cell: (unit: ShownUnit) => Number(unit[id]) })),
    { heading: 'Marks', cell: ({ marks }) => marks.join('; ') },
  ]);
}
