import { byId, toId } from '../model/id.ts';
import { nodeOf, NOWHERE, writtenOf, type Node } from '../model/node.ts';

/** A `map:` while it is edited. Keys stay as they were typed, and whatever no brush touches stays as it is. */
export type Value = string | Value[] | DraftKeys;
export interface DraftKeys {
  [key: string]: Value | undefined;
}

/** The keys of a `map:`, which a campaign may have yet to be given. */
export function mapDraftOf(node: Node | undefined): DraftKeys {
  const draft = node && (writtenOf(node) as Value);
  return isKeys(draft) ? draft : byId([]);
}

export const copyOf = (map: DraftKeys): DraftKeys => mapDraftOf(nodeOf(map, NOWHERE));

export const isKeys = (value: Value | undefined): value is DraftKeys =>
  typeof value === 'object' && !Array.isArray(value);

const typedKey = (keys: DraftKeys, id: string): string | undefined => Object.keys(keys).find((key) => toId(key) === id);

export const valueAt = (keys: Value | undefined, id: string): Value | undefined =>
  isKeys(keys) ? keys[typedKey(keys, id) ?? ''] || undefined : undefined;

export function textAt(keys: Value | undefined, id: string): string {
  const value = valueAt(keys, id);
  return typeof value === 'string' ? value : '';
}

export function entriesAt(keys: Value | undefined, id: string): [string, Value | undefined][] {
  const value = valueAt(keys, id);
  return isKeys(value) ? Object.entries(value) : [];
}

/** A list of names, however it was written. */
export function namesIn(value: Value | undefined): string[] {
  const items = typeof value === 'string' ? value.split(',') : Array.isArray(value) ? value : [];
  return items.flatMap((item) => (typeof item === 'string' && item.trim()) || []);
}

export const namesAt = (keys: Value | undefined, id: string): string[] => namesIn(valueAt(keys, id));

/** Setting nothing, or an empty list, removes the key. */
export function set(keys: DraftKeys, id: string, value: Value | undefined): void {
  const key = typedKey(keys, id) ?? id;
  if (value === undefined || value.length === 0) Reflect.deleteProperty(keys, key);
  else keys[key] = value;
}

/** The keys under a key as it was typed, which are made if there are none. */
export function openKeys(keys: DraftKeys, key: string): DraftKeys {
  const typed = Object.hasOwn(keys, key) ? key : (typedKey(keys, toId(key)) ?? key);
  const value = keys[typed];
  return isKeys(value) ? value : (keys[typed] = byId([]));
}

/** Changes a list of names, and leaves it as typed if nothing in it changes. */
export function changeNames(keys: Value | undefined, id: string, change: (name: string) => string | undefined): void {
  const names = namesAt(keys, id);
  const changed = names.flatMap((name) => change(name) ?? []);
  if (isKeys(keys) && names.join('\n') !== changed.join('\n')) set(keys, id, changed);
}

/** The mappings whose keys are places. */
export const placeListsOf = (map: DraftKeys): DraftKeys[] =>
  [valueAt(map, 'places'), valueAt(map, 'hexes'), ...entriesAt(map, 'systems').map(([, planets]) => planets)].filter(
    isKeys,
  );

/** Gives one of `places` another name, or with none takes it out. The links to it follow. */
export function renamePlace(map: DraftKeys, old: string, name: string): void {
  const renamed = (typed: string) => (toId(typed) === toId(old) ? name || undefined : typed);
  const kept = entriesAt(map, 'places').flatMap(([key, keys]) => {
    changeNames(keys, 'links', renamed);
    const called = renamed(key);
    return called === undefined ? [] : [[called, keys] as const];
  });
  set(map, 'places', byId(kept));
}

export const hasPlace = (map: DraftKeys, name: string): boolean =>
  entriesAt(map, 'places').some(([key]) => toId(key) === toId(name));
