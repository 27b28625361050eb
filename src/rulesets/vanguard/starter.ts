import type { Starter } from '../../engine/rule-set.ts';

/** The armies are left to their players, so the campaign starts by waiting for them. */
export const starter: Starter = {
  suits: 'Two armies and up to four linked battles',
  factions: ['red', 'blue'],
  rounds: 'fixed',
  make: ({ factions }) => ({
    setUp: { options: { size: 1500 }, factions: Object.fromEntries(factions.map((faction) => [faction, {}])) },
  }),
};
