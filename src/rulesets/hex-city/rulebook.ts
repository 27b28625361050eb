import type { RuleSection } from '../../engine/rule-set.ts';
import type { Options } from '../../engine/rule-types.ts';
import type { Block } from '../../model/block.ts';
import { placeRef, say } from '../../model/phrase.ts';
import { ARCHETYPE_OF } from './allowance.ts';
import type { City, HexCity } from './types.ts';

const actionTable: Block = {
  kind: 'table',
  head: [say('table.action'), say('table.archetype'), say('table.effect')],
  rows: Object.entries(ARCHETYPE_OF).map(([verb, archetype]) => [
    say(`order.${verb}`),
    say(`archetype.${archetype ?? 'any'}`),
    say(`effect.${verb}`),
  ]),
};

export function rulebook({ barracks }: City, options: Options<HexCity>): RuleSection[] {
  const { scoring, missions } = options;
  return [
    { id: 'deployment', facts: { barracks: barracks === undefined ? null : placeRef(barracks) } },
    { id: 'initiative' },
    { id: 'orders', facts: { mix: options['mix-archetypes'] }, blocks: [actionTable] },
    { id: 'actions' },
    { id: 'contact' },
    { id: 'games', facts: { missions, count: missions.length } },
    { id: 'benefits' },
    { id: 'postponing' },
    { id: 'aftermath', facts: { secures: options['winner-secures'] } },
    { id: 'retreat' },
    { id: 'scoring', facts: { scoring } },
    { id: 'relocation' },
    { id: 'victory' },
  ];
}
