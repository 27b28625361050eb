import { fail, Fault, givenTwice, mapAll, suggest } from '../model/diagnostic.ts';
import { toId } from '../model/id.ts';
import type { Located, Location } from '../model/node.ts';
import type { Faction, Names, Place, Side } from '../model/roster.ts';
import { idOf } from '../schema/structures.ts';

const RESERVED = new Set(['draw', 'none', 'others', 'public', 'organiser']);

type Nameable = Pick<Place, 'id' | 'name' | 'at' | 'aliases'>;

function indexNames(kind: keyof Names, things: readonly Nameable[], taken: ReadonlyMap<string, Location> = new Map()) {
  const index = new Map<string, string>();
  const places = new Map(taken);
  mapAll(things, ({ id, name, at, aliases = [] }) => {
    for (const [alias, typed] of new Map([id, name, ...aliases].map((each) => [idOf(each, at), each]))) {
      if (kind !== 'place' && RESERVED.has(alias))
        fail(
          'bad-name',
          at,
          `A ${kind} cannot be called "${typed}": the word has a meaning of its own.`,
          'Give it another name.',
        );
      const earlier = places.get(alias);
      if (earlier) throw new Fault([givenTwice(`The name "${typed}"`, earlier, at)]);
      places.set(alias, at);
      index.set(alias, id);
    }
  });
  return { index, places };
}

/** Every name that each thing goes by. A player's name serves where it can mean only one faction. */
export function namesOf(
  factions: readonly Faction[],
  sides: readonly Side[] = [],
  places: readonly Place[] = [],
): Names {
  const faction = indexNames('faction', factions);
  const side = indexNames('side', sides, faction.places).index;
  const played = new Map<string, string | null>();
  for (const { id, players } of factions)
    for (const player of players.map(toId))
      played.set(player, (played.get(player) ?? id) === id && played.get(player) !== null ? id : null);
  for (const [player, id] of played)
    if (id !== null && player && !faction.index.has(player) && !side.has(player) && !RESERVED.has(player))
      faction.index.set(player, id);
  return { faction: faction.index, side, place: indexNames('place', places).index };
}

/** The id of what a name means, among things of these kinds. */
export function find(names: Names, typed: Located<string>, ...kinds: readonly (keyof Names)[]): string {
  const id = toId(typed.value);
  for (const kind of kinds) {
    const found = names[kind].get(id);
    if (found !== undefined) return found;
  }
  const candidates = kinds.flatMap((kind) =>
    Array.from(names[kind], ([alias, meant]) => (alias === toId(meant) ? meant : alias)),
  );
  const wanted = kinds.filter((kind, index) => index === 0 || names[kind].size > 0).join(' or ');
  const hint = suggest(
    typed.value,
    candidates.filter((candidate) => !/^\d{4}$/.test(candidate)),
  );
  fail('unknown-name', typed.at, `"${typed.value}" is not a ${wanted} of this campaign.`, hint);
}

export const findFaction = (names: Names, typed: Located<string>): string => find(names, typed, 'faction');
export const findSide = (names: Names, typed: Located<string>): string => find(names, typed, 'side');
export const findPlace = (names: Names, typed: Located<string>): string => find(names, typed, 'place');
