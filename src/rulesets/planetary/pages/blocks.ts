import { heading, type Block } from '../../../model/block.ts';
import { say, type Fact } from '../../../model/phrase.ts';
import type { PlanetarySight } from '../types.ts';

/** Each column is headed by the message `head.<column>`. */
export const table = (columns: readonly string[], rows: readonly (readonly Fact[])[]): Block => ({
  kind: 'table',
  head: columns.map((column) => say(`head.${column}`)),
  rows,
});

/** A table under a heading, without the columns of which the viewer knows nothing. Nothing if it has no rows. */
export function section(title: string, rows: readonly Readonly<Record<string, Fact | undefined>>[]): Block[] {
  const columns = Object.keys(rows[0] ?? {}).filter((column) => rows.some((row) => row[column] !== undefined));
  const cells = rows.map((row) => columns.map((column) => row[column] ?? say('unknown')));
  return rows.length > 0 ? [heading(say(title)), table(columns, cells)] : [];
}

/** The name of an army, fleet or character; or its id, once it is gone. */
export const nameOf = ({ state }: PlanetarySight, id: string): string =>
  (state.armies[id] ?? state.fleets[id] ?? state.characters[id])?.name ?? id;
