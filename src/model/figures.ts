import type { Term } from './phrase.ts';

/** Figures have at most two decimals, so rounding each sum keeps them exact. */
export const exactly = (figure: number): number => Math.round(figure * 100) / 100 || 0;

export function sum(figures: Iterable<number>): number {
  let total = 0;
  for (const figure of figures) total += figure;
  return total;
}

export const totalOf = (terms: readonly Term[]): number => sum(terms.map(({ amount }) => amount));

/** The least number from `min` to `max` that holds, if all above it hold too; or `max + 1`. */
export function leastThat(min: number, max: number, holds: (figure: number) => boolean): number {
  if (min > max) return min;
  const middle = Math.floor((min + max) / 2);
  return holds(middle) ? leastThat(min, middle - 1, holds) : leastThat(middle + 1, max, holds);
}
