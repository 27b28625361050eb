import type { RuleSection } from '../../engine/rule-set.ts';
import type { Options } from '../../engine/rule-types.ts';
import { limitOf } from './army.ts';
import type { Vanguard } from './types.ts';
import { en } from './words/en.ts';

/** In the order in which their messages are written. */
const SECTIONS = Object.keys(en).flatMap((key) => /^rule\.([\w-]+)$/.exec(key)?.[1] ?? []);

export function rulebook(_: unknown, options: Options<Vanguard>): RuleSection[] {
  const { size, 'decisive-margin': margin, 'count-unused-rearguard': unused } = options;
  const facts = { size, third: limitOf('vanguard', size), margin, unused };
  return SECTIONS.map((id) => ({ id, facts }));
}
