import { readSystems } from '../../boards/systems.ts';
import { namesOf } from '../../engine/name-index.ts';
import { findOwner } from '../../engine/names.ts';
import { formSides } from '../../engine/read/factions.ts';
import type { Prepared, SetUp } from '../../engine/rule-set.ts';
import { fail, mapAll, together } from '../../model/diagnostic.ts';
import type { Names, Place, Side } from '../../model/entities.ts';
import { toId } from '../../model/id.ts';
import { locate } from '../../model/node.ts';
import { adviceOn } from './advice.ts';
import type { PlanetKeys } from './keys.ts';
import { readSiege } from './siege.ts';
import { readSurface } from './surface.ts';
import type { SubSector } from './types.ts';
import { PROFILES, type World } from './worlds.ts';

const HONOUR_A_FACTION = 25;

const coloured = (side: Side, colour: string): Side => ({ ...side, colour: side.colour ?? colour });

function sidesOf({ own, node, factions, names }: SetUp<SubSector>): [Side, Side] {
  const at = locate(node, 'sides');
  const byDefault = ['Loyalist', 'Traitor'].map((word) => {
    const id = toId(word);
    // The plural reads better in a sentence, but a faction may have taken it.
    return { id, key: { value: names.faction.has(`${id}s`) ? word : `${word}s`, at }, value: {} };
  });
  const listed = own.sides ?? byDefault;
  const [first, second] = listed.length === 2 ? formSides(listed, factions) : [];
  if (first && second) return [coloured(first, '#3d7bff'), coloured(second, '#e8303f')];
  fail(
    'illegal-setup',
    at,
    `These rules need exactly two sides, but "sides" lists ${listed.length}.`,
    'List two, or leave "sides" out to have loyalist and traitor.',
  );
}

function readPlanet({ id, name, at, system, keys }: Place & { system: string; keys: PlanetKeys }, names: Names) {
  if (keys.home && keys.owner)
    fail(
      'illegal-setup',
      keys.owner.at,
      `"${name}" has both "home" and "owner".`,
      'Keep one: "home" already makes it that faction’s.',
    );
  const { type } = keys;
  const owner = findOwner(names, keys.home ?? keys.owner);
  const world: World = {
    type,
    armoury: keys.armoury ?? PROFILES[type].armoury,
    defence: keys.defence ?? PROFILES[type].defence,
    surface: keys.surface && readSurface(name, type, keys.surface),
    occupied: false,
    invaded: [],
  };
  return { id, name, at, system, type, owner, home: keys.home && owner, world };
}

export function prepare(setUp: SetUp<SubSector>): Prepared<SubSector> {
  const { factions, options } = setUp;
  const map = readSystems(setUp.own.map.systems, locate(setUp.node, 'map', 'systems'));
  const [sides, planets] = together(
    () => sidesOf(setUp),
    () => mapAll(map.places, (place) => readPlanet(place, setUp.names)),
  );
  const names = namesOf(factions, sides, planets);

  const mapped = new Map(planets.map((planet) => [planet.id, planet]));
  for (const advice of map.systems.flatMap((system) => adviceOn(system, mapped))) setUp.report(advice);

  const firstSide = new Set(sides[0].factions);
  const frame = {
    sides: [sides[0].id, sides[1].id] as const,
    systems: new Map(map.systems.map((system) => [system.id, system])),
    members: new Map(
      factions.map(({ id, own }) => [id, { side: sides[firstSide.has(id) ? 0 : 1].id, armoury: own.armoury }]),
    ),
  };
  const firstFactions = factions.filter(({ joins }) => joins === 1).length;
  return {
    setting: {
      ...frame,
      planets: new Map(planets.map(({ id, system, home, world }) => [id, { system, home, surface: world.surface }])),
      siege: readSiege(setUp, frame, planets, names),
      goal: options.variant === 'domination' ? HONOUR_A_FACTION * firstFactions : undefined,
    },
    state: {
      worlds: new Map(planets.map(({ id, world }) => [id, world])),
      attacker: null,
      chooser: null,
      beatenAttacker: null,
    },
    tracks: [
      { id: 'honour', whole: true },
      { id: 'armoury', whole: true, floor: 0 },
    ],
    places: planets.map(({ id, name, at, owner }) => ({ id, name, at, owner })),
    sides,
  };
}
