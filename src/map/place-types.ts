import { toId } from '../model/id.ts';
import { lazily, onceByKey } from '../model/once.ts';
import { PLACE_TYPES, TYPE_WORDS } from '../model/type-words.ts';
import { TYPE_LOOKS, type TypeLook } from './type-looks.ts';

/** A type's symbol is named as the message that the legend calls it by. */
export const symbolOfType = (type: string): string => `type.${type}`;

const wordsOf = (typed: string): string[] => toId(typed.replace(/['’]/g, ' ').replaceAll('·', '')).split('-');

const BY_SYMBOL = new Map(PLACE_TYPES.map((type) => [symbolOfType(type), TYPE_LOOKS[type]]));
export const typeLookOf = (symbol: string | undefined): TypeLook | undefined => BY_SYMBOL.get(symbol ?? '');

/**
 * Gives the function that finds the symbol for what a club typed, such as `Iron mines`. A word is looked for in the
 * campaign's language first.
 */
export function typeFinderFor(language: string): (typed: string) => string | undefined {
  const lists = Object.entries(TYPE_WORDS).sort(([a], [b]) => Number(a === language) - Number(b === language));
  const index = lazily(
    () =>
      new Map(
        lists.flatMap(([, list]) =>
          PLACE_TYPES.flatMap((type) => list[type].split(' ').map((word) => [wordsOf(word).join(), type] as const)),
        ),
      ),
  );
  const found = onceByKey<string>();
  function find(typed: string): string {
    const known = index();
    const named = wordsOf(typed).map(
      (word) =>
        known.get(word) ??
        known.get(word.replace(/s$/, '')) ??
        known.get(word.replace(/[eo]s$/, '')) ??
        known.get(word.replace(/es$/, 'a')),
    );
    const type = PLACE_TYPES.find((each) => named.includes(each));
    return type ? symbolOfType(type) : '';
  }
  return (typed) => found(typed, () => find(typed)) || undefined;
}
