import { onceEach } from '../model/once.ts';
import { boardOrder, neighboursOf, type HexBoard } from './hex.ts';

/** A search outwards from one hex, as far as it has got. An empty ring is its end. */
interface Search {
  readonly rings: (readonly string[])[];
  readonly seen: Set<string>;
}

const MOST_SEARCHES_KEPT = 500;
const searchesOf = onceEach<HexBoard, Map<string, Search>>(() => new Map());

/** Rules ask about the same hexes again and again, so searches are kept. */
function searchFrom(board: HexBoard, from: string): Search {
  const searches = searchesOf(board);
  const kept = searches.get(from);
  if (kept) return kept;
  if (searches.size >= MOST_SEARCHES_KEPT) searches.clear();
  const search = { rings: [[from]], seen: new Set([from]) };
  searches.set(from, search);
  return search;
}

function nextRing(board: HexBoard, { rings, seen }: Search): readonly string[] {
  const next: string[] = [];
  for (const id of rings.at(-1) ?? [])
    for (const neighbour of neighboursOf(board, id)) {
      if (!seen.has(neighbour)) next.push(neighbour);
      seen.add(neighbour);
    }
  return next;
}

/** The hexes at distance 0, 1, 2… from one, searched only as far as the caller reads. */
export function* ringsAround(board: HexBoard, from: string): Generator<readonly string[]> {
  const search = searchFrom(board, from);
  for (let steps = 0; ; steps++) {
    const ring = (search.rings[steps] ??= nextRing(board, search));
    if (ring.length === 0) return;
    // A copy, since a club's rules may sort what they are given.
    yield [...ring];
  }
}

/** The fewest steps over hexes of the board, or `Infinity` if there is no way. */
export function distanceBetween(board: HexBoard, from: string, to: string): number {
  let steps = 0;
  for (const ring of ringsAround(board, from)) {
    if (ring.includes(to)) return steps;
    steps++;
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
  let steps = 0;
  for (const ring of ringsAround(board, from)) {
    hexes.push(...ring);
    if (++steps > most) break;
  }
  return hexes;
}
