const ALREADY_FOLDED = /^[a-z0-9]+(?:-[a-z0-9]+)*$/;
const QUOTE_MARKS = /['"`´‘’‚‛“”„‟′″ʻʼ«»‹›]/g;

function wordsIn(text: string): string[] | null {
  // Marks on other scripts spell different letters, so they stay.
  const accents = /(?<=[\p{Script=Latin}\p{Script=Greek}])\p{M}+/gu;
  const folded = text.normalize('NFKD').toLowerCase().replace(accents, '');
  return folded.normalize('NFC').match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
}

/** The folded form under which keys, verbs and names are matched: `Vess Prime` is `vess-prime`. */
export function toId(text: string): string {
  if (ALREADY_FOLDED.test(text)) return text;
  return wordsIn(text.replace(QUOTE_MARKS, ''))?.join('-') ?? '';
}

/** A GitHub login in one spelling. */
export const plainLogin = (typed: string): string => typed.replace(/^@/, '').toLowerCase();

/** Code-point order, which is the same in every locale. */
export function compareIds(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** A record with no prototype, so that `constructor` is an ordinary key. */
export function byId<T>(entries: Iterable<readonly [string, T]>): Record<string, T> {
  const record = Object.create(null) as Record<string, T>;
  for (const [id, value] of entries) record[id] = value;
  return record;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The value under a key that the program itself put there. */
export function known<K, V>(map: ReadonlyMap<K, V>, key: K): V {
  const value = map.get(key);
  if (value === undefined) throw new Error(`Nothing is known under "${String(key)}"`);
  return value;
}
