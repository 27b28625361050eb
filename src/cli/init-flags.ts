import { Option, type Command } from 'commander';
import type { RuleSet, Starter } from '../engine/rule-set.ts';
import { allBuiltInRules } from '../rulesets/registry.ts';

export interface Startable {
  readonly rules: RuleSet;
  readonly starter: Starter;
}

export async function startableRules(): Promise<Startable[]> {
  const all = await allBuiltInRules();
  return all.flatMap((rules) => (rules.starter ? [{ rules, starter: rules.starter }] : []));
}

/** The key under which commander keeps a flag's value. */
export const keyOfFlag = (flag: string): string => new Option(`--${flag}`).attributeName();

/** Gives `init` each rule set's own flags, under a heading of its own. */
export async function addRuleSetFlags(init: Command): Promise<void> {
  for (const { rules, starter } of await startableRules())
    for (const [flag, { about, choices }] of Object.entries(starter.flags ?? {})) {
      const option = new Option(`--${flag} <choice>`, `${about}: ${choices.join(', ')} (default: ${choices[0]})`);
      init.addOption(option.helpGroup(`With --rules ${rules.id}:`));
    }
}
