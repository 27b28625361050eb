import type { Term } from './phrase.ts';

/** Figures have at most two decimals, so rounding each sum keeps them exact. */
export const exactly = (figure: number): number => Math.round(figure * 100) / 100 || 0;

export function sum(figures: Iterable<number>): number {
  let total = 0;
  for (const figure of figures) total += figure;
  return total;
}

export const totalOf = (terms: readonly Term[]): number => sum(terms.map(({ amount }) => amount));
