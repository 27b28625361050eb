import { hexId, rectangle, type Cell } from '../../../boards/hex.ts';
import { paragraph, type Block } from '../../../model/block.ts';
import { factionRef, say } from '../../../model/phrase.ts';
import { askAmount, askPick, askYesNo, type Steps } from '../../../model/prompt.ts';
import { pickAtRandom, shuffled, type Random } from '../../../model/random.ts';
import type { Region, RegionShape } from '../../../model/scene.ts';
import { sayInstallation } from '../events.ts';
import { isAmong, PIECES, type Installation, type Piece, type Terrain } from '../nouns.ts';
import type { HouseRules } from '../types.ts';
import { GROUND } from './draw.ts';

const SCENERY: Readonly<Record<Exclude<Terrain, 'rough'>, readonly Piece[]>> = {
  urban: ['ruins', 'ruins', 'barricades', 'tank-traps', 'building', 'building'],
  ruins: ['ruins', 'ruins', 'barricades', 'barbed-wire', 'tank-traps', 'rubble'],
  mountains: ['hill', 'hill', 'forest', 'ruins', 'rubble', 'rubble'],
  forest: ['hill', 'forest', 'forest', 'forest', 'wooded-hill', 'ruins'],
  open: ['hill', 'forest', 'ruins', 'barbed-wire', 'tank-traps', 'rubble'],
};

/** The piece for each face of the die. */
export const sceneryOf = (terrain: Terrain, options: HouseRules): readonly Piece[] =>
  terrain === 'rough' ? options['rough-terrain'] : SCENERY[terrain];

export const sayPiece = (piece: Piece) => (isAmong(PIECES, piece) ? say(`symbol.${piece}`) : piece);

const symbolOf = (piece: Piece): string => (isAmong(PIECES, piece) ? piece : 'scenery');

export interface TileScenery {
  readonly terrain: Terrain;
  readonly faces: readonly Piece[];
  readonly installation: Installation | null;
  readonly owner: string | null;
}

/** In feet, and so in squares. Each is even, so that the table has a middle. */
const TABLES = ['6x4', '4x4', '8x4', '8x6'];
const SQUARE = 60;

function* askStock(faces: readonly Piece[]): Steps<Map<Piece, number>> {
  const stock = new Map(faces.map((piece) => [piece, Infinity]));
  if (yield* askYesNo(say('ask.limited')))
    for (const piece of stock.keys())
      stock.set(piece, yield* askAmount(say('ask.stock', { piece: sayPiece(piece) }), 0, 48));
  return stock;
}

/** A piece on 4 or more. One that has run out is rolled again, which is to roll among the rest. */
function rollPiece(faces: readonly Piece[], stock: Map<Piece, number>, random: Random): Piece | undefined {
  const left = faces.filter((piece) => stock.get(piece));
  if (random(6) < 3 || left.length === 0) return undefined;
  const piece = pickAtRandom(random, left);
  stock.set(piece, (stock.get(piece) ?? 0) - 1);
  return piece;
}

function boxOver(cells: readonly Cell[]): RegionShape {
  const span = (lines: number[]) => [Math.min(...lines), Math.max(...lines)] as const;
  const [[left, right], [top, bottom]] = [span(cells.map(({ column }) => column)), span(cells.map(({ row }) => row))];
  const centre = { x: ((left + right) * SQUARE) / 2, y: ((top + bottom) * SQUARE) / 2 };
  return { kind: 'box', centre, width: (right - left + 1) * SQUARE, height: (bottom - top + 1) * SQUARE };
}

export function* battlefield({ terrain, faces, installation, owner }: TileScenery, random: Random): Steps<Block[]> {
  const sizes = TABLES.map((value) => ({ value, label: say('battlefield.size', { size: value.replace('x', ' × ') }) }));
  const [columns = 0, rows = 0] = (yield* askPick(say('ask.table'), sizes)).split('x').map(Number);
  const stock = yield* askStock(faces);

  const isMiddle = (line: number, lines: number) => Math.abs(line - (lines + 1) / 2) < 1;
  const isSite = ({ column, row }: Cell) =>
    installation !== null && isMiddle(column, columns) && (owner === null ? isMiddle(row, rows) : row === 1);
  const cells = rectangle(columns, rows);
  const squares = cells.filter((cell) => !isSite(cell));
  // Shuffled, so that a short stock is not used up at one end of the table.
  const pieces = new Map(shuffled(squares, random).map((cell) => [cell, rollPiece(faces, stock, random)]));

  const ground = GROUND[terrain];
  const regions = squares.map((cell): Region => {
    const [id, piece] = [hexId(cell), pieces.get(cell)];
    return { id, code: id, shape: boxOver([cell]), ground, symbols: piece ? [symbolOf(piece)] : [] };
  });
  if (installation)
    regions.push({ id: 'site', shape: boxOver(cells.filter(isSite)), ground, owner, symbols: [installation] });
  const placed = [...stock.keys()]
    .map((piece) => [sayPiece(piece), squares.filter((cell) => pieces.get(cell) === piece).map(hexId)] as const)
    .filter(([, where]) => where.length > 0);
  const site = { installation: installation && sayInstallation(installation), who: owner && factionRef(owner) };
  return [
    { kind: 'scene', title: say('battlefield.title'), scene: { regions } },
    { kind: 'table', head: [say('head.piece'), say('head.squares')], rows: placed },
    paragraph(say('battlefield.notes', site)),
  ];
}
