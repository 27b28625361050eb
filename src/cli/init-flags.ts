import { Option, type Command } from 'commander';
import { allStartables, type Startable } from '../rulesets/registry.ts';

/** The key under which commander keeps a flag's value. */
export const keyOfFlag = (flag: string): string => new Option(`--${flag}`).attributeName();

/** The flag that picks it. */
export const flagFor = ({ id, rules }: Startable): 'rules' | 'like' => (id === rules.id ? 'rules' : 'like');

/** Gives `init` the kinds of campaign, and each rule set's own flags under a heading of its own. */
export async function addRuleSetFlags(init: Command): Promise<void> {
  const all = await allStartables();
  const kinds = all.filter((each) => flagFor(each) === 'like').map(({ id }) => id);
  init.option('--like <kind>', `a ready freeform campaign: ${kinds.join(', ')}`);
  for (const each of all)
    for (const [flag, { about, choices }] of Object.entries(each.starter.flags ?? {})) {
      if (init.options.some(({ long }) => long === `--${flag}`)) continue;
      const option = new Option(`--${flag} <choice>`, `${about}: ${choices.join(', ')} (default: ${choices[0]})`);
      init.addOption(option.helpGroup(`With --${flagFor(each)} ${each.id}:`));
    }
}
