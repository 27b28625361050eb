import { dequal } from 'dequal';
import { isRecord } from '../../model/id.ts';

/** The keys of the state that list questions. They are not results, so they are not compared. */
const QUESTIONS = ['pending', 'offered'];

const told = (value: unknown): string =>
  value === undefined || value === null ? 'none' : typeof value === 'string' ? value : JSON.stringify(value);

/** A line for each figure of the state `before` that is otherwise `after`. What only `after` has is no change. */
export function changedResults(
  before: unknown,
  after: unknown,
  renamed: ReadonlyMap<string, string>,
  path: readonly string[] = [],
): string[] {
  if (!isRecord(before) || !isRecord(after))
    return dequal(before, after) ? [] : [`${path.join(' › ')}: was ${told(before)}, will be ${told(after)}`];
  return Object.entries(before).flatMap(([key, value]) => {
    if (path.length === 0 && QUESTIONS.includes(key)) return [];
    const now = after[renamed.get(key) ?? key] ?? after[key];
    return changedResults(value, now, renamed, [...path, key]);
  });
}
