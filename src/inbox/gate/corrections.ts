import { HEADING_KEYS } from '../../engine/read/file-keys.ts';
import { ENDING, type BattleEntry } from '../../model/battle.ts';
import { byId } from '../../model/id.ts';
import {
  entriesOf,
  entryOf,
  inline,
  itemsOf,
  valueUnder,
  writtenOf,
  type Entry,
  type Mapping,
} from '../../model/node.ts';
import { mappingFrom } from '../../schema/structures.ts';
import type { KeyPath } from '../../source/edit.ts';
import { resultSeen, SEEN } from '../notes.ts';
import { gamesAt } from './accounts.ts';
import { orRefuse, refuse } from './decision.ts';
import { isOver, roundAt } from './head.ts';
import { stamp, type Intake } from './intake.ts';
import { givenIn } from './open-letter.ts';

/** Where an entry is written, and what stands there. */
function placeOf(
  { draft }: Intake,
  { node: { at } }: BattleEntry,
): { path: string; keys: KeyPath; written: readonly Entry[] } {
  const data = draft.fileAt(at.file)?.data;
  const [single, listed] = [valueUnder(data, 'battle'), valueUnder(data, 'battles')];
  if (single?.kind === 'map') return { path: at.file, keys: ['battle'], written: single.entries };
  const index = itemsOf(listed).findIndex((item) => item.at.line === at.line && item.at.column === at.column);
  const keys = listed?.kind === 'list' ? ['battles', index] : ['battles'];
  return { path: at.file, keys, written: entriesOf(itemsOf(listed)[index]) };
}

function changeEntry(intake: Intake, path: string, keys: KeyPath, entries: readonly Entry[] | undefined): void {
  const { draft } = intake;
  // Once the organiser has changed it, it must not be sealed in the faction's name.
  if (draft.fileAt(path)?.sealed) draft.write(path, draft.textOf(path), 'organiser');
  draft.setKey(path, keys, entries && byId(entries.map(({ key, value }) => [key, writtenOf(value)])));
  stamp(intake, path);
  intake.isCorrection = true;
}

/** Gives a game another ending, where it stands. The entry's other keys stay, unless the new one has them too. */
export function replaceResult(intake: Intake, old: BattleEntry, corrected: Mapping): void {
  const { path, keys, written } = placeOf(intake, old);
  const kept = written.filter(({ id }) => !ENDING.includes(id) && !entryOf(corrected, id));
  changeEntry(intake, path, keys, [...kept, ...corrected.entries]);
}

function resultNamed({ head, letter }: Intake): BattleEntry {
  const game = gamesAt(head, letter.round).find(({ battle }) => battle.id === letter.subject);
  const seen = valueUnder(letter.data, SEEN);
  const isMeant = game?.entry?.result && (!seen || inline(seen) === resultSeen(game.battle));
  return isMeant ? game.entry : refuse('no-such-result');
}

/** The report goes with its result. Its file stays, so that the letters which made it are still known. */
export function withdraw(intake: Intake): void {
  const { draft } = intake;
  const { path, keys } = placeOf(intake, resultNamed(intake));
  changeEntry(intake, path, keys, undefined);
  if (keys[0] !== 'battle') return;
  for (const key of HEADING_KEYS) draft.setKey(path, [key], undefined);
  draft.setStory(path, '');
}

/** A house rule replaces only the options that it gives. */
function keysReplacedBy({ id, value }: Entry): string[][] {
  if (id === 'options') return entriesOf(value).map((option) => [id, option.id]);
  return value.kind === 'text' || id === 'deadline' ? [[id]] : [];
}

/** Takes a round's title, dates, house rules or story out of its other files, to make room for the letter's. */
function makeRoom({ head, letter, draft, story }: Intake): void {
  // A house rule that came late would change what has been played.
  if (isOver(head, letter.round) && entryOf(letter.data, 'options')) refuse('round-over');
  const stories = roundAt(head, letter.round)?.narratives.filter(({ text }) => text.kind === 'story') ?? [];
  const paths = givenIn(letter).flatMap(keysReplacedBy);
  for (const { text } of stories)
    for (const [id = '', option] of paths) {
      const section = entryOf(draft.fileAt(text.file)?.data, id);
      if (option ? entryOf(section?.value, option) : section)
        draft.setKey(text.file, option ? [id, option] : [id], undefined);
    }
  const told = stories.find(({ text }) => text.body.trim() !== '');
  if (story !== '' && told) draft.setStory(told.text.file, '');
}

/** A story that comes with a corrected result replaces its report's. */
export function correct(intake: Intake): void {
  const { letter, keys, draft, story } = intake;
  if (letter.subject === undefined) return makeRoom(intake);
  const node = valueUnder(letter.data, 'battle') ?? refuse('no-outcome');
  const old = resultNamed(intake);
  const { file } = old.node.at;
  const corrected = orRefuse(() => mappingFrom(node));
  replaceResult(intake, old, corrected);
  keys['battle'] = undefined;
  if (story === '' || !old.reports.includes(file)) return;
  draft.setStory(file, story);
  intake.story = '';
}
