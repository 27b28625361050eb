// The maps that `init` writes.
import { ringsAround } from '../../boards/distance.ts';
import { hexBoard, rectangle, type Hex, type HexBoard } from '../../boards/hex.ts';
import type { StarterRequest } from '../../engine/rule-set.ts';
import { unlessEmpty } from '../../model/groups.ts';
import { byId, known } from '../../model/id.ts';
import type { WrittenKeys } from '../../model/node.ts';
import { pickAtRandom, shuffled, type Random } from '../../model/random.ts';
import type { Look } from '../../model/scene.ts';
import { wordFor, type PlaceType } from '../../model/type-words.ts';
import { placeNamer, starNamer } from './place-names.ts';

type Request = Omit<StarterRequest, 'flags'>;

/** What factions start on, what is worth more, and the rest. */
const TYPES: Record<Look, Record<'homes' | 'prizes' | 'others', readonly PlaceType[]>> = {
  land: {
    homes: ['castle'],
    prizes: ['city', 'mine', 'temple', 'market'],
    others: ['forest', 'forest', 'hills', 'mountains', 'marsh', 'fields', 'village', 'mill', 'tower', 'ruins'],
  },
  city: {
    homes: ['tower'],
    prizes: ['capital', 'market', 'temple', 'arsenal'],
    others: ['inn', 'factory', 'garden', 'academy', 'graveyard', 'well', 'arena', 'ruins', 'hospital', 'mill'],
  },
  stars: {
    homes: ['city'],
    prizes: ['factory', 'mine', 'station', 'academy'],
    others: ['star', 'star', 'star', 'star', 'ice', 'jungle', 'water', 'desert', 'asteroids', 'farm'],
  },
};
const COUNTRYSIDE: readonly PlaceType[] = ['forest', 'hills', 'mountains', 'marsh', 'fields', 'plains', 'water'];

/** Deals items in a random order, and then again. */
function cycle<Item>(items: readonly Item[], random: Random): () => Item {
  let left: Item[] = [];
  return () => (left.length > 0 ? left : (left = shuffled(items, random))).pop() as Item;
}

/** Each faction's home is as far as can be from those before it. */
function homesOn(board: HexBoard, factions: readonly string[]): Map<string, string> {
  const away = new Map(Array.from(board.hexes.keys(), (id) => [id, Infinity]));
  const homes = new Map<string, string>();
  for (const faction of factions) {
    const [home] = [...away].reduce((farthest, next) => (next[1] > farthest[1] ? next : farthest));
    homes.set(home, faction);
    Array.from(ringsAround(board, home)).forEach((ring, steps) => {
      for (const id of ring) away.set(id, Math.min(known(away, id), steps));
    });
  }
  return homes;
}

/** What each hex of a board says, as a place in that look. `other` gives the type of an ordinary one. */
function placesOn(
  board: HexBoard,
  { factions, random, language }: Request,
  look: Look,
  other: (hex: Hex) => PlaceType,
) {
  const homes = homesOn(board, factions);
  const [home, prize] = [cycle(TYPES[look].homes, random), cycle(TYPES[look].prizes, random)];
  const [star, place] = [starNamer(random), placeNamer(random, language)];
  return new Map(
    Array.from(board.hexes.values(), (hex) => {
      const owner = homes.get(hex.id);
      const points = owner === undefined && random(4) === 0 ? 2 : 1;
      const type = owner !== undefined ? home() : points > 1 ? prize() : other(hex);
      return [hex.id, { name: look === 'stars' ? star() : place(type), type: wordFor(type, language), owner, points }];
    }),
  );
}

/** So many hexes, in rows that make a patch a little taller than it is wide. */
function patchOf(count: number): HexBoard {
  const columns = Math.ceil(Math.sqrt(count / 1.4));
  const cells = rectangle(columns, Math.ceil(count / columns)).sort((a, b) => a.row - b.row);
  return hexBoard(cells.slice(0, count), 'right');
}

/** Places on a lattice. Each is linked to one of its earlier neighbours, and to most of the others. */
export function networkMap(request: Request, count: number, look: Look): WrittenKeys {
  const { random } = request;
  const board = patchOf(count);
  const places = placesOn(board, request, look, cycle(TYPES[look].others, random));
  const written = Array.from(board.hexes.values(), ({ id, index, neighbours }) => {
    const earlier = shuffled(
      neighbours.filter((other) => known(board.hexes, other).index < index),
      random,
    );
    const links = earlier.filter((_, at) => at === 0 || random(10) < 6).map((other) => known(places, other).name);
    const { name, ...keys } = known(places, id);
    return [name, { ...keys, links: unlessEmpty(links) }] as const;
  });
  return { look, places: byId(written) };
}

/** Terrain tends to go on from one hex to the next. */
export function hexMap(request: Request, count: number): WrittenKeys {
  const { random } = request;
  const columns = Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / columns);
  const [terrains, fresh] = [new Map<string, PlaceType>(), cycle(COUNTRYSIDE, random)];
  function terrainOf({ id, neighbours }: Hex): PlaceType {
    const near = neighbours.flatMap((other) => terrains.get(other) ?? []);
    terrains.set(id, near.length > 0 && random(2) === 0 ? pickAtRandom(random, near) : fresh());
    return known(terrains, id);
  }
  const hexes = placesOn(hexBoard(rectangle(columns, rows), 'down'), request, 'land', terrainOf);
  return { size: `${columns}x${rows}`, hexes: byId(hexes) };
}

const NUMERALS = ['I', 'II', 'III', 'IV'];
const PLANETS: readonly PlaceType[] = ['farm', 'ice', 'jungle', 'water', 'desert', 'volcano'];

export function systemsMap(request: Request, count: number): WrittenKeys {
  const star = starNamer(request.random);
  const stars = Array.from({ length: Math.ceil(count / NUMERALS.length) }, () => star());
  // A column of hexes stands for each system, so that homes are spread among them.
  const board = hexBoard(rectangle(stars.length, NUMERALS.length), 'down');
  const planets = [...placesOn(board, request, 'stars', cycle(PLANETS, request.random)).values()];
  const planetsOf = (name: string, system: number) =>
    NUMERALS.map(
      (numeral, orbit) =>
        [`${name} ${numeral}`, { ...planets[system * NUMERALS.length + orbit], name: undefined }] as const,
    );
  return { systems: byId(stars.map((name, index) => [name, byId(planetsOf(name, index))])) };
}
