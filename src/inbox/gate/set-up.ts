import { MAP_CHANGES, readMapChanges, withMapChanges } from '../../boards/map-changes.ts';
import { mapDraftOf } from '../../boards/map-draft.ts';
import { filesInEffect } from '../../engine/progress.ts';
import { lookUp } from '../../model/name-match.ts';
import { entriesOf, entryOf, inline, isEmpty, valueUnder, writtenOf, type Entry, type Node } from '../../model/node.ts';
import { MAIN_FILE } from '../../model/source-file.ts';
import { withSection } from '../../source/comments.ts';
import { refuse, repeat } from './decision.ts';
import { enrol } from './enrol.ts';
import { isOver, playOf } from './head.ts';
import { stamp, type Intake } from './intake.ts';
import { givenIn } from './open-letter.ts';

/** These would have the workflow run other code, or lose the campaign's secrets. */
const FIXED = ['rules', 'seal', 'revealed'];

/** What a replaced link has sealed counts only if it has been revealed. */
function replaceLink({ head, definition, draft }: Intake, id: string, version: number): void {
  const current = definition.factions.get(id)?.keyVersion ?? version;
  if (version < current) refuse('older');
  if (version === current) return;
  const revealed = filesInEffect(playOf(head));
  for (const { path, sealed } of [...head.files, ...head.setAside])
    if (sealed?.from === id && !revealed.has(path)) draft.remove(path);
}

function changeFaction(intake: Intake, path: string, { key, value }: Entry): void {
  const { head, definition, draft } = intake;
  const rounds = ['joins', 'leaves'].flatMap((each) => valueUnder(value, each) ?? []).filter((node) => !isEmpty(node));
  if (rounds.some((node) => isOver(head, Number(inline(node))))) refuse('round-over');
  const id = lookUp(definition.names.faction, key);
  const listed = entriesOf(valueUnder(draft.fileAt(path)?.data, 'factions'));
  const old = listed.find((entry) => id !== undefined && lookUp(definition.names.faction, entry.key) === id);
  if (id === undefined || !old) return draft.setKey(path, ['factions', key], writtenOf(value));
  for (const change of entriesOf(value)) {
    if (change.id === 'key-version') replaceLink(intake, id, Number(inline(change.value)));
    draft.setKey(path, ['factions', old.key, change.key], isEmpty(change.value) ? undefined : writtenOf(change.value));
  }
}

function changeMap({ draft }: Intake, path: string, changes: Node): void {
  const map = mapDraftOf(valueUnder(draft.fileAt(path)?.data, 'map'));
  const changed = withMapChanges(map, readMapChanges(changes)) ?? refuse('other-map');
  draft.rewrite(path, (text) => withSection(text, 'map', changed));
}

/** Each key is changed in the file that has it. Under `factions`, only the keys that the letter gives change. */
export function changeSetUp(intake: Intake): void {
  const { head, letter, draft } = intake;
  const files = head.files.filter(({ role, sealed }) => role.kind === 'set-up' && !sealed);
  const main = files.find(({ path }) => MAIN_FILE.test(path))?.path ?? refuse('fault');
  const pathOf = (id: string) => files.find(({ data }) => entryOf(data, id))?.path ?? main;
  if (givenIn(letter).some(({ id }) => FIXED.includes(id))) refuse('fixed-key');
  for (const { id, key, value } of givenIn(letter)) {
    const path = id === 'title' ? main : pathOf(id === MAP_CHANGES ? 'map' : id);
    if (id === MAP_CHANGES) changeMap(intake, path, value);
    else if (id === 'factions') for (const faction of entriesOf(value)) changeFaction(intake, path, faction);
    else if (id === 'enrols') for (const place of entriesOf(value)) enrol(intake, pathOf, place);
    else draft.setKey(path, [key], writtenOf(value));
  }
  if (letter.story !== '') draft.setStory(main, letter.story);
  stamp(intake, main);
}

export function unsealAll({ head, draft }: Intake): void {
  if (!playOf(head).finished) refuse('not-over');
  const sealed = head.files.filter((file) => file.sealed);
  if (sealed.length === 0) repeat();
  for (const { path } of sealed) draft.write(path, draft.textOf(path), undefined);
}
