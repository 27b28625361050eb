/** Lists by key, each in the order added. */
export class Groups<Key, Item> extends Map<Key, Item[]> {
  add(key: Key, item: Item): void {
    if (!this.get(key)?.push(item)) this.set(key, [item]);
  }

  of(key: Key): readonly Item[] {
    return this.get(key) ?? [];
  }
}

/** Items with no key are left out. */
export function groupBy<Key, Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key | null | undefined,
): Groups<Key, Item> {
  const groups = new Groups<Key, Item>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined && key !== null) groups.add(key, item);
  }
  return groups;
}

export const unlessEmpty = <Items extends readonly unknown[]>(items: Items) => (items.length > 0 ? items : undefined);

/** Cuts a list wherever an item does not continue the run before it. */
export function runsOf<Item>(
  items: readonly Item[],
  continues: (run: readonly Item[], item: Item) => boolean,
): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && continues(run, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** The items that are left once each of `found` has been crossed off. One may stand twice. */
export function lacking<Item>(items: readonly Item[], found: readonly Item[], keyOf: (item: Item) => string = String) {
  const left = groupBy(found, keyOf);
  return items.filter((item) => left.get(keyOf(item))?.pop() === undefined);
}
