import type { RuleSet, RuleTypes } from '../engine/rule-set.ts';

/** The engine hands a rule set only what that rule set made, so it need not know the types. */
const erased = <T extends RuleTypes>(rules: RuleSet<T>) => rules as unknown as RuleSet;

/** Each loads on demand, so that a command pays only for the rule sets that it uses. */
export const builtInRules: ReadonlyMap<string, () => Promise<RuleSet>> = new Map([
  ['freeform', async () => erased((await import('./freeform/index.ts')).freeform)],
  ['hex-city', async () => erased((await import('./hex-city/index.ts')).hexCity)],
  ['planetary', async () => erased((await import('./planetary/index.ts')).planetary)],
  ['sub-sector', async () => erased((await import('./sub-sector/index.ts')).subSector)],
  ['vanguard', async () => erased((await import('./vanguard/index.ts')).vanguard)],
]);

export const allBuiltInRules = (): Promise<RuleSet[]> =>
  Promise.all(Array.from(builtInRules.values(), (load) => load()));
