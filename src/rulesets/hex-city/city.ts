import { readHexMap } from '../../boards/hex-map.ts';
import { namesOf } from '../../engine/name-index.ts';
import { findPlace, wholeNames } from '../../engine/names.ts';
import type { Prepared, SetUp } from '../../engine/rule-set.ts';
import { fail, givenTwice, mapAll, together } from '../../model/diagnostic.ts';
import type { Names, Place } from '../../model/entities.ts';
import { toId } from '../../model/id.ts';
import { locate, type Location } from '../../model/node.ts';
import type { Output } from '../../schema/read.ts';
import { hexKeys } from './keys.ts';
import type { CityState, District, HexCity, HexSet, Team } from './types.ts';
import { readEdges } from './walls.ts';

function readTeams(setUp: SetUp<HexCity>, names: Names): Map<string, Team> {
  const starts = new Map<string, Location>();
  const teams = mapAll(setUp.factions, ({ id, joins, own }) => {
    const start = own.start && findPlace(names, own.start);
    if (own.start && start && joins === 1) {
      const earlier = starts.get(start);
      if (earlier)
        setUp.report({
          ...givenTwice(`The start "${own.start.value}"`, earlier, own.start.at),
          hint: 'Give each faction a hex of its own.',
        });
      starts.set(start, own.start.at);
    }
    const allegiances = own.allegiance ? [own.allegiance, 'imperial'] : [];
    return [id, { archetypes: own.archetypes, start, allegiances, tags: own.tags.map(toId) }] as const;
  });
  return new Map(teams);
}

type HexKeys = Output<typeof hexKeys> & { name: string | undefined; label: string | undefined };

function districtOf(keys: HexKeys, teams: ReadonlyMap<string, Team>, names: Names): District {
  const pointsFor = new Map<string, number>();
  for (const { id, value } of keys['points-for'])
    for (const [faction, { tags, allegiances }] of teams)
      if (names.faction.get(id) === faction || tags.includes(id) || allegiances.includes(id))
        pointsFor.set(faction, Math.max(value, pointsFor.get(faction) ?? 0));
  const { name, label, points, benefit, missions, killzone } = keys;
  return {
    name,
    label,
    points,
    pointsFor,
    sector: keys.sector && toId(keys.sector),
    benefit,
    missions,
    defenderAdvantage: keys['defender-advantage'],
    killzone,
  };
}

function barracksAmong(places: readonly (Place & { keys: HexKeys })[]): string | undefined {
  const [barracks, another] = places.filter(({ keys }) => keys.barracks?.value);
  if (barracks && another)
    fail(
      'illegal-setup',
      another.keys.barracks?.at ?? another.at,
      `Both ${barracks.id} and ${another.id} are the Barracks.`,
      'Keep "barracks: true" on one hex.',
    );
  return barracks?.id;
}

function readSets(setUp: SetUp<HexCity>, names: Names): Map<string, HexSet> {
  const setOf = new Map<string, HexSet>();
  mapAll(setUp.own.map.sets, ({ name, hexes: listed, points }) => {
    const hexes = wholeNames(names, listed, 'place');
    const set = { name, points, hexes: mapAll(hexes, (typed) => findPlace(names, typed)) };
    for (const typed of hexes) {
      const hex = findPlace(names, typed);
      const other = setOf.get(hex);
      if (other)
        fail(
          'illegal-setup',
          typed.at,
          `"${typed.value}" is already in the set "${other.name}".`,
          'A hex can be in one set, once.',
        );
      setOf.set(hex, set);
    }
  });
  return setOf;
}

function startingState(walls: Set<string>, breaches: Set<string>, ruins: Set<string>): CityState {
  return {
    walls,
    breaches,
    ruins,
    tokens: new Map(),
    origins: new Map(),
    fortifications: new Map(),
    held: new Map(),
    frozen: new Map(),
    scored: new Map(),
    initiative: [],
    lastInitiative: [],
    sabotaged: new Set(),
    sabotagedNext: new Set(),
    loot: new Map(),
    missions: new Map(),
  };
}

export function prepare(setUp: SetUp<HexCity>): Prepared<HexCity> {
  const { map } = setUp.own;
  const { board, places } = readHexMap(map, hexKeys, locate(setUp.node, 'map'));
  const names = namesOf(setUp.factions, [], places);
  const sectors = new Map(places.map(({ id, keys }) => [id, keys.sector && toId(keys.sector)]));
  const edgesIn = (written: typeof map.walls) => () => readEdges({ board, sectors, names }, written);
  const [teams, barracks, setOf, walls, gates, breaches] = together(
    () => readTeams(setUp, names),
    () => barracksAmong(places),
    () => readSets(setUp, names),
    edgesIn(map.walls),
    edgesIn(map.gates),
    edgesIn(map.breaches),
  );
  const districts = new Map(places.map(({ id, keys }) => [id, districtOf(keys, teams, names)]));

  const marked = places.filter(({ id }) => sectors.get(id) === 'outer');
  const outer =
    marked.length > 0 ? marked : [...board.hexes.values()].filter(({ neighbours }) => neighbours.length < 6);
  const gatesInWalls = [...gates].filter((edge) => walls.has(edge) && !breaches.has(edge));
  for (const edge of [...gates, ...breaches]) walls.delete(edge);

  return {
    setting: {
      board,
      districts,
      teams,
      outer: new Set(outer.map(({ id }) => id)),
      barracks,
      gates: gatesInWalls,
      setOf,
    },
    state: startingState(walls, breaches, new Set(places.filter(({ keys }) => keys.ruined).map(({ id }) => id))),
    tracks: [{ id: 'points' }],
    places,
  };
}
