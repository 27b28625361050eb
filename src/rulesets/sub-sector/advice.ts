import type { StarSystem } from '../../boards/systems.ts';
import { warning, type Diagnostic } from '../../model/diagnostic.ts';
import type { Place } from '../../model/entities.ts';
import { known } from '../../model/id.ts';
import { HOME_TYPES, type WorldType } from './worlds.ts';

export interface MappedPlanet extends Place {
  readonly type: WorldType;
  readonly home: string | undefined;
}

const MOST_HOMES = 2;

function adviceOnHome(
  { id, name, at, type }: MappedPlanet,
  system: string,
  planets: readonly MappedPlanet[],
): Diagnostic[] {
  const advice: Diagnostic[] = [];
  const advise = (fault: string, hint: string) =>
    advice.push(warning('map-advice', at, `The Home World "${name}" ${fault}.`, hint));
  if (!HOME_TYPES.includes(type))
    advise(`is of the type ${type}`, `The original rules advise one of: ${HOME_TYPES.join(', ')}.`);
  const twin = planets.find((other) => other.type === type && other.id !== id);
  if (twin)
    advise(
      `shares its type, ${type}, with "${twin.name}" in its system`,
      'The original rules advise another type for one of the two.',
    );
  if (planets.length === 1)
    advise(`is alone in "${system}", so it can never be attacked`, 'Add another planet to its system.');
  return advice;
}

/** Where a system departs from what the original rules advise for Home Worlds. */
export function adviceOn(system: StarSystem, mapped: ReadonlyMap<string, MappedPlanet>): Diagnostic[] {
  const planets = system.planets.map((id) => known(mapped, id));
  const homes = planets.filter(({ home }) => home !== undefined);
  const advice = homes.flatMap((home) => adviceOnHome(home, system.name, planets));
  const extra = homes[MOST_HOMES];
  if (extra)
    advice.push(
      warning(
        'map-advice',
        extra.at,
        `With "${extra.name}", the system "${system.name}" has more than ${MOST_HOMES} Home Worlds.`,
        `The original rules advise ${MOST_HOMES} at most: move the others to another system.`,
      ),
    );
  return advice;
}
