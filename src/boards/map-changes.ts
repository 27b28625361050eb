// The map editor sends only what has changed. So a map keeps whatever the editor was never shown, or has been given since.
import { byId, toId } from '../model/id.ts';
import { inline, itemsOf, valueUnder, type Node } from '../model/node.ts';
import {
  copyOf,
  entriesAt,
  hasPlace,
  isKeys,
  mapDraftOf,
  namesIn,
  renamePlace,
  textAt,
  valueAt,
  type DraftKeys,
  type Value,
} from './map-draft.ts';

/** The key of a set-up letter that holds `MapChanges`. */
export const MAP_CHANGES = 'map-changes';

/** The parts in which two maps differ, as each of them has them. */
export type Difference = { readonly was: DraftKeys; readonly now: DraftKeys };

/** A place that is taken out has an empty new name. */
export type Renaming = readonly [old: string, name: string];

/** The places are `renamed` first, in order. */
export type MapChanges = Difference & { readonly renamed: readonly Renaming[] };

export const areSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function differing(own: DraftKeys, other: DraftKeys): DraftKeys {
  const changed = Object.entries(own).filter(([key, value]) => !areSame(value, other[key]));
  return byId(
    changed.map(([key, value]) => [key, isKeys(value) && isKeys(other[key]) ? differing(value, other[key]) : value]),
  );
}

export const differenceOf = (was: DraftKeys, now: DraftKeys): Difference => ({
  was: differing(was, now),
  now: differing(now, was),
});

const isNameList = (value: Value | undefined): boolean =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

function mergedNames(present: readonly string[], was: readonly string[], now: readonly string[]): Value | undefined {
  const [before, after] = [new Set(was), new Set(now)];
  const kept = present.filter((name) => after.has(name) || !before.has(name));
  const names = new Set([...kept, ...now.filter((name) => !before.has(name))]);
  return names.size > 0 ? [...names] : undefined;
}

const keysIn = (value: Value | undefined): DraftKeys => (isKeys(value) ? value : byId([]));

function mergedValue(present: Value | undefined, was: Value | undefined, now: Value | undefined, isTop: boolean) {
  if (areSame(present, was)) return now;
  if (isNameList(was) || isNameList(now)) return mergedNames(namesIn(present), namesIn(was), namesIn(now));
  // A list of places that the editor has emptied may hold others besides.
  const isEmptied = isTop && now === undefined && isKeys(was);
  return isKeys(now) || isEmptied ? merged(keysIn(present), { was: keysIn(was), now: keysIn(now) }, false) : now;
}

/** Makes to `present` the changes that turned `was` into `now`. */
export function merged(present: DraftKeys, { was, now }: Difference, isTop = true): DraftKeys {
  const keys = new Set([present, was, now].flatMap((each) => Object.keys(each)));
  const entries = Array.from(keys, (key) => {
    const isChanged = key in was || key in now;
    return [key, isChanged ? mergedValue(present[key], was[key], now[key], isTop) : present[key]] as const;
  });
  return byId(entries.filter(([, value]) => value !== undefined));
}

export function mapChangesOf(original: DraftKeys, edited: DraftKeys, renamings: readonly Renaming[]): MapChanges {
  const [map, renamed]: [DraftKeys, Renaming[]] = [copyOf(original), []];
  for (const [old, name] of renamings) {
    // A new place may have been sent already, under its old name.
    if (!(hasPlace(map, old) || hasPlace(edited, name)) || takesAnothersName(map, old, name)) continue;
    if (hasPlace(map, old)) renamePlace(map, old, name);
    renamed.push([old, name]);
  }
  return { renamed, ...differenceOf(map, edited) };
}

export const takesAnothersName = (map: DraftKeys, old: string, name: string): boolean =>
  toId(name) !== toId(old) && hasPlace(map, name);

export function readMapChanges(node: Node): MapChanges {
  const part = (key: string) => valueUnder(node, key);
  const renamed = itemsOf(part('renamed')).map((pair): Renaming => {
    const [old = '', name = ''] = itemsOf(pair).map(inline);
    return [old, name];
  });
  return { renamed, was: mapDraftOf(part('was')), now: mapDraftOf(part('now')) };
}

function standsAlike(map: DraftKeys, name: string, keys: Value | undefined): boolean {
  const there = valueAt(valueAt(map, 'places'), toId(name));
  return ['x', 'y'].every((axis) => textAt(keys, axis) !== '' && textAt(keys, axis) === textAt(there, axis));
}

/**
 * Nothing, where a new name would swallow a place of this map, or a place that is changed has gone. Some of the changes
 * may have been made already, by an earlier letter from the same page.
 */
export function withMapChanges(original: DraftKeys, changes: MapChanges): DraftKeys | undefined {
  const map = copyOf(original);
  for (const [old, name] of changes.renamed) {
    if (!hasPlace(map, old)) continue;
    if (takesAnothersName(map, old, name)) return undefined;
    renamePlace(map, old, name);
  }
  const fits = entriesAt(changes.now, 'places').every(
    ([name, keys]) => hasPlace(map, name) === hasPlace(changes.was, name) || standsAlike(map, name, keys),
  );
  return fits ? merged(map, changes) : undefined;
}
