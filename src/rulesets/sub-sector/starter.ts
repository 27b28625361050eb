import type { Starter, StarterRequest } from '../../engine/rule-set.ts';
import { byId } from '../../model/id.ts';
import type { WrittenKeys } from '../../model/node.ts';
import { dealer, pickAtRandom, type Random } from '../../model/random.ts';
import { VARIANTS } from './keys.ts';
import { featureOn, HOME_TYPES, type WorldType } from './worlds.ts';

const STARS =
  'Achernar Alcor Algol Ankaa Arneb Avior Caph Deneb Elnath Enif Furud Izar Kochab Lesath Maia Menkar Merak Mirach Naos Nihal Okab Phact Rastaban Sabik Saiph Sargas Thuban Wezen Yildun Zosma';
const PLANETS =
  'Ashlar Basalt Bellwether Brine Cairn Cresset Culver Dolmen Dross Ember Fallow Ferrule Fathom Gantry Garner Gimbal Harrow Hearth Ingot Jetsam Kiln Lantern Lintel Lodestone Mantle Marl Midden Nadir Ochre Orison Pallet Pyre Quern Quoin Ravelin Rime Sallow Scoria Sconce Shale Sexton Tarn Tocsin Tinder Umber Vesper Vigil Wicket Winnow Yarrow';

/** The faces 2 to 9 of the D10 table. On 1 and 10 a player would choose, so those are rolled again. */
const D10: readonly WorldType[] = ['forge', 'fortress', 'knight', 'armoury', 'agri', 'war', 'hive', 'research'];
const MOONS: readonly WorldType[] = ['fortress', 'armoury', 'research'];
const OUTLYING: readonly WorldType[] = ['agri', 'war', 'hive', 'knight', 'ravaged'];
/** The hexes round B2, in order. */
const RING = ['B1', 'C2', 'C3', 'B3', 'A3', 'A2'];

interface PlanetDraft {
  readonly type: WorldType;
  readonly owner?: string | undefined;
  readonly home?: string | undefined;
}

const times = <T>(count: number, make: (index: number) => T): T[] => Array.from({ length: count }, (_, at) => make(at));

/** A first world, and D3 more of other types. */
function rollSystem(random: Random, firstAmong: readonly WorldType[]): WorldType[] {
  const first = pickAtRandom(random, firstAmong);
  const others = D10.filter((type) => type !== first);
  return [first, ...times(1 + random(3), () => pickAtRandom(random, others))];
}

/** A home system for each faction, in which it owns as many planets as `owned` allows. */
function homeSystems(factions: readonly string[], random: Random, owned: 'all' | 'equal'): PlanetDraft[][] {
  const rolled = factions.map((faction) => ({ faction, types: rollSystem(random, HOME_TYPES) }));
  const share = owned === 'all' ? Infinity : Math.min(...rolled.map(({ types }) => types.length));
  return rolled.map(({ faction, types }) =>
    types.map((type, index) =>
      index === 0 ? { type, home: faction } : { type, owner: index < share ? faction : undefined },
    ),
  );
}

function besiegedSystem(defenders: readonly string[], { random, places = 0 }: StarterRequest): PlanetDraft[] {
  const outlying = Math.max(3, Math.floor((places - 1) / defenders.length) - 1);
  const ownedAmong = (types: readonly WorldType[]) =>
    defenders.map((owner) => ({ type: pickAtRandom(random, types), owner }));
  return [{ type: 'forge' }, ...ownedAmong(MOONS), ...times(outlying, () => ownedAmong(OUTLYING)).flat()];
}

function sketchMap(request: StarterRequest, variant: string, defenders: readonly string[]): PlanetDraft[][] {
  const { factions, flags, random, places = 0 } = request;
  if (variant === 'system-war') return [besiegedSystem(defenders, request)];
  const invaded = variant === 'invasion';
  const systems = invaded ? homeSystems(defenders, random, 'all') : homeSystems(factions, random, 'equal');
  const asked = Number(flags['extra-systems'] ?? 0);
  for (let [added, count] = [0, systems.flat().length]; added < asked || count + 3 < places; added++) {
    const owner = invaded ? defenders[added % defenders.length] : undefined;
    const types = rollSystem(random, D10);
    systems.push(types.map((type) => ({ type, owner })));
    count += types.length;
  }
  return systems;
}

/** A city, with a spaceport and two to five more hexes round it. */
function rollSurface(type: WorldType, random: Random): WrittenKeys {
  const ring = RING.slice(0, 3 + random(4));
  const port = pickAtRandom(random, ring);
  const hexes = ring.map(
    (hex) => [hex, hex === port ? 'spaceport' : pickAtRandom(random, ['ruins', 'wastes'])] as const,
  );
  return Object.fromEntries([...hexes, ['B2', featureOn(type, 'city')] as const].sort());
}

function make(request: StarterRequest): ReturnType<Starter['make']> {
  const { factions, flags, random } = request;
  const { variant = 'standard', surfaces } = flags;
  const sideOf = (index: number) => (index % 2 === 0 ? 'loyalist' : 'traitor');
  const defenders = factions.filter((_, index) => sideOf(index) === 'loyalist');
  const [nextStar, nextPlanet] = [dealer(STARS.split(' '), random), dealer(PLANETS.split(' '), random)];

  function planetOf(sketch: PlanetDraft, index: number) {
    const { type, owner, home } = sketch;
    const isMapped = type !== 'ravaged' && (surfaces === 'all' || (surfaces === 'capitals' && index === 0));
    const surface = isMapped ? rollSurface(type, random) : undefined;
    return [nextPlanet(), (owner ?? home ?? surface) ? { type, home, owner, surface } : type] as const;
  }

  const systems = sketchMap(request, variant, defenders).map(
    (system) => [nextStar(), byId(system.map(planetOf))] as const,
  );
  const options = {
    variant,
    defenders: variant === 'invasion' || variant === 'system-war' ? 'loyalist' : undefined,
    occupation: flags['occupation'] !== 'no',
    'scorched-earth': flags['scorched-earth'] === 'yes',
    fortifying: flags['fortifying'] === 'yes',
  };
  const members = factions.map((faction, index) => [faction, { side: sideOf(index) }] as const);
  return { setUp: { options, factions: byId(members), map: { systems: byId(systems) } } };
}

export const starter: Starter = {
  suits: 'Two sides fighting over star systems',
  flags: {
    variant: { about: 'How the campaign is won', choices: VARIANTS },
    'extra-systems': {
      about: 'Further systems: neutral, or the defenders’ in an invasion (a system-war has only one)',
      choices: ['0', '1', '2', '3', '4'],
    },
    surfaces: {
      about: 'Which planets get a hex map: none, the first of each system, or all',
      choices: ['none', 'capitals', 'all'],
    },
    occupation: { about: 'Whether an enemy planet is Occupied before it can be captured', choices: ['yes', 'no'] },
    'scorched-earth': { about: 'Whether an undefended planet can be razed', choices: ['no', 'yes'] },
    fortifying: { about: 'Whether armoury can buy defences', choices: ['no', 'yes'] },
  },
  factions: ['Iron Vigil', 'Ash Heralds', 'Dawn Wardens', 'Pale Crown'],
  make,
};
