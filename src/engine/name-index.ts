import { fail, mapAll, noTwice } from '../model/diagnostic.ts';
import type { Faction, NameKind, Names, Place, Side } from '../model/entities.ts';
import { groupBy } from '../model/groups.ts';
import { toId } from '../model/id.ts';
import { exactId, idsAmong, plainId } from '../model/name-match.ts';
import { idOf } from '../schema/structures.ts';

const RESERVED = new Set(['draw', 'none', 'others', 'public', 'organiser']);

/** No other id has capitals. */
export const HEX_ID = /^[A-Z]+\d+$/;

type Nameable = Pick<Place, 'id' | 'name' | 'at' | 'aliases'>;

export const spellingsOf = ({ id, name, aliases = [] }: Nameable): string[] => [id, name, ...aliases];

/** Adds each spelling that can mean only one thing, and that `isTaken` by no proper name. */
function addUnambiguous(
  index: Map<string, string>,
  spellings: readonly (readonly [alias: string, id: string])[],
  isTaken: (alias: string) => boolean,
): void {
  for (const [alias, meanings] of groupBy(spellings, ([alias]) => alias)) {
    const [id, other] = new Set(meanings.map(([, each]) => each));
    if (id && !other && alias && !index.has(alias) && !isTaken(alias)) index.set(alias, id);
  }
}

const plainSpellings = (index: ReadonlyMap<string, string>) =>
  [...index].flatMap(([alias, id]) => (plainId(alias) === alias ? [] : [[plainId(alias), id] as const]));

/** Indexes groups of things that may share no name: each gives its things' ids by the id of each of their names. */
function indexer(all: readonly Nameable[]): (kind: NameKind, things: readonly Nameable[]) => Map<string, string> {
  const idAmongAll = idsAmong(all.flatMap(spellingsOf));
  const once = noTwice();
  function aliasesOf(kind: NameKind, thing: Nameable): [string, string][] {
    const { id, at } = thing;
    const spellings = new Map(spellingsOf(thing).map((typed) => [idOf(typed, at, idAmongAll(typed)), typed]));
    return Array.from(spellings, ([alias, typed]) => {
      const reserved = `A ${kind} cannot be called "${typed}": the word has a meaning of its own.`;
      if (kind !== 'place' && RESERVED.has(alias)) fail('bad-name', at, reserved, 'Give it another name.');
      once(alias, `The name "${typed}"`, at);
      return [alias, id];
    });
  }
  return (kind, things) => new Map(mapAll(things, (thing) => aliasesOf(kind, thing)).flat());
}

/** Every name that each thing goes by. A player's name, and one typed in plain letters, serve where they can mean only one. */
export function namesOf(
  factions: readonly Faction[],
  sides: readonly Side[] = [],
  places: readonly Place[] = [],
): Names {
  const indexContenders = indexer([...factions, ...sides]);
  const [faction, side] = [indexContenders('faction', factions), indexContenders('side', sides)];
  const place = indexer(places)('place', places);
  const isTaken = (alias: string) => faction.has(alias) || side.has(alias) || RESERVED.has(alias);
  const players = factions.flatMap(({ id, players }) => players.map((player) => [toId(player), id] as const));
  addUnambiguous(faction, players, isTaken);
  for (const index of [faction, side]) addUnambiguous(index, plainSpellings(index), isTaken);
  addUnambiguous(place, plainSpellings(place), () => false);

  const spellings = new Map<string, string>();
  for (const { name } of [...places, ...sides, ...factions]) {
    if (HEX_ID.test(name)) continue;
    for (const id of [toId(name), exactId(name)]) if (id !== name) spellings.set(id, name);
  }
  const withCommas = [...places, ...sides, ...factions].flatMap(spellingsOf).filter((name) => /[,;]/.test(name));
  return { faction, side, place, spellings, withCommas };
}

/** The names that may be used in a round, which leave out the places that have yet to appear. */
export function namesAsOf(
  round: number,
  factions: readonly Faction[],
  sides: readonly Side[],
  places: readonly Place[],
): Names {
  const isThere = ({ from = 0 }: Place) => from <= round;
  const coming = places
    .filter((place) => !isThere(place))
    .flatMap((place) => spellingsOf(place).map((typed) => [exactId(typed), place.from ?? 0] as const));
  return { ...namesOf(factions, sides, places.filter(isThere)), comingPlaces: new Map(coming) };
}
