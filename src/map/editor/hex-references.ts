// What names a hex in a map: its edges, links and sets.
import { hexId, parseHex } from '../../boards/hex.ts';
import { changeNames, entriesAt, textAt, type DraftKeys } from '../../boards/map-draft.ts';
import { toId } from '../../model/id.ts';

export function hexIdOf(typed: string): string | undefined {
  const cell = parseHex(typed.trim());
  return cell && hexId(cell);
}

/** Gives the function that finds a hex by its id, number, name or label. */
export function hexFinder(map: DraftKeys): (typed: string) => string | undefined {
  const called = entriesAt(map, 'hexes').flatMap(([hex, keys]) =>
    ['name', 'label'].map((key) => [toId(textAt(keys, key)), hexIdOf(hex)] as const),
  );
  const names = new Map(called.filter(([name]) => name));
  return (typed) => names.get(toId(typed)) ?? hexIdOf(typed);
}

/** Rewrites each edge that is listed under `keys`. One that names no pair of hexes, such as "around inner", stays. */
export function changeEdges(
  map: DraftKeys,
  keys: readonly string[],
  change: (ends: [string, string], typed: string) => string | undefined,
): void {
  const find = hexFinder(map);
  for (const key of keys)
    changeNames(map, key, (typed) => {
      for (const { index } of typed.matchAll(/[-–—]/g)) {
        const [a, b] = [find(typed.slice(0, index)), find(typed.slice(index + 1))];
        if (a && b) return change([a, b], typed);
      }
      return typed;
    });
}

/** Has whatever names the hexes that `picks` call them by their ids, or else forget them. */
export function changeReferences(
  map: DraftKeys,
  edges: readonly string[],
  picks: (hex: string) => boolean,
  how: 'by-id' | 'forget',
): void {
  const find = hexFinder(map);
  const instead = (ids: string) => (how === 'by-id' ? ids : undefined);
  function change(typed: string): string | undefined {
    const hex = find(typed);
    return hex && picks(hex) ? instead(hex) : typed;
  }
  changeEdges(map, edges, (ends, typed) => (ends.some(picks) ? instead(ends.join('-')) : typed));
  for (const [, keys] of entriesAt(map, 'hexes')) changeNames(keys, 'links', change);
  for (const group of Object.values(map).flatMap((value) => (Array.isArray(value) ? value : [])))
    changeNames(group, 'hexes', change);
}
