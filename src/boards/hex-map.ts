import { fail, mapAll, noTwice } from '../model/diagnostic.ts';
import type { Place } from '../model/entities.ts';
import { LIMITS } from '../model/limits.ts';
import type { Located, Location, Node } from '../model/node.ts';
import { read, type Output, type Schema, type Shape } from '../schema/read.ts';
import { name, parsed, text, word } from '../schema/scalars.ts';
import { fields, named, names, type Named } from '../schema/structures.ts';
import {
  hexBoard,
  hexId,
  hexNumber,
  parseHex,
  rectangle,
  SHIFTS,
  type Cell,
  type HexBoard,
  type Shift,
} from './hex.ts';

const size = parsed("a board's size", 'Write columns x rows, such as 7x5.', (typed, at) => {
  const [columns = 0, rows = 0] = /^(\d+) ?[x×*] ?(\d+)$/i.exec(typed)?.slice(1).map(Number) ?? [];
  if (columns < 1 || rows < 1) return undefined;
  if (columns * rows > LIMITS.places)
    fail(
      'too-large',
      at,
      `A board of ${typed} has more than the limit of 5,000 places.`,
      'Make the board smaller: columns times rows may be 5000 at most.',
    );
  return rectangle(columns, rows);
});

const hexNames = { name: text.optional(), label: text.optional() };
type HexKeys<S extends Shape> = Output<typeof hexNames & S>;

/** The keys of a `map` that is a hex board, given what a rule set lets each hex say. */
export function hexMapKeys<S extends Shape>(hex: S) {
  const hexes: Schema<Named<HexKeys<S>>[]> = named(fields({ ...hexNames, ...hex }));
  return {
    size: size.optional(),
    holes: names(name).default([]),
    shift: word(SHIFTS).default('down'),
    hexes: hexes.default([]),
  };
}

interface HexMap<Keys> {
  readonly board: HexBoard;
  /** In board order, each with what the map says of it, or the defaults. */
  readonly places: readonly (Place & { readonly keys: Keys })[];
}

interface HexMapKeys<Keys> {
  readonly size?: readonly Cell[] | undefined;
  readonly holes: readonly Located<string>[];
  readonly shift: Shift;
  readonly hexes: readonly Named<Keys>[];
}

export function cellNamed({ value, at }: Located<string>): Cell {
  return (
    parseHex(value) ??
    fail('bad-value', at, `"${value}" does not name a hex.`, 'Write its column and row, such as C3 or 0303.')
  );
}

/** The board and places of a map that was read with `hexMapKeys(hex)`, and stands `at`. */
export function readHexMap<S extends Shape>(map: HexMapKeys<HexKeys<S>>, hex: S, at: Location): HexMap<HexKeys<S>> {
  const cells = new Map((map.size ?? map.hexes.map(({ key }) => cellNamed(key))).map((cell) => [hexId(cell), cell]));
  const onBoard = (typed: Located<string>): string => {
    const id = hexId(cellNamed(typed));
    return cells.has(id)
      ? id
      : fail(
          'unknown-name',
          typed.at,
          `"${typed.value}" is not on the board.`,
          'Check it against the size of the map and its holes.',
        );
  };
  for (const id of mapAll(map.holes, onBoard)) cells.delete(id);
  if (cells.size === 0)
    fail('illegal-setup', at, 'The map has no hexes.', 'Give it a size, such as "size: 7x5", or list its hexes.');

  const once = noTwice();
  const described = new Map(
    mapAll(map.hexes, (entry) => {
      const id = onBoard(entry.key);
      once(id, `The hex "${entry.key.value}"`, entry.key.at);
      return [id, entry];
    }),
  );

  const board = hexBoard([...cells.values()], map.shift);
  const blank: Node = { kind: 'text', text: '', at };
  const defaults: HexKeys<S> = read(blank, fields({ ...hexNames, ...hex }));
  const places = Array.from(board.hexes.values(), (cell) => {
    const entry = described.get(cell.id);
    const keys = entry?.value ?? defaults;
    const called = keys as Output<typeof hexNames>;
    const aliases = [hexNumber(cell), called.label].filter((alias) => alias !== undefined);
    return { id: cell.id, name: called.name ?? cell.id, at: entry?.key.at ?? at, aliases, keys };
  });
  return { board, places };
}
