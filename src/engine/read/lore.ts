import { attempt, error, givenTwice, type Diagnostic } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import { lookUp, matching } from '../../model/name-match.ts';
import { entriesOf, entryOf, inline, itemsOf, startOf, valueUnder, type Mapping } from '../../model/node.ts';
import { sendingsIn } from '../../model/sendings.ts';
import type { LoreRole, SourceFile, Text } from '../../model/source-file.ts';
import { suggest } from '../../model/suggest.ts';
import type { Register } from '../../model/unit.ts';
import { read } from '../../schema/read.ts';
import { fields } from '../../schema/structures.ts';
import { headingKeys } from './file-keys.ts';
import { textOf } from './narrative.ts';
import type { Definition } from './set-up.ts';

/** The ids of the units that have had a name, in one faction or in all. */
export function unitsCalled({ names }: Register, name: string, faction?: string): string[] {
  const rosters = faction === undefined ? [...names.values()] : [names.get(faction) ?? new Map<string, string>()];
  return rosters.flatMap((roster) => lookUp(roster, name) ?? matching([...roster], name, ([id]) => id)[0]?.[1] ?? []);
}

/** The names that logs and rulings give to recruits, whether or not replay has reached them. */
export const recruitsIn = (frontMatter: readonly (Mapping | undefined)[]): string[] =>
  frontMatter
    .flatMap((data) => [entryOf(data, 'rulings'), ...entriesOf(valueUnder(data, 'log'))])
    .flatMap((entries) => itemsOf(entries?.value))
    .flatMap((entry) => entryOf(entry, 'recruit') ?? [])
    .map(({ value }) => inline(value));

function subjectOf(names: Names, register: Register, role: LoreRole): string | undefined {
  if (role.kind !== 'unit') return lookUp(names[role.kind], role.name);
  const faction = lookUp(names.faction, role.faction);
  return faction && unitsCalled(register, role.name, faction)[0];
}

/** A unit that has yet to appear keeps its story until then. */
function isAwaited(names: Names, register: Register, role: LoreRole, files: readonly SourceFile[]): boolean {
  const faction = role.kind === 'unit' ? lookUp(names.faction, role.faction) : undefined;
  if (faction === undefined) return false;
  if (!register.names.has(faction) || files.some(({ sealed }) => sealed?.opened === false)) return true;
  return matching(recruitsIn(files.map(({ data }) => data)), role.name, String).length > 0;
}

function unread(names: Names, register: Register, { kind, name }: LoreRole, path: string): Diagnostic {
  const ids = kind === 'unit' ? [...register.names.values()].flatMap((ids) => [...ids.values()]) : names[kind].values();
  const paths = Array.from(new Set(ids), (id) => `${kind}s/${id}.md`);
  const message = `"${name}" is not a ${kind} of this campaign, so this file would go unread.`;
  return error('unread-file', startOf(path), message, suggest(path, paths));
}

/** The stories of factions, places and units. */
export function readLore(
  { names, about }: Definition,
  register: Register,
  sources: readonly SourceFile[],
  diagnostics: Diagnostic[],
): Text[] {
  const schema = fields(headingKeys(about.language));
  const told = new Map<string, string>();
  return sources.flatMap((source) => {
    const { role, data, path } = source;
    if (!('name' in role) || !data) return [];
    const subject = subjectOf(names, register, role);
    if (subject === undefined) {
      if (!isAwaited(names, register, role, sources)) diagnostics.push(unread(names, register, role, path));
      return [];
    }
    const earlier = told.get(`${role.kind}/${subject}`);
    if (earlier) diagnostics.push(givenTwice(`The story of "${role.name}"`, startOf(earlier), startOf(path)));
    told.set(`${role.kind}/${subject}`, path);
    const heading = attempt(diagnostics, () => read(data, schema));
    return heading ? [{ kind: role.kind, subject, ...textOf(source, heading), sendings: sendingsIn(data) }] : [];
  });
}
