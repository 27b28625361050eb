import { filesWithSecrets } from '../../engine/exposure.ts';
import { recordOf } from '../../engine/history-for.ts';
import { hasSecrets, type Replay } from '../../engine/replay.ts';
import type { Names } from '../../model/entities.ts';
import type { Entry, Mapping, Node } from '../../model/node.ts';
import { roundOf, type SourceFile } from '../../model/source-file.ts';
import { isNote } from '../../schema/structures.ts';

/** Without the club's own `x-` keys. A faction or a place may be called so. */
export function withoutNotes<Some extends Node>(node: Some, names: Names): Some {
  const isKept = ({ key, id }: Entry) =>
    !isNote(key) || names.faction.has(id) || names.place.has(id) || names.side.has(id);
  if (node.kind === 'text') return node;
  if (node.kind === 'list') return { ...node, items: node.items.map((item) => withoutNotes(item, names)) };
  const entries = node.entries.filter(isKept).map((entry) => ({ ...entry, value: withoutNotes(entry.value, names) }));
  return { ...node, entries };
}

/**
 * The files from which anyone may replay a campaign that has no key, less those that wait to take effect. None, where
 * the rest would give something away, or would replay to other figures.
 */
export function publicSources(files: readonly SourceFile[], replay: Replay): SourceFile[] {
  const {
    last: { round },
    definitionIn,
  } = recordOf(replay);
  const definition = definitionIn(Infinity);
  const { about, places, names } = definition;
  if (about.seal || hasSecrets(definition) || [...places.values()].some(({ from = 0 }) => from > round.number))
    return [];

  const { answers, rulings, entries } = round;
  const inputs = [...answers.byFile.values()].flatMap((file) => file.inputs).concat(rulings);
  const waiting = new Set([
    ...filesWithSecrets(replay),
    ...inputs.flatMap(({ settled, node }) => (settled ? [] : node.at.file)),
  ]);
  const counted = [...inputs.filter(({ settled }) => settled), ...entries].map(({ node }) => node.at.file);
  if (round.number === 0 || counted.some((path) => waiting.has(path))) return [];
  return files
    .filter(({ path, role }) => (roundOf(role) ?? Infinity) <= round.number && !waiting.has(path))
    .map((file) => ({ ...file, data: file.data && withoutNotes<Mapping>(file.data, names) }));
}
