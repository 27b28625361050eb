// Tracks whose names have become keys of the format.
import { firstFree } from '../../model/file-names.ts';
import { toId } from '../../model/id.ts';
import { entriesOf, inline, itemsOf, valueUnder, type Entry, type Location, type Node } from '../../model/node.ts';
import { capitalised } from '../../model/phrase.ts';
import { withKey } from '../../source/edit.ts';
import { readSourceFile } from '../../source/read.ts';
import type { Migrating } from './migrating.ts';

const NEW_KEYS = 'units record marks levels from impassable pays rematch fielded fixture through head-to-head'.split(
  ' ',
);

/** A name in a file, which starts at `at` or later on that line. */
interface Mention {
  readonly typed: string;
  readonly at: Location;
}

const under = (nodes: readonly Node[], ...ids: string[]): Node[] =>
  nodes.flatMap((node) => ids.flatMap((id) => itemsOf(valueUnder(node, id))));

const entriesBelow = (node: Node): Entry[] =>
  node.kind === 'list'
    ? node.items.flatMap(entriesBelow)
    : entriesOf(node).flatMap((entry) => [entry, ...entriesBelow(entry.value)]);

const isFigure = ({ value }: Entry): boolean => value.kind === 'text' && /^\W?\d/.test(value.text);

/** `held` and `ranking` list tracks, as in `[points, fewest marks]` or `points, marks`. */
const namesListed = (item: Node): Mention[] =>
  inline(item)
    .split(/,| and /)
    .map((part) => ({ typed: part.trim().replace(/^fewest /i, ''), at: item.at }));

/** Everywhere that version 0.1.0 read a track's name. A faction or a place may have that name too, and keeps it. */
function mentionsIn(data: Node): Mention[] {
  const holders = [...under([data], 'tracks', 'battle', 'battles'), ...under(under([data], 'rulings'), 'add', 'set')];
  const figures = under([data], 'factions', 'map', 'options').flatMap(entriesBelow).filter(isFigure);
  return [
    ...[...holders.flatMap(entriesOf), ...figures].map(({ key, at }) => ({ typed: key, at })),
    ...under(under([data], 'options'), 'held', 'ranking').flatMap(namesListed),
  ];
}

function renamedIn(text: string, path: string, id: string, name: string): string {
  const [lines, data] = [text.split('\n'), readSourceFile(path, text).file?.data];
  const mentions = (data ? mentionsIn(data) : []).filter(({ typed }) => toId(typed) === id);
  // An alias repeats its anchor's places. They are changed from the right, so that no change moves the next.
  const distinct = new Map(mentions.map((each) => [`${each.at.line}:${each.at.column}`, each]));
  for (const { typed, at } of [...distinct.values()].sort((a, b) => b.at.column - a.at.column)) {
    const line = lines[at.line - 1] ?? '';
    lines[at.line - 1] = line.slice(0, at.column - 1) + line.slice(at.column - 1).replace(typed, name);
  }
  return lines.join('\n');
}

async function rename(campaign: Migrating, { id, key, at, value }: Entry, taken: readonly string[]): Promise<string> {
  const name = firstFree(`our-${id}`, (each) => taken.includes(each));
  const paths = (await campaign.load()).files.flatMap(({ path, data }) => (data ? path : []));
  const shown = { name: capitalised(key), start: inline(value) || undefined };
  await campaign.edit(paths, (text, path) => {
    const renamed = renamedIn(text, path, id, name);
    return path === at.file ? withKey(renamed, ['tracks', name], shown) : renamed;
  });
  campaign.notes.push(
    `"${key}" now has a meaning of its own, so the files call that track "${name}". The site does not.`,
  );
  return name;
}

/** Gives each new name by the old. */
export async function renameTracks(campaign: Migrating): Promise<Map<string, string>> {
  const all = (await campaign.load()).files.flatMap(({ data }) => data ?? []);
  const isFreeform = under(all, 'rules').some((rules) => toId(inline(rules)) === 'freeform');
  const tracks = isFreeform ? under(all, 'tracks').flatMap(entriesOf) : [];
  const [names, taken] = [new Map<string, string>(), tracks.map(({ id }) => id)];
  for (const track of tracks)
    if (NEW_KEYS.includes(track.id)) names.set(track.id, await rename(campaign, track, taken));
  return names;
}
