import { onceEach } from '../model/once.ts';
import type { Point, Region, RegionShape } from '../model/scene.ts';

export const SHIFTS = ['down', 'up', 'right', 'left'] as const;
export type Shift = (typeof SHIFTS)[number];

export const HEX_RADIUS = 30;
export const HEX_WIDTH = HEX_RADIUS * Math.sqrt(3);

/** Columns and rows count from 1. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

export interface Hex extends Cell {
  /** `C3`. */
  readonly id: string;
  /** Its position in board order. */
  readonly index: number;
  /** In board order. */
  readonly neighbours: readonly string[];
}

/** Plain data, so that a form's context can hold it. `hexes` is in board order. */
export interface HexBoard {
  readonly shift: Shift;
  readonly hexes: ReadonlyMap<string, Hex>;
}

export function hexId({ column, row }: Cell): string {
  let letters = '';
  for (let left = column; left > 0; left = Math.floor((left - 1) / 26))
    letters = String.fromCharCode(65 + ((left - 1) % 26)) + letters;
  return `${letters}${row}`;
}

/** The four-digit name, `0303`, of a hex that has one. */
export function hexNumber({ column, row }: Cell): string | undefined {
  return column < 100 && row < 100 ? String(column * 100 + row).padStart(4, '0') : undefined;
}

function columnOf(letters: string): number {
  let column = 0;
  for (const letter of letters.toUpperCase()) column = column * 26 + letter.charCodeAt(0) - 64;
  return column;
}

/** The cell that `C3` or `0303` names. */
export function parseHex(text: string): Cell | undefined {
  const { 1: letters, 2: digits, 3: first, 4: second } = /^(?:([a-z]{1,3})(\d{1,4})|(\d\d)(\d\d))$/i.exec(text) ?? [];
  const column = letters ? columnOf(letters) : Number(first);
  const row = Number(digits ?? second);
  return column > 0 && row > 0 ? { column, row } : undefined;
}

const isPointy = (shift: Shift): boolean => shift === 'right' || shift === 'left';

/** How far a column or row is moved along itself, in hexes. */
const offset = (shift: Shift, line: number): number =>
  line % 2 === 1 ? 0 : shift === 'down' || shift === 'right' ? 0.5 : -0.5;

function cellsAround(shift: Shift, { column, row }: Cell): Cell[] {
  const pointy = isPointy(shift);
  const cell = (line: number, along: number): Cell =>
    pointy ? { column: along, row: line } : { column: line, row: along };
  const line = pointy ? row : column;
  const along = pointy ? column : row;
  const before = Math.floor(along + offset(shift, line) - offset(shift, line + 1));
  return [
    cell(line - 1, before),
    cell(line - 1, before + 1),
    cell(line, along - 1),
    cell(line, along + 1),
    cell(line + 1, before),
    cell(line + 1, before + 1),
  ];
}

const inBoardOrder = (a: Cell, b: Cell): number => a.column - b.column || a.row - b.row;

export function hexBoard(cells: readonly Cell[], shift: Shift): HexBoard {
  const ids = new Set(cells.map(hexId));
  const hexes = cells.toSorted(inBoardOrder).map((cell, index): Hex => {
    const neighbours = cellsAround(shift, cell)
      .sort(inBoardOrder)
      .map(hexId)
      .filter((id) => ids.has(id));
    return { column: cell.column, row: cell.row, id: hexId(cell), index, neighbours };
  });
  return { shift, hexes: new Map(hexes.map((hex) => [hex.id, hex])) };
}

export function rectangle(columns: number, rows: number): Cell[] {
  return Array.from({ length: columns * rows }, (_, index) => ({
    column: Math.floor(index / rows) + 1,
    row: (index % rows) + 1,
  }));
}

export const neighboursOf = (board: HexBoard, id: string): readonly string[] => board.hexes.get(id)?.neighbours ?? [];

export const touches = (board: HexBoard, a: string, b: string): boolean => neighboursOf(board, a).includes(b);

/** A comparison of hex ids, for sorting. */
export function boardOrder(board: HexBoard): (a: string, b: string) => number {
  return (a, b) => (board.hexes.get(a)?.index ?? 0) - (board.hexes.get(b)?.index ?? 0);
}

export const edgeId = (board: HexBoard, a: string, b: string): string =>
  boardOrder(board)(a, b) < 0 ? `${a}-${b}` : `${b}-${a}`;

function centreOf(shift: Shift, { column, row }: Cell): Point {
  return isPointy(shift)
    ? { x: (column + offset(shift, row)) * HEX_WIDTH, y: row * HEX_RADIUS * 1.5 }
    : { x: column * HEX_RADIUS * 1.5, y: (row + offset(shift, column)) * HEX_WIDTH };
}

export function hexShape({ shift }: HexBoard, cell: Cell): RegionShape {
  return { kind: 'hex', centre: centreOf(shift, cell), pointy: isPointy(shift) };
}

/** One object for every round, which makes a hex quick to compare with its last drawing. */
const shapesOf = onceEach((board: HexBoard) => Array.from(board.hexes.values(), (hex) => hexShape(board, hex)));

/** What every rule set draws of a hex of its board. */
export function hexRegion(board: HexBoard, hex: Hex, code = hex.id): Region {
  return { id: hex.id, place: hex.id, shape: shapesOf(board)[hex.index] ?? hexShape(board, hex), code };
}

/** Gives every hex's region, once for each state: a round is drawn with its events and without, on the same regions. */
export function hexRegionsBy<Setting extends { readonly board: HexBoard }, State extends object>(
  regionOf: (setting: Setting, state: State, hex: Hex) => Region,
) {
  return onceEach((setting: Setting) =>
    onceEach((state: State) => Array.from(setting.board.hexes.values(), (hex) => regionOf(setting, state, hex))),
  );
}

/** The two ends of the edge that neighbours share. */
export function edgeEnds({ shift }: HexBoard, a: Cell, b: Cell): [Point, Point] {
  const [from, to] = [centreOf(shift, a), centreOf(shift, b)];
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const scale = HEX_RADIUS / 2 / HEX_WIDTH;
  const across = { x: (from.y - to.y) * scale, y: (to.x - from.x) * scale };
  return [
    { x: middle.x - across.x, y: middle.y - across.y },
    { x: middle.x + across.x, y: middle.y + across.y },
  ];
}
