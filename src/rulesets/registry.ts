import type { RuleSet } from '../index.ts';

/** Each loads on demand, so that a command pays only for the rule sets that it uses. */
export const builtInRules: ReadonlyMap<string, () => Promise<RuleSet>> = new Map<string, () => Promise<RuleSet>>([]);
