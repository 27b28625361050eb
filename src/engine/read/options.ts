import { fail, type Diagnostic } from '../../model/diagnostic.ts';
import { isEmpty, type Entry, type Mapping } from '../../model/node.ts';
import { keysTagged } from '../../schema/tags.ts';
import type { RuleSet } from '../rule-set.ts';
import { joinEntries, type KeyedFile } from './file-keys.ts';

export function optionEntries(files: readonly KeyedFile[], diagnostics: Diagnostic[]): Entry[] {
  return joinEntries(
    files.flatMap(({ keys }) => keys.options?.entries ?? []),
    diagnostics,
  );
}

export function overlay(base: Mapping, changes: readonly Entry[], merged: readonly string[] = []): Mapping {
  const entries = new Map(base.entries.map((entry) => [entry.id, entry]));
  for (const change of changes) {
    const old = entries.get(change.id)?.value;
    const merges = merged.includes(change.id) && old?.kind === 'map' && change.value.kind === 'map';
    if (merges) entries.set(change.id, { ...change, value: overlay(old, change.value.entries) });
    else if (!old || !isEmpty(change.value)) entries.set(change.id, change);
  }
  return { ...base, entries: [...entries.values()] };
}

/** The options as written, once a round has changed them. */
export function changeOptions(rules: RuleSet, options: Mapping, changes: readonly Entry[]): Mapping {
  for (const { id, key, at, value } of changes)
    if (keysTagged('fixed', rules.keys.options).includes(id) && !isEmpty(value))
      fail('illegal-setup', at, `A round cannot change the option "${key}".`, 'Give it in the set-up instead.');
  return overlay(options, changes, keysTagged('merged', rules.keys.options));
}
