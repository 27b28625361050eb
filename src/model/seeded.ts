import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Random } from './random.ts';

/** The same seed gives the same numbers, on any machine. */
export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // The first numbers from small seeds are much alike.
  generator.jump();
  return (below) => uniformInt(generator, 0, below - 1);
}
