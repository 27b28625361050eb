import { groupBy } from './groups.ts';
import { toId } from './id.ts';

// An id drops emoji and keeps the stroke of an Ł. A name is matched both more strictly than that, and more loosely.

const EMOJI = /[\p{So}\p{Extended_Pictographic}\p{Emoji_Modifier}\u{E0020}-\u{E007E}]/gu;

/** The letters that Unicode does not take apart into a plain one and a mark, by what is typed in their place. */
const TYPED_FOR = {
  ...{ a: 'ⱥ', b: 'ƀɓ', c: 'ȼƈ', d: 'đðɖɗ', e: 'ɇ', f: 'ƒꞙ', g: 'ǥɠ', h: 'ħ', i: 'ıɨ', j: 'ɉ', k: 'ꝁƙ', l: 'łƚⱡ' },
  ...{ n: 'ŋɲ', o: 'øɵ', p: 'ᵽƥ', q: 'ꝗ', r: 'ɍ', s: 'ꞩ', t: 'ŧⱦƭ', u: 'ʉ', v: 'ꝟ', y: 'ɏƴ', z: 'ƶ' },
  ...{ ae: 'æ', oe: 'œ', ss: 'ß', th: 'þ' },
};
const PLAIN_LETTERS = new Map(
  Object.entries(TYPED_FOR).flatMap(([plain, letters]) => Array.from(letters, (letter) => [letter, plain] as const)),
);

/** An id that also spells out each emoji: `Team 🐉` is `team-u1f409`. */
export const exactId = (text: string): string =>
  toId(text.replace(EMOJI, (emoji) => ` u${emoji.codePointAt(0)?.toString(16) ?? ''} `));

/** An id as a keyboard without stroked or joined letters types it: `Łowcy` is `lowcy`. */
export const plainId = (text: string): string =>
  toId(text).replace(/[^a-z\d-]/g, (letter) => PLAIN_LETTERS.get(letter) ?? letter);

/** From the strictest to the loosest. */
const FOLDS = [exactId, toId, plainId];

/** What a typed name means in an index by id, such as `names.faction`. */
export function lookUp<T>(index: ReadonlyMap<string, T>, typed: string): T | undefined {
  for (const fold of FOLDS) {
    const found = index.get(fold(typed));
    if (found !== undefined) return found;
  }
  return undefined;
}

/** The items of a short list that a typed name fits most closely. */
export function matching<T>(items: readonly T[], typed: string, nameOf: (item: T) => string): T[] {
  for (const fold of FOLDS) {
    const id = fold(typed);
    const found = id === '' ? [] : items.filter((item) => fold(nameOf(item)) === id);
    if (found.length > 0) return found;
  }
  return [];
}

/** The id in an index that a typed name means. For a name that fits none, or several, it is the name's own. */
export function idIn(index: ReadonlyMap<string, unknown>, typed: string): string {
  const exact = exactId(typed);
  const [only, other] = index.has(exact) ? [] : matching([...index.keys()], typed, String);
  return only !== undefined && other === undefined ? only : exact;
}

/** Gives each of these names its id, which is the exact one where only emoji tell it from another, or make it up. */
export function idsAmong(names: Iterable<string>): (name: string) => string {
  const alike = groupBy(names, toId);
  return (name) => {
    const [id, exact] = [toId(name), exactId(name)];
    const isTelling = id !== exact && (id === '' || alike.of(id).some((other) => exactId(other) !== exact));
    return isTelling ? exact : id;
  };
}

/** Keys of one mapping, with ids that tell them apart. */
export function withDistinctIds<T extends { readonly key: string; readonly id: string }>(entries: T[]): T[] {
  const ids = new Set(entries.map(({ id }) => id));
  if (ids.size === entries.length && !ids.has('')) return entries;
  const idOf = idsAmong(entries.map(({ key }) => key));
  return entries.map((entry) => ({ ...entry, id: idOf(entry.key) }));
}
