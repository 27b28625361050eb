import {
  byId,
  hexBoard,
  neighboursOf,
  pickAtRandom,
  rectangle,
  ringsAround,
  toId,
  type HexBoard,
  type Random,
  type Starter,
  type WrittenKeys,
} from '../../index.ts';
import { PARTS, TERRAINS, type Installation, type Terrain } from './nouns.ts';

const TILES_A_FACTION = 10;
const OFFICERS = ['Aldous Renn', 'Brisa Kolt', 'Casimir Oake', 'Dagna Thule', 'Emeric Voss', 'Fenna Quill'];
const AGENTS = ['Wren', 'Tallow', 'Nine', 'Sable', 'Moth', 'Cipher'];

/** Each home lies as far as it can from those before it. Also gives every tile's distance from the nearest. */
function homesOn(board: HexBoard, count: number, random: Random) {
  const tiles = [...board.hexes.keys()];
  const inland = tiles.filter((tile) => neighboursOf(board, tile).length >= 3);
  const distances = new Map<string, number>();
  const distanceOf = (tile: string) => distances.get(tile) ?? Infinity;
  const homes: string[] = [];
  let home = inland[0];
  while (home !== undefined && homes.length < count) {
    homes.push(home);
    let steps = 0;
    for (const ring of ringsAround(board, home)) {
      const nearer = ring.filter((tile) => steps < distanceOf(tile));
      if (nearer.length === 0) break;
      for (const tile of nearer) distances.set(tile, steps);
      steps++;
    }
    const farthest = Math.max(...inland.map(distanceOf));
    home = pickAtRandom(
      random,
      inland.filter((tile) => distanceOf(tile) === farthest),
    );
  }
  return { homes, distanceOf };
}

/** A tile often takes after a neighbour, so that forests and ranges hang together. */
function landscapeOf(board: HexBoard, random: Random): Map<string, Terrain> {
  const terrains = new Map<string, Terrain>();
  for (const { id, neighbours } of board.hexes.values()) {
    const beside = neighbours.flatMap((tile) => terrains.get(tile) ?? []);
    terrains.set(id, pickAtRandom(random, beside.length > 0 && random(5) < 2 ? beside : [...TERRAINS, 'open']));
  }
  return terrains;
}

interface Site {
  readonly owner?: string | undefined;
  readonly installation: Installation;
}

function sitesOn(board: HexBoard, factions: readonly string[], random: Random): Map<string, Site> {
  const { homes, distanceOf } = homesOn(board, factions.length, random);
  const sites = new Map<string, Site>(
    homes.map((tile, index) => [tile, { owner: factions[index], installation: 'spaceport' }]),
  );
  const free = (tiles: Iterable<string>) => [...tiles].filter((tile) => !sites.has(tile));
  for (const installation of ['manufactorum', 'power-station'] as const)
    homes.forEach((home, index) => {
      const beside = free(neighboursOf(board, home));
      if (beside.length > 0) sites.set(pickAtRandom(random, beside), { owner: factions[index], installation });
    });

  // The prizes lie furthest from everyone.
  const wilds = free(board.hexes.keys()).sort((a, b) => distanceOf(b) - distanceOf(a));
  let hives = Math.ceil(factions.length / 2);
  for (const tile of wilds) {
    const isAlone = neighboursOf(board, tile).every((each) => sites.get(each)?.installation !== 'hive-city');
    if (isAlone && hives-- > 0) sites.set(tile, { installation: 'hive-city' });
    else if (random(4) === 0) sites.set(tile, { installation: pickAtRandom(random, [...PARTS, 'spaceport']) });
  }
  return sites;
}

function charactersFor(index: number, factions: readonly string[]): WrittenKeys {
  const lap = Math.floor(index / OFFICERS.length) + 1;
  const called = (names: readonly string[]) => {
    const name = names[index % names.length] ?? '';
    return lap > 1 || factions.some((key) => toId(key) === toId(name)) ? `${name} ${lap}` : name;
  };
  return { [called(OFFICERS)]: {}, [called(AGENTS)]: { covert: true } };
}

export const starter: Starter = {
  factions: ['Cinder Throne', 'Free Holds', 'Pale Choir', 'Rust Fleet'],
  make({ factions, random, places = factions.length * TILES_A_FACTION }) {
    const wanted = Math.max(places, factions.length * 7, 20);
    const rows = Math.round(Math.sqrt(wanted / 1.4));
    const columns = Math.floor(wanted / rows);
    const board = hexBoard(rectangle(columns, rows), 'down');
    const sites = sitesOn(board, factions, random);
    const hexes = [...landscapeOf(board, random)].flatMap(([tile, landscape]) => {
      const site = sites.get(tile);
      const terrain = site?.installation === 'hive-city' ? 'urban' : landscape;
      return site || terrain !== 'open' ? [[tile, { ...(terrain !== 'open' && { terrain }), ...site }] as const] : [];
    });
    return {
      setUp: {
        factions: byId(factions.map((key, index) => [key, { characters: charactersFor(index, factions) }])),
        map: { size: `${columns}x${rows}`, hexes: byId(hexes) },
      },
    };
  },
};
