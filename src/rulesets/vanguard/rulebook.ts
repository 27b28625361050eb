import type { Options, RuleSection } from '../../engine/rule-set.ts';
import { limitOf } from './army.ts';
import type { Vanguard } from './types.ts';

const SECTIONS = [
  'set-up',
  'secrets',
  'toll',
  'vanguards',
  'chase',
  'stray',
  'main',
  'arrival',
  'pursuit',
  'retreat',
  'count',
  'victory',
];

export function rulebook(_: unknown, options: Options<Vanguard>): RuleSection[] {
  const { size, 'decisive-margin': margin, 'count-unused-rearguard': unused } = options;
  const facts = { size, third: limitOf('vanguard', size), margin, unused };
  return SECTIONS.map((id) => ({ id, facts }));
}
