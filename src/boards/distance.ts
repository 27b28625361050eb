import { onceEach } from '../model/once.ts';
import { boardOrder, neighboursOf, type HexBoard } from './hex.ts';

/** The hexes at distance 0, 1, 2… from one, searched only as far as the caller reads. */
export function* ringsAround(board: HexBoard, from: string): Generator<readonly string[]> {
  const seen = new Set([from]);
  for (let ring = [from]; ring.length > 0;) {
    yield ring;
    const next: string[] = [];
    for (const id of ring)
      for (const neighbour of neighboursOf(board, id)) {
        if (!seen.has(neighbour)) next.push(neighbour);
        seen.add(neighbour);
      }
    ring = next;
  }
}

interface Search {
  readonly rings: (readonly string[])[];
  readonly further: Iterator<readonly string[]>;
}

const MOST_SEARCHES_KEPT = 500;
const searchesOf = onceEach<HexBoard, Map<string, Search>>(() => new Map());

/** The hexes at one distance from another, if any. Rules ask about the same hexes again and again, so it is kept. */
function ringAt(board: HexBoard, from: string, steps: number): readonly string[] | undefined {
  const searches = searchesOf(board);
  let search = searches.get(from);
  if (!search) {
    if (searches.size >= MOST_SEARCHES_KEPT) searches.clear();
    search = { rings: [], further: ringsAround(board, from) };
    searches.set(from, search);
  }
  while (search.rings.length <= steps) {
    const next = search.further.next();
    if (next.done) break;
    search.rings.push(next.value);
  }
  return search.rings[steps];
}

/** The fewest steps over hexes of the board, or `Infinity` if there is no way within `most`. */
export function distanceBetween(board: HexBoard, from: string, to: string, most = Infinity): number {
  for (let steps = 0, ring; (ring = ringAt(board, from, steps));) {
    if (ring.includes(to)) return steps;
    if (++steps > most) break;
  }
  return Infinity;
}

/** The hexes that pass a test and are equally nearest, in board order. Those out of reach are farthest. */
export function nearestHexes(board: HexBoard, from: string, wanted: (id: string) => boolean): string[] {
  for (const ring of ringsAround(board, from)) {
    const found = ring.filter(wanted);
    if (found.length > 0) return found.sort(boardOrder(board));
  }
  return [...board.hexes.keys()].filter(wanted);
}

/** The hexes no further than `most` from one, nearest first. */
export function hexesWithin(board: HexBoard, from: string, most: number): string[] {
  const hexes: string[] = [];
  for (let steps = 0, ring; (ring = ringAt(board, from, steps));) {
    hexes.push(...ring);
    if (++steps > most) break;
  }
  return hexes;
}
