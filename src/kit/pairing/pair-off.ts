export type Pair = readonly [string, string];

/** Enough to find a pairing with no repeat wherever a club is likely to have one, and never a long wait. */
const MOST_STEPS = 5000;

/**
 * Pairs an even number of factions, each with the nearest below it, at the least total cost that the search finds.
 * The first pairing tried is the best for the top of the table.
 */
export function pairOff(table: readonly string[], costOf: (a: string, b: string) => number): Pair[] {
  let best = { pairs: [] as Pair[], cost: Infinity };
  let steps = 0;
  function search([first, ...others]: readonly string[], pairs: Pair[], cost: number): void {
    if (first === undefined) return void (best = { pairs, cost });
    const opponents = others.map((id) => ({ id, total: cost + costOf(first, id) })).sort((a, b) => a.total - b.total);
    for (const { id, total } of opponents) {
      if (total >= best.cost || steps++ > MOST_STEPS) return;
      search(
        others.filter((other) => other !== id),
        [...pairs, [first, id]],
        total,
      );
    }
  }
  search(table, [], 0);
  return best.pairs;
}
