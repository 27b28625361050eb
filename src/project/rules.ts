import type { RuleSet } from '../engine/rule-set.ts';
import { fail, suggest } from '../model/diagnostic.ts';
import { toId } from '../model/id.ts';
import type { Located } from '../model/node.ts';
import { builtInRules } from '../rulesets/registry.ts';

/** The rule set that `rules:` names. */
export async function loadRules({ value, at }: Located<string>): Promise<RuleSet> {
  const load = builtInRules.get(toId(value));
  if (!load) fail('unknown-rules', at, `"${value}" is not a rule set.`, suggest(value, [...builtInRules.keys()]));
  return await load();
}
