import { fail, mapAll, noTwice } from '../model/diagnostic.ts';
import type { NameKind, Names } from '../model/entities.ts';
import { toId } from '../model/id.ts';
import { exactId, lookUp } from '../model/name-match.ts';
import type { Located } from '../model/node.ts';
import { nearestTo, suggest } from '../model/suggest.ts';
import { type Named, rejoined } from '../schema/structures.ts';
import { HEX_ID } from './name-index.ts';

const MOST_WORDS = 20;
const RENAMED_HINT =
  'If the faction was renamed, keep its old name as its key in the set-up, and give the new one as "name:".';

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
  // A hex's code is never suggested, since every code is about as near to a slip as any other.
  const nearest = nearestTo(typed, hexes.length > 0 ? spelt.filter((each) => !/^[a-z]{0,3}\d+$/.test(each)) : spelt);
  const byAlias = new Map(aliases.map(([alias, id]) => [alias, called.get(id) ?? id]));
  const within = namesWithin(toId(typed).split('-', MOST_WORDS), byAlias);
  if (nearest !== undefined && within.length < 2) return suggest(typed, [nearest]);
  const isFaction = kinds[0] === 'faction';
  const mean = `If you mean "${within.join(', ')}", leave out the other words.`;
  if (within.length === 1 && isFaction) return `${mean} ${RENAMED_HINT}`;
  if (within.length > 0) return `${mean} Put a comma between names, and between orders.`;
  if (hexes.length === 0) return suggest('', [...called.values()]) + (isFaction ? ` ${RENAMED_HINT}` : '');
  const named = [...called.values()].find((each) => !HEX_ID.test(each));
  const byName = named === undefined ? '' : `, or a hex's name, such as "${named}"`;
  return `Write a hex of the board, which runs from ${String(hexes[0])} to ${String(hexes.at(-1))}${byName}.`;
}

const meaningOf = (names: Names, typed: string, kinds: readonly NameKind[]): string | undefined =>
  kinds.map((kind) => lookUp(names[kind], typed)).find(Boolean);

/** The id of what a name means, among things of these kinds. */
export function find(names: Names, typed: Located<string>, ...kinds: readonly NameKind[]): string {
  const found = meaningOf(names, typed.value, kinds);
  if (found !== undefined) return found;
  const from = kinds.includes('place') && names.comingPlaces && lookUp(names.comingPlaces, typed.value);
  if (from)
    fail(
      'unknown-name',
      typed.at,
      `"${typed.value}" does not exist until round ${from}.`,
      'Name another place, or lower its "from" in the set-up.',
    );
  const wanted = kinds.filter((kind, index) => index === 0 || names[kind].size > 0).join(' or ');
  const message = `"${typed.value}" is not a ${wanted} of this campaign.`;
  fail('unknown-name', typed.at, message, hintFor(names, typed.value, kinds));
}

/** A list of names, in which each that its own commas cut up, as in `Rust, Smoke and Gears`, is whole again. */
export const wholeNames = (names: Names, parts: readonly Located<string>[], ...kinds: readonly NameKind[]) =>
  rejoined(parts, (typed) => meaningOf(names, typed, kinds) !== undefined);

/** The id of words among which names stand, such as a roll's key. It keeps only the emoji that tell names apart. */
export function idOfPhrase({ faction, side, place }: Names, typed: string): string {
  const [id, exact] = [toId(typed), exactId(typed)];
  if (id === exact) return id;
  const words = new Set([id, ...faction.keys(), ...side.keys(), ...place.keys()].flatMap((each) => each.split('-')));
  return exact
    .split('-')
    .filter((word) => words.has(word))
    .join('-');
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
