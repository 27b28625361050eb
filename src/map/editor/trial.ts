import { historyFor } from '../../engine/history-for.ts';
import type { History } from '../../engine/history.ts';
import { replay } from '../../engine/replay.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import { attempt, isError, type Diagnostic } from '../../model/diagnostic.ts';
import { entryOf, type Entry } from '../../model/node.ts';
import { MAIN_FILE, type SourceFile } from '../../model/source-file.ts';
import { read } from '../../schema/read.ts';
import { colour } from '../../schema/scalars.ts';

const isSetUp = ({ role }: SourceFile): boolean => role.kind === 'set-up';

/** The file that has the map, or else the one that should. */
export const fileOfMap = (files: readonly SourceFile[]): SourceFile | undefined =>
  files.find((file) => isSetUp(file) && entryOf(file.data, 'map')) ?? files.find(({ path }) => MAIN_FILE.test(path));

/** The factions as typed, which can be painted even while the set-up has a fault. */
export function factionsIn(files: readonly SourceFile[]) {
  const node = files
    .filter(isSetUp)
    .map(({ data }) => entryOf(data, 'factions')?.value)
    .find((value) => value?.kind === 'map');
  return (node?.entries ?? []).map(({ id, key, value }) => {
    const name = entryOf(value, 'name')?.value;
    const given = (entryOf(value, 'colour') ?? entryOf(value, 'color'))?.value;
    return {
      id,
      key,
      name: (name?.kind === 'text' && name.text) || key,
      colour: given && attempt([], () => read(given, colour)),
    };
  });
}

/** Replays the campaign as it would be with another map. Its set-up may be sound even if a round is not. */
export function tryMap(
  files: readonly SourceFile[],
  rules: RuleSet,
  map: Entry | undefined,
): { diagnostics: readonly Diagnostic[]; history: History | undefined } {
  const holder = fileOfMap(files);
  const changed = files.map((file) => {
    if (file !== holder || !file.data) return file;
    const entries = [...file.data.entries.filter(({ id }) => id !== 'map'), ...(map ? [map] : [])];
    return { ...file, data: { ...file.data, entries } };
  });
  const whole = replay(changed, rules, { viewers: ['public'] });
  const sound = whole.diagnostics.some(isError)
    ? replay(changed.filter(isSetUp), rules, { viewers: ['public'] })
    : whole;
  return {
    diagnostics: whole.diagnostics,
    history: sound.diagnostics.some(isError) ? undefined : historyFor(sound, 'public'),
  };
}
