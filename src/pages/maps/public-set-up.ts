// As much of a set-up as it takes to draw its map, and nothing that the site does not show.
import * as z from 'zod';
import { hexId, parseHex } from '../../boards/hex.ts';
import {
  changeNames,
  isKeys,
  mapDraftOf,
  namesAt,
  placeListsOf,
  set,
  textAt,
  valueAt,
  type DraftKeys,
} from '../../boards/map-draft.ts';
import type { History } from '../../engine/history.ts';
import { toId } from '../../model/id.ts';
import { entriesOf, NOWHERE, type Entry, type Node } from '../../model/node.ts';
import type { SourceFile } from '../../model/source-file.ts';
import type { Shape } from '../../schema/read.ts';
import { writeSource } from '../../source/write.ts';
import { withoutNotes } from '../parts/public-sources.ts';

const OF_CAMPAIGN = [
  'rules',
  'language',
  'terms',
  'words',
  'first-round',
  'tracks',
  'sides',
  'options',
  'factions',
  'map',
];
const OF_FACTION = ['name', 'colour', 'color', 'joins', 'side'];

const neededIn = (shape: Shape = {}): string[] =>
  Object.keys(shape).filter((key) => !(shape[key] instanceof z.ZodOptional || shape[key] instanceof z.ZodDefault));

const withOnly = (node: Node, ids: readonly string[]): Node =>
  node.kind === 'map' ? { ...node, entries: node.entries.filter(({ id }) => ids.includes(id)) } : node;

/** Takes out the places that are yet to come, and gives the ids of all their names. A hex leaves a hole. */
function takeOutLater(map: DraftKeys, round: number): Set<string> {
  const names: string[] = [];
  for (const list of placeListsOf(map))
    for (const [key, keys] of Object.entries(list)) {
      if (!(Number(/\d+/.exec(textAt(keys, 'from'))) > round)) continue;
      const cell = list === valueAt(map, 'hexes') ? parseHex(key) : undefined;
      names.push(key, ...key.split(','), textAt(keys, 'name'), textAt(keys, 'label'), cell ? hexId(cell) : '');
      Reflect.deleteProperty(list, key);
      if (valueAt(map, 'size')) set(map, 'holes', [...namesAt(map, 'holes'), key]);
    }
  return new Set(names.map(toId).filter(Boolean));
}

function hideLaterPlaces(setUp: DraftKeys, round: number): void {
  const [map, factions] = [valueAt(setUp, 'map'), valueAt(setUp, 'factions')];
  if (!isKeys(map)) return;
  const later = takeOutLater(map, round);
  const unlessLater = (name: string) => (later.has(toId(name)) ? undefined : name);
  const systems = valueAt(map, 'systems');
  for (const list of placeListsOf(map)) for (const keys of Object.values(list)) changeNames(keys, 'links', unlessLater);
  for (const keys of Object.values(isKeys(factions) ? factions : {})) changeNames(keys, 'start', unlessLater);
  if (isKeys(systems))
    for (const [name, planets] of Object.entries(systems))
      if (isKeys(planets) && Object.keys(planets).length === 0) Reflect.deleteProperty(systems, name);
}

/** The text of one file. `history` is the public's. */
export function publicSetUp(files: readonly SourceFile[], { rules, names, latest }: History): string {
  const { keys, secrets } = rules;
  const ofCampaign = [...OF_CAMPAIGN, ...neededIn(keys.setUp)].filter((key) => !secrets?.setUpKeys?.includes(key));
  // Rules that have secrets may keep them in a faction's own keys.
  const ofFaction = [...OF_FACTION, ...(secrets ? [] : ['start', ...neededIn(keys.faction)])];
  function publicPart({ id, value }: Entry): Node {
    if (id === 'options') return withOnly(value, neededIn(keys.options));
    if (id !== 'factions' || value.kind !== 'map') return value;
    return { ...value, entries: value.entries.map((each) => ({ ...each, value: withOnly(each.value, ofFaction) })) };
  }
  const entries = files
    .filter(({ role, sealed }) => role.kind === 'set-up' && !sealed)
    .flatMap(({ data }) => entriesOf(data))
    .map((entry) => ({ ...entry, value: publicPart(entry) }));
  const setUp = mapDraftOf(withoutNotes(withOnly({ kind: 'map', entries, at: NOWHERE }, ofCampaign), names));
  hideLaterPlaces(setUp, latest.number);
  return writeSource(setUp);
}
