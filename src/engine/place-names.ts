import type { Battle } from '../model/battle.ts';
import type { Names, Place } from '../model/entities.ts';
import { known } from '../model/id.ts';
import { onceEach } from '../model/once.ts';
import { isRef } from '../model/phrase.ts';
import { namesOf } from './name-index.ts';
import type { NewName, Recorded } from './play/ledger.ts';
import type { Play } from './play/play.ts';

/** The places as replay has left them. A name that is written but has yet to take effect is not among them. */
export const presentPlaces = onceEach(
  ({ definition, ledger }: Play): { places: ReadonlyMap<string, Place>; names: Names } => {
    if (!definition.names.comingPlaces) return { places: definition.places, names: definition.names };
    const places = new Map(definition.places);
    for (const { place: id, name, was } of ledger.newNames) {
      const place = known(places, id);
      places.set(id, { ...place, name, aliases: [...(place.aliases ?? []), was] });
    }
    const { factions, sides } = definition;
    return { places, names: namesOf([...factions.values()], [...sides.values()], [...places.values()]) };
  },
);

/** What each place that was renamed after a round was called as that round ended. */
export const formerNames = (newNames: readonly NewName[], round: number): Map<string, string> =>
  new Map(newNames.flatMap((each) => (each.round > round ? [[each.place, each.was] as const] : [])).reverse());

function withFormerNames(facts: unknown, former: ReadonlyMap<string, string>): unknown {
  if (former.size === 0 || typeof facts !== 'object' || facts === null || facts instanceof Map) return facts;
  if (isRef(facts)) return facts.ref === 'place' ? { name: former.get(facts.id), ...facts } : facts;
  if (Array.isArray(facts)) return facts.map((each) => withFormerNames(each, former));
  return Object.fromEntries(Object.entries(facts).map(([key, each]) => [key, withFormerNames(each, former)]));
}

/** An event's facts, in which each of these places goes by its former name. */
export function factsOfTheTime({ type, facts }: Recorded, former: ReadonlyMap<string, string>): unknown {
  const placeName = type === 'battle' ? former.get((facts as Battle).place ?? '') : undefined;
  return withFormerNames(placeName === undefined ? facts : { ...(facts as Battle), placeName }, former);
}
