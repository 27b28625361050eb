import { readSetUp, rulesNamed, type Definition } from '../engine/read/set-up.ts';
import { replay } from '../engine/replay.ts';
import { fail, Fault, isError } from '../model/diagnostic.ts';
import { toId } from '../model/id.ts';
import { isUnreadableSetUp, type SourceFile } from '../model/source-file.ts';
import { suggest } from '../model/suggest.ts';
import { builtInRules } from '../rulesets/registry.ts';
import type { Sources } from '../source/read.ts';
import type { Host, LoadedRules } from './host.ts';

const IS_PATH = /[/\\]|\.m?[jt]s$/i;

/** The rule set that `rules:` names: one that is built in, or a file in the campaign's folder. */
export async function loadRules(files: readonly SourceFile[], { loadOwnRules }: Host): Promise<LoadedRules> {
  const { value, at } = rulesNamed(files);
  if (loadOwnRules && IS_PATH.test(value)) return loadOwnRules({ value, at });
  const load = builtInRules.get(toId(value));
  if (!load) fail('unknown-rules', at, `"${value}" is not a rule set.`, suggest(value, [...builtInRules.keys()]));
  const rules = await load();
  return { rules, replay: (sources, options) => replay(sources, rules, options) };
}

/** A campaign's set-up, whatever state its rounds are in. Fails with the set-up's faults. */
export async function loadSetUp({ files, diagnostics: ofFiles }: Sources, host: Host): Promise<Definition> {
  const unreadable = files.filter(isUnreadableSetUp);
  const diagnostics = ofFiles.filter(({ file }) => unreadable.some(({ path }) => path === file));
  const definition = unreadable.length === 0 && readSetUp(files, (await loadRules(files, host)).rules, diagnostics);
  if (!definition) throw new Fault(diagnostics.filter(isError));
  return definition;
}
