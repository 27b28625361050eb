import { edgeId, hexBoard, neighboursOf, rectangle, type HexBoard } from '../../boards/hex.ts';
import type { Starter } from '../../engine/rule-set.ts';
import type { WrittenKeys } from '../../model/node.ts';
import { pickAtRandom, type Random } from '../../model/random.ts';
import { ARCHETYPES } from './keys.ts';

const HEXES_A_FACTION = 6;

const LANDMARKS: readonly WrittenKeys[] = [
  { name: 'Cathedral', points: 4, benefit: 'Re-roll one initiative die a game' },
  { name: 'Arsenal', points: 3, benefit: 'One more piece of equipment' },
  { name: 'Signal Tower', points: 3, benefit: 'One free strategy ploy a game' },
  { name: 'Infirmary', points: 3, benefit: 'One free firefight ploy a game' },
  { name: 'Grain Hall', points: 3 },
  { name: 'Old Cistern', points: 3, ruined: true },
];

/** The hexes on the rim, in order round the board. */
function rimOf(board: HexBoard, columns: number, rows: number): string[] {
  const bearing = (id: string) => {
    const { column = 0, row = 0 } = board.hexes.get(id) ?? {};
    return Math.atan2((row - (rows + 1) / 2) / rows, (column - (columns + 1) / 2) / columns);
  };
  return [...board.hexes.keys()]
    .filter((id) => neighboursOf(board, id).length < 6)
    .sort((a, b) => bearing(a) - bearing(b));
}

function districtsOf(inner: readonly string[], deep: readonly string[], random: Random): Record<string, WrittenKeys> {
  const hexes: Record<string, WrittenKeys> = Object.fromEntries(
    inner.map((id) => [id, { sector: 'inner', points: 2 }]),
  );
  // Landmarks lie away from the wall, so that no start is beside one.
  const sites = [...deep];
  for (const landmark of LANDMARKS.slice(0, sites.length)) {
    const [id = ''] = sites.splice(random(sites.length), 1);
    hexes[id] = { sector: 'inner', ...landmark };
  }
  return hexes;
}

export const starter: Starter = {
  suits: 'Kill teams in a walled city',
  factions: ['Ash Rooks', 'Gate Wardens', 'Pale Moths', 'Sump Hounds'],
  make({ factions, random, places = factions.length * HEXES_A_FACTION }) {
    // Each start needs a stretch of the rim, so many factions need more than their share of hexes.
    const rows = Math.max(5, Math.round(Math.sqrt(places / 1.4)), Math.ceil(factions.length / 4));
    const columns = Math.max(7, rows + 2, Math.floor(places / rows));
    const board = hexBoard(rectangle(columns, rows), 'down');
    const rim = rimOf(board, columns, rows);
    const isInner = (id: string) => neighboursOf(board, id).length === 6;
    const inner = [...board.hexes.keys()].filter(isInner);
    const byTheWall = rim.filter((id) => neighboursOf(board, id).some(isInner));
    const spots = byTheWall.length >= factions.length ? byTheWall : rim;
    const turn = random(spots.length);
    const starts = factions.map(
      (_, index) => spots[(turn + Math.floor((index * spots.length) / factions.length)) % spots.length] ?? '',
    );
    const gates = starts.flatMap((start) =>
      neighboursOf(board, start)
        .filter(isInner)
        .slice(0, 1)
        .map((inside) => edgeId(board, start, inside)),
    );
    const teams = factions.map(
      (key, index) =>
        [
          key,
          { archetypes: ['seek-and-destroy', pickAtRandom(random, ARCHETYPES.slice(1))], start: starts[index] },
        ] as const,
    );
    const hexes = districtsOf(
      inner,
      inner.filter((id) => neighboursOf(board, id).every(isInner)),
      random,
    );
    return {
      setUp: {
        factions: Object.fromEntries(teams),
        map: { size: `${columns}x${rows}`, walls: ['around inner'], gates, hexes },
      },
    };
  },
};
