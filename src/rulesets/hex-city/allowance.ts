import type { Archetype } from './keys.ts';
import type { VerbName } from './types.ts';

export const ARCHETYPE_OF: Readonly<Record<VerbName, Archetype | undefined>> = {
  secure: undefined,
  move: 'seek-and-destroy',
  destroy: 'seek-and-destroy',
  fortify: 'security',
  rebuild: 'security',
  recon: 'recon',
  loot: 'recon',
  infiltrate: 'infiltration',
  sabotage: 'infiltration',
};

const CLASHES = [
  ['secure', 'recon'],
  ['secure', 'infiltrate'],
  ['loot', 'infiltrate'],
] as const;

/** Why these actions are more than a round allows, if they are. A `move` through a wall is in `spent` twice. */
export function whyTooMany(spent: readonly VerbName[], own: readonly Archetype[], mayMix: boolean): string | undefined {
  const archetypes = spent.flatMap((verb) => ARCHETYPE_OF[verb] ?? []);
  const foreign = archetypes.find((archetype) => !own.includes(archetype));
  const clash = CLASHES.find((pair) => pair.every((verb) => spent.includes(verb)));
  if (spent.length - archetypes.length > 1) return 'a faction may secure only once a round';
  if (clash) return `${clash[0]} cannot share a round with ${clash[1]}`;
  if (archetypes.length > 2) return `that makes ${archetypes.length} actions besides secure, and two is the most`;
  if (archetypes.length === 2 && foreign)
    return `${foreign} is not one of its archetypes, so it may take only one action besides secure`;
  if (!mayMix && new Set(archetypes).size > 1) return 'in this campaign both actions must be of one archetype';
  return undefined;
}
