import { hexId, rectangle } from '../../boards/hex.ts';
import type { Starter, StarterRequest } from '../../engine/rule-set.ts';
import { byId } from '../../model/id.ts';
import type { WrittenKeys } from '../../model/node.ts';
import { dealer, pickAtRandom } from '../../model/random.ts';

const FIRST_WORDS =
  'Ash Bitter Crow Dun Ember Fallow Gallows Hollow Iron Kestrel Low Mist North Raven Salt Thorn'.split(' ');
const LAST_WORDS = 'Bridge Crossing Fen Ford Gate Heath Keep Market Mill Mine Reach Tor'.split(' ');
const STARS = 'Aldric Brume Corvane Dross Eskar Fathom Gannet Hallow Ishtal Jorune Kelvar Lorne'.split(' ');
const PLANET_TYPES = ['city', 'farm', 'foundry', 'ice', 'jungle', 'ocean', 'desert'];
const NUMERALS = ['I', 'II', 'III', 'IV'];

/** What each of `count` places says: the factions' homes are spread evenly, and some others are worth more. */
function holdings({ factions, random }: StarterRequest, count: number): WrittenKeys[] {
  const homes = new Map(
    factions.map((faction, index) => [Math.round((index * (count - 1)) / Math.max(1, factions.length - 1)), faction]),
  );
  return Array.from({ length: count }, (_, index) => {
    const owner = homes.get(index);
    return { owner, points: owner === undefined && random(4) === 0 ? 2 : 1 };
  });
}

/** A lattice, in which each place is linked to the one before it and most to the one above. */
function network(request: StarterRequest, count: number): WrittenKeys {
  const pairs = FIRST_WORDS.flatMap((first) => LAST_WORDS.map((last) => `${first} ${last}`));
  const names = Array.from({ length: count }, dealer(pairs, request.random));
  const columns = Math.ceil(Math.sqrt(count));
  const places = holdings(request, count).map((keys, index) => {
    const startsRow = index % columns === 0;
    const before = startsRow ? undefined : names[index - 1];
    const above = startsRow || request.random(3) > 0 ? names[index - columns] : undefined;
    const links = [before, above].filter((name) => name !== undefined);
    return [names[index] ?? '', { ...keys, links: links.length > 0 ? links : undefined }] as const;
  });
  return { places: byId(places) };
}

function hexes(request: StarterRequest, count: number): WrittenKeys {
  const columns = Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / columns);
  const held = holdings(request, columns * rows);
  return {
    size: `${columns}x${rows}`,
    hexes: byId(rectangle(columns, rows).map((cell, index) => [hexId(cell), held[index]])),
  };
}

function systems(request: StarterRequest, count: number): WrittenKeys {
  const stars = Array.from({ length: Math.ceil(count / NUMERALS.length) }, dealer(STARS, request.random));
  const held = holdings(request, stars.length * NUMERALS.length);
  const planetsOf = (star: string, system: number) =>
    NUMERALS.map((numeral, orbit) => {
      const keys = { type: pickAtRandom(request.random, PLANET_TYPES), ...held[system * NUMERALS.length + orbit] };
      return [`${star} ${numeral}`, keys] as const;
    });
  return { systems: byId(stars.map((star, index) => [star, byId(planetsOf(star, index))])) };
}

const BOARDS = new Map(Object.entries({ network, hexes, systems }));

export const starter: Starter = {
  suits: 'Any game on any map, or a league with none',
  flags: { board: { about: 'The sort of map (with none, it is a league)', choices: [...BOARDS.keys(), 'none'] } },
  factions: ['Ashen Company', 'Marsh Wardens', 'Iron Choir', 'Free Lances'],
  make(request) {
    const { factions, flags, places = factions.length * 3 } = request;
    const map = BOARDS.get(flags['board'] ?? 'network')?.(request, Math.max(places, factions.length));
    return {
      setUp: {
        options: { win: 3, draw: 1, loss: 0 },
        factions: byId(factions.map((faction) => [faction, {}])),
        map,
      },
      firstRound: { open: true },
    };
  },
};
