import type { Schema, Shape } from './read.ts';

/**
 * What the engine must know of a key besides its shape.
 * - `fixed`: an option that a round cannot change.
 * - `merged`: an option of which a round changes only the keys that it gives.
 * - `mark`: a key of a game that names a faction, and tells two games apart.
 * - `private`: a key of a game that may hold what even the opponent is not to know.
 */
type Tag = 'fixed' | 'merged' | 'mark' | 'private';

const tags = new WeakMap<Schema, Tag>();

/** Apply it last, after `.default()` or `.optional()`. */
export function tagged<S extends Schema>(tag: Tag, schema: S): S {
  tags.set(schema, tag);
  return schema;
}

export const keysTagged = (tag: Tag, shape: Shape = {}): string[] =>
  Object.entries(shape).flatMap(([key, schema]) => (tags.get(schema) === tag ? key : []));
