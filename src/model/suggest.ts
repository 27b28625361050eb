import { distance } from 'fastest-levenshtein';
import { toId } from './id.ts';

const MOST_LISTED = 16;
const LONGEST_COMPARED = 80;

/** The one of `candidates` that a slip in typing may have been meant for. */
export function nearestTo(typed: string, candidates: readonly string[]): string | undefined {
  const id = toId(typed).slice(0, LONGEST_COMPARED);
  let nearest: string | undefined;
  let least = Math.max(2, id.length / 2);
  for (const candidate of candidates) {
    const apart = distance(id, toId(candidate));
    if (apart < least) [nearest, least] = [candidate, apart];
  }
  return nearest;
}

/** A hint that names the nearest of `candidates`, or lists them where none is near. */
export function suggest(typed: string, candidates: readonly string[]): string {
  const nearest = nearestTo(typed, candidates);
  if (nearest !== undefined) return `Did you mean "${nearest}"?`;
  if (candidates.length === 0) return 'There is none to choose from here, so remove it.';
  const more = candidates.length > MOST_LISTED ? ', …' : '.';
  return `Use one of: ${candidates.slice(0, MOST_LISTED).join(', ')}${more}`;
}
