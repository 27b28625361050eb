import { fail, mapAll } from '../model/diagnostic.ts';
import type { Place } from '../model/entities.ts';
import type { Location } from '../model/node.ts';
import type { Schema } from '../schema/read.ts';
import { named, type Named } from '../schema/structures.ts';

/** Plain data, so that a form's context can hold it. */
export interface StarSystem {
  readonly id: string;
  readonly name: string;
  /** Place ids, from the star outwards. */
  readonly planets: readonly string[];
}

interface SystemMap<Keys> {
  readonly systems: readonly StarSystem[];
  /** As written, each with its system's id and what the map says of it. */
  readonly places: readonly (Place & { readonly system: string; readonly keys: Keys })[];
}

/** `map.systems`, given what a rule set lets each planet say: usually `shorthand('type', { … })`. */
export const systemsSchema = <Keys>(planet: Schema<Keys>): Schema<Named<Named<Keys>[]>[]> => named(named(planet));

/** The systems and places of a map that was read with `systemsSchema`, and stands `at`. */
export function readSystems<Keys>(written: readonly Named<readonly Named<Keys>[]>[], at: Location): SystemMap<Keys> {
  const hint = 'List its planets below it, indented, each on a line such as "Tallow: hive".';
  if (written.length === 0) fail('illegal-setup', at, 'The map has no star systems.', `Name a system. ${hint}`);
  const systems = mapAll(written, ({ id, key, value: planets }) =>
    planets.length > 0
      ? { id, name: key.value, planets: planets.map((planet) => planet.id) }
      : fail('illegal-setup', key.at, `The system "${key.value}" has no planets.`, hint),
  );
  const places = written.flatMap(({ id: system, value: planets }) =>
    planets.map(({ id, key, value: keys }) => ({ id, name: key.value, at: key.at, system, keys })),
  );
  return { systems, places };
}
