import { rulesNamed } from '../engine/read/set-up.ts';
import { replay, type Replay, type ReplayOptions } from '../engine/replay.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { fail, suggest } from '../model/diagnostic.ts';
import { toId } from '../model/id.ts';
import type { Located } from '../model/node.ts';
import type { SourceFile } from '../model/source-file.ts';
import { builtInRules } from '../rulesets/registry.ts';

const IS_PATH = /[/\\]|\.m?[jt]s$/i;

const browserModules = new WeakMap<RuleSet, () => Promise<string>>();

/** The built-in rule set of this name. */
async function loadRules({ value, at }: Located<string>): Promise<RuleSet> {
  const load = builtInRules.get(toId(value));
  if (!load) fail('unknown-rules', at, `"${value}" is not a rule set.`, suggest(value, [...builtInRules.keys()]));
  return await load();
}

/** The rule set that a campaign names, without replaying it. */
export async function rulesIn(folder: string, files: readonly SourceFile[]): Promise<RuleSet> {
  const named = rulesNamed(files);
  if (!IS_PATH.test(named.value)) return loadRules(named);
  return (await (await import('../node/own-rules/load.ts')).loadOwnRules(folder, named)).rules;
}

/** Replays a campaign by the rule set that `rules:` names: one that is built in, or a file in its folder. */
export async function replayIn(folder: string, files: readonly SourceFile[], options: ReplayOptions): Promise<Replay> {
  const named = rulesNamed(files);
  if (!IS_PATH.test(named.value)) return replay(files, await loadRules(named), options);
  const [{ loadOwnRules }, { replayAndRehearse }] = await Promise.all([
    import('../node/own-rules/load.ts'),
    import('../node/own-rules/rehearse.ts'),
  ]);
  const loaded = await loadOwnRules(folder, named);
  browserModules.set(loaded.rules, loaded.browserModule);
  return replayAndRehearse(files, loaded, options);
}

/**
 * For a club's own rule set, makes an ES module for the forms. Its default export takes a `require` that gives the
 * package, and gives the rule set. A built-in rule set has none.
 */
export const browserModuleOf = (rules: RuleSet): (() => Promise<string>) | undefined => browserModules.get(rules);
