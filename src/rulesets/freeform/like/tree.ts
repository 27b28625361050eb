import type { Starter } from '../../../engine/rule-set.ts';
import { byId } from '../../../model/id.ts';
import type { WrittenKeys } from '../../../model/node.ts';

const SIDES = ['Invading Host', 'Valley Guard'] as const;

function scenarios(invader: string, guard: string): WrittenKeys {
  const scenario = (at: string, briefing: string, next: WrittenKeys) => ({ at, briefing, next });
  return {
    'First Crossing': scenario('Heron Ford', `${invader} must hold both banks when the game ends.`, {
      [invader]: 'The Long Road',
      [`${invader} rout`]: 'At the Gates',
      [guard]: 'Night Raid',
    }),
    'The Long Road': scenario('Toll Bridge', `${invader} must get a wagon off the far edge of the table.`, {
      [invader]: 'At the Gates',
      [guard]: 'Burning Fields',
      draw: 'Burning Fields',
    }),
    'Night Raid': scenario('Reed Camp', `${guard} must set fire to two of three tents before dawn.`, {
      [invader]: 'Burning Fields',
      [guard]: 'Backs to the Sea',
      draw: 'Burning Fields',
    }),
    'Burning Fields': scenario('Barley Downs', 'Whoever holds more of the five farms at the end wins.', {
      [invader]: 'At the Gates',
      [guard]: 'Backs to the Sea',
    }),
    'At the Gates': scenario('High Keep', `${invader} must hold the gatehouse at the end.`, {
      [invader]: 'victory',
      [guard]: 'Burning Fields',
    }),
    'Backs to the Sea': scenario('Gull Harbour', `${guard} must reach the boats.`, {
      [invader]: 'Burning Fields',
      [guard]: 'victory',
    }),
  };
}

const valley = (invader: string | undefined, guard: string | undefined): WrittenKeys => ({
  'Gull Harbour': { type: 'port', owner: invader },
  'Reed Camp': { type: 'camp', owner: invader, links: ['Gull Harbour'] },
  'Heron Ford': { type: 'ford', owner: guard, links: ['Reed Camp'] },
  'Barley Downs': { type: 'farm', owner: guard, links: ['Reed Camp', 'Heron Ford'] },
  'Toll Bridge': { type: 'bridge', owner: guard, links: ['Heron Ford', 'Barley Downs'] },
  'High Keep': { type: 'castle', owner: guard, links: ['Toll Bridge'] },
});

export const tree: Starter = {
  suits: 'A story in which each result picks the next scenario',
  factions: ['Salt Reavers', 'Marsh Wardens'],
  rounds: 'fixed',
  make({ factions }) {
    const [first = '', second] = factions;
    const hasSides = factions.length !== 2;
    const [invader, guard] = hasSides ? SIDES : [first, second ?? ''];
    return {
      setUp: {
        options: { grades: { rout: { win: 5 } } },
        sides: hasSides ? byId(SIDES.map((side) => [side, {}])) : undefined,
        factions: byId(factions.map((faction, index) => [faction, { side: hasSides ? SIDES[index % 2] : undefined }])),
        scenarios: scenarios(invader, guard),
        map: { places: valley(first, second) },
      },
    };
  },
  notes: {
    'options.grades': 'A result may be reported as one of these, and "next" may then lead elsewhere.',
    sides: 'Every faction fights for one of these.',
    scenarios:
      'The first is played first. "next" says where each winner, or a draw, leads; "victory" ends the campaign.\nAfter a result that "next" leaves out, the same scenario is played again.\nAll factions play each one, unless it says "between: [one, other]".',
  },
};
