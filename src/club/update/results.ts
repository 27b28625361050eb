import { dequal } from 'dequal';

/** What is asked next is no result. */
const QUESTIONS = ['pending', 'offered'];

const isKeys = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const told = (value: unknown): string =>
  value === undefined || value === null ? 'none' : typeof value === 'string' ? value : JSON.stringify(value);

/** A line for each figure of the state `before` that is otherwise `after`. What only `after` has is no change. */
export function changedResults(
  before: unknown,
  after: unknown,
  renamed: ReadonlyMap<string, string>,
  path: readonly string[] = [],
): string[] {
  if (!isKeys(before) || !isKeys(after))
    return dequal(before, after) ? [] : [`${path.join(' › ')}: was ${told(before)}, will be ${told(after)}`];
  return Object.entries(before).flatMap(([key, value]) => {
    if (path.length === 0 && QUESTIONS.includes(key)) return [];
    const now = after[renamed.get(key) ?? key] ?? after[key];
    return changedResults(value, now, renamed, [...path, key]);
  });
}
