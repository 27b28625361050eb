import { distanceBetween, nearestHexes } from '../../boards/distance.ts';
import { hexBoard, hexId, neighboursOf, rectangle, type HexBoard } from '../../boards/hex.ts';
import type { Starter } from '../../engine/rule-set.ts';
import { byId, toId } from '../../model/id.ts';
import type { WrittenKeys } from '../../model/node.ts';
import { pickAtRandom, type Random } from '../../model/random.ts';
import { seeded } from '../../model/seeded.ts';
import { PARTS, TERRAINS, type Installation, type Terrain } from './nouns.ts';

const TILES_A_FACTION = 10;
const FORENAMES = ['Aldous', 'Brisa', 'Casimir', 'Dagna', 'Emeric', 'Fenna', 'Garrick', 'Hesper', 'Ilya', 'Jorun'];
const SURNAMES = ['Renn', 'Kolt', 'Oake', 'Thule', 'Voss', 'Quill', 'Tallow', 'Sable', 'Marsh', 'Crane'];

const MOST_IN_A_RING = 8;

/** A few homes stand evenly round the board; many stand in rows. */
function homesOn(columns: number, rows: number, count: number): string[] {
  const across = Math.ceil(Math.sqrt((count * columns) / rows));
  const down = Math.ceil(count / across);
  return Array.from({ length: count }, (_, index) => {
    const bearing = 2 * Math.PI * (index / count + 5 / 8);
    const [x, y] =
      count <= MOST_IN_A_RING
        ? [0.5 + 0.42 * Math.cos(bearing), 0.5 + 0.44 * Math.sin(bearing)]
        : [((index % across) + 0.5) / across, (Math.floor(index / across) + 0.5) / down];
    return hexId({ column: Math.floor(x * columns) + 1, row: Math.floor(y * rows) + 1 });
  });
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

function sitesOn(board: HexBoard, homes: readonly string[], factions: readonly string[], random: Random) {
  const sites = new Map<string, Site>(
    homes.map((tile, index) => [tile, { owner: factions[index], installation: 'spaceport' }]),
  );
  const free = (tiles: Iterable<string>) => [...tiles].filter((tile) => !sites.has(tile));
  for (const installation of ['manufactorum', 'power-station'] as const)
    homes.forEach((home, index) => {
      const beside = free(neighboursOf(board, home));
      if (beside.length > 0) sites.set(pickAtRandom(random, beside), { owner: factions[index], installation });
    });

  // The prizes lie inland, as far as they can from everyone.
  const isHome = new Set(homes);
  const remoteness = (tile: string) =>
    distanceBetween(board, tile, nearestHexes(board, tile, (each) => isHome.has(each))[0] ?? tile);
  const wilds = free(board.hexes.keys())
    .map((tile) => ({ tile, distance: remoteness(tile) + neighboursOf(board, tile).length }))
    .sort((a, b) => b.distance - a.distance);
  let hives = Math.ceil(factions.length / 2);
  for (const { tile } of wilds) {
    const isAlone = neighboursOf(board, tile).every((each) => sites.get(each)?.installation !== 'hive-city');
    if (isAlone && hives-- > 0) sites.set(tile, { installation: 'hive-city' });
    else if (random(4) === 0) sites.set(tile, { installation: pickAtRandom(random, [...PARTS, 'spaceport']) });
  }
  return sites;
}

/** Two characters each. Names are public, so neither they nor their order may show which is the covert one. */
function forcesFor(factions: readonly string[], random: Random): WrittenKeys {
  const taken = new Set(factions.map(toId));
  function newName(): string {
    const stem = `${pickAtRandom(random, FORENAMES)} ${pickAtRandom(random, SURNAMES)}`;
    let name = stem;
    for (let count = 2; taken.has(toId(name)); count++) name = `${stem} ${count}`;
    taken.add(toId(name));
    return name;
  }
  const characters = () => {
    const names = [newName(), newName()];
    return { ...byId(names.map((name) => [name, {}])), [pickAtRandom(random, names)]: { covert: true } };
  };
  return byId(factions.map((key) => [key, { characters: characters() }]));
}

export const starter: Starter = {
  suits: 'Armies, fleets and spies, with fog of war',
  factions: ['Cinder Throne', 'Free Holds', 'Silent Synod', 'Void Reavers'],
  make({ factions, random, secretRandom = seeded(1), places = factions.length * TILES_A_FACTION }) {
    const wanted = Math.max(places, factions.length * 7, 20);
    const rows = Math.round(Math.sqrt(wanted / 1.4));
    const columns = Math.floor(wanted / rows);
    const board = hexBoard(rectangle(columns, rows), 'down');
    const sites = sitesOn(board, homesOn(columns, rows, factions.length), factions, random);
    const hexes = [...landscapeOf(board, random)].flatMap(([tile, landscape]) => {
      const site = sites.get(tile);
      const terrain = site?.installation === 'hive-city' ? 'urban' : landscape;
      return site || terrain !== 'open' ? [[tile, { ...(terrain !== 'open' && { terrain }), ...site }] as const] : [];
    });
    return {
      setUp: {
        factions: byId(factions.map((key) => [key, {}])),
        forces: forcesFor(factions, secretRandom),
        map: { size: `${columns}x${rows}`, hexes: byId(hexes) },
      },
    };
  },
};
