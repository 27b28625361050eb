import { areSame, mapChangesOf, withMapChanges } from '../../boards/map-changes.ts';
import type { Version } from './map-editor.ts';
import { readMap, writeMap } from './map-text.ts';

/** What was drawn between `base` and `draft`, drawn on the map that is now in their place. Nothing, if it does not fit. */
export function carriedOver(base: Version, draft: Version, text: string): Version | undefined {
  const [was, now, present] = [readMap(base.text), readMap(draft.text), readMap(text)];
  if (!was.entry || !now.entry) return undefined;
  const changes = mapChangesOf(was.map, now.map, draft.renamed.slice(base.renamed.length));
  const map = withMapChanges(present.map, changes);
  return map && !areSame(map, present.map) ? { text: writeMap(map, text), renamed: changes.renamed } : undefined;
}
