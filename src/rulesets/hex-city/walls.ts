import { edgeId, neighboursOf, touches, type HexBoard } from '../../boards/hex.ts';
import { findPlace } from '../../engine/names.ts';
import { fail, mapAll } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import { toId } from '../../model/id.ts';
import { lookUp } from '../../model/name-match.ts';
import type { Located } from '../../model/node.ts';
import { suggest } from '../../model/suggest.ts';

interface CityLayout {
  readonly board: HexBoard;
  /** The sector of each hex. */
  readonly sectors: ReadonlyMap<string, string | undefined>;
  readonly names: Names;
}

function edgesAround({ board, sectors }: CityLayout, typed: Located<string>, sector: string): string[] {
  const id = toId(sector);
  const isInside = (hex: string) => sectors.get(hex) === id;
  const inside = [...sectors.keys()].filter(isInside);
  if (inside.length === 0) {
    const inUse = [...new Set(sectors.values())].filter((each) => each !== undefined);
    fail(
      'unknown-name',
      typed.at,
      `No hex is in the sector "${sector}".`,
      inUse.length > 0 ? suggest(sector, inUse) : `Give its hexes "sector: ${sector}" under "hexes:".`,
    );
  }
  return inside.flatMap((hex) =>
    neighboursOf(board, hex)
      .filter((other) => !isInside(other))
      .map((other) => edgeId(board, hex, other)),
  );
}

function edgeNamed({ board, names }: CityLayout, { value, at }: Located<string>): string {
  // A hex's own name may hold a hyphen, so each one is tried as the joint.
  const splits = Array.from(value.matchAll(/[-–—]/g), ({ index }) => [value.slice(0, index), value.slice(index + 1)]);
  const halves = splits.find((pair) => pair.every((half) => lookUp(names.place, half))) ?? splits[0];
  const [a, b] = mapAll(halves ?? [], (half) => findPlace(names, { value: half.trim(), at }));
  if (a === undefined || b === undefined)
    fail(
      'bad-value',
      at,
      `"${value}" is not an edge.`,
      'Write two hexes with a hyphen between, such as C3-C4, or "around" and a sector.',
    );
  if (!touches(board, a, b))
    fail(
      'illegal-setup',
      at,
      `"${value}" is not an edge: ${a} and ${b} do not touch.`,
      `${a} touches ${neighboursOf(board, a).join(', ')}.`,
    );
  return edgeId(board, a, b);
}

/** The ids of the edges in a list of `C3-C4` and `around inner`. */
export function readEdges(layout: CityLayout, written: readonly Located<string>[]): Set<string> {
  const edges = mapAll(written, (typed) => {
    const sector = /^around[\s_-]+(.+)$/i.exec(typed.value)?.[1];
    return sector === undefined ? [edgeNamed(layout, typed)] : edgesAround(layout, typed, sector);
  });
  return new Set(edges.flat());
}
