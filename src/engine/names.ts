import { fail, Fault, givenTwice, mapAll, nearestTo, noTwice, suggest } from '../model/diagnostic.ts';
import type { Faction, NameKind, Names, Place, Side } from '../model/entities.ts';
import { toId } from '../model/id.ts';
import type { Located, Location } from '../model/node.ts';
import { idOf, type Named } from '../schema/structures.ts';

const RESERVED = new Set(['draw', 'none', 'others', 'public', 'organiser']);

/** No other id has capitals. */
const HEX_ID = /^[A-Z]+\d+$/;

type Nameable = Pick<Place, 'id' | 'name' | 'at' | 'aliases'>;

function indexNames(kind: NameKind, things: readonly Nameable[], taken: ReadonlyMap<string, Location> = new Map()) {
  const index = new Map<string, string>();
  const places = new Map(taken);
  mapAll(things, ({ id, name, at, aliases = [] }) => {
    const spellings = new Map<string, string>();
    for (const typed of [id, name, ...aliases]) spellings.set(idOf(typed, at), typed);
    spellings.forEach((typed, alias) => {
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
    });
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
  const spellings = new Map<string, string>();
  for (const { name } of [...places, ...sides, ...factions]) {
    const id = HEX_ID.test(name) ? name : toId(name);
    if (id !== name) spellings.set(id, name);
  }
  return { faction: faction.index, side, place: indexNames('place', places).index, spellings };
}

const MOST_WORDS = 20;

/** The names that stand among other words, as in `Owls vs Rams` or `to B4`, each the longest that fits. */
function namesWithin(words: readonly string[], called: ReadonlyMap<string, string>): string[] {
  if (words.length === 0) return [];
  for (let count = words.length; count > 0; count--) {
    const found = called.get(words.slice(0, count).join('-'));
    if (found !== undefined) return [found, ...namesWithin(words.slice(count), called)];
  }
  return namesWithin(words.slice(1), called);
}

function hintFor(names: Names, typed: string, kinds: readonly NameKind[]): string {
  const aliases = kinds.flatMap((kind) => [...names[kind]]);
  const called = new Map(aliases.map(([, id]) => [id, id]));
  for (const [alias, id] of aliases) called.set(id, names.spellings.get(alias) ?? called.get(id) ?? id);
  const spelt = aliases.map(([alias]) => names.spellings.get(alias) ?? alias);
  const hexes = [...called.keys()].filter((id) => HEX_ID.test(id));
  // One hex's letter and number are as near to a slip as another's.
  const nearest = nearestTo(typed, hexes.length > 0 ? spelt.filter((each) => !/^[a-z]{0,3}\d+$/.test(each)) : spelt);
  const byAlias = new Map(aliases.map(([alias, id]) => [alias, called.get(id) ?? id]));
  const within = namesWithin(toId(typed).split('-', MOST_WORDS), byAlias);
  if (nearest !== undefined && within.length < 2) return suggest(typed, [nearest]);
  if (within.length > 0)
    return `If you mean "${within.join(', ')}", leave out the other words. Put a comma between names, and between orders.`;
  if (hexes.length === 0) return suggest('', [...called.values()]);
  const named = [...called.values()].find((each) => !HEX_ID.test(each));
  const byName = named === undefined ? '' : `, or a hex's name, such as "${named}"`;
  return `Write a hex of the board, which runs from ${String(hexes[0])} to ${String(hexes.at(-1))}${byName}.`;
}

/** The id of what a name means, among things of these kinds. */
export function find(names: Names, typed: Located<string>, ...kinds: readonly NameKind[]): string {
  const id = toId(typed.value);
  for (const kind of kinds) {
    const found = names[kind].get(id);
    if (found !== undefined) return found;
  }
  const wanted = kinds.filter((kind, index) => index === 0 || names[kind].size > 0).join(' or ');
  const message = `"${typed.value}" is not a ${wanted} of this campaign.`;
  fail('unknown-name', typed.at, message, hintFor(names, typed.value, kinds));
}

export const findFaction = (names: Names, typed: Located<string>): string => find(names, typed, 'faction');
export const findSide = (names: Names, typed: Located<string>): string => find(names, typed, 'side');
export const findPlace = (names: Names, typed: Located<string>): string => find(names, typed, 'place');

/** The faction that a map gives a place to, unless that is left out or `none`. */
export const findOwner = (names: Names, typed: Located<string> | undefined): string | undefined =>
  typed && toId(typed.value) !== 'none' ? findFaction(names, typed) : undefined;

/** Values under the names of factions or sides, by their ids. Two names for one thing are a fault. */
export function byNames<T>(
  names: Names,
  written: readonly Named<T>[],
  ...kinds: readonly NameKind[]
): Map<string, Named<T>> {
  const once = noTwice();
  return new Map(
    mapAll(written, (entry) => {
      const id = find(names, entry.key, ...kinds);
      once(id, `"${entry.key.value}"`, entry.key.at);
      return [id, entry];
    }),
  );
}
