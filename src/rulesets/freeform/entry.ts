import { findFaction, findPlace } from '../../engine/names.ts';
import { fail, mapAll, noTwice, suggest, together } from '../../model/diagnostic.ts';
import type { Names, Track } from '../../model/entities.ts';
import { toId } from '../../model/id.ts';
import { locate, type Located, type Location } from '../../model/node.ts';
import { amounts } from './keys.ts';
import type { Grade } from './options.ts';
import { readTrackKeys } from './tracks.ts';
import type { GameEntry } from './types.ts';

export interface Extra {
  readonly who: string;
  readonly track: string;
  readonly amount: number;
  readonly at: Location;
}

export interface Taking {
  readonly place: string;
  /** Null turns it neutral. */
  readonly by: string | null;
  readonly at: Location;
}

/** What an entry says besides its outcome. */
export interface Spoils {
  readonly extras: readonly Extra[];
  /** Absent where the usual capture applies. */
  readonly takes: readonly Taking[] | undefined;
}

export function playersOf({ between = [], node }: GameEntry): readonly string[] {
  if (between.length < 2)
    fail(
      'illegal-result',
      locate(node, 'between'),
      'A game needs "between", with two or more factions.',
      'List all who play, the attacker first, as in "between: [owls, rams]".',
    );
  return between;
}

function findPlayer(names: Names, between: readonly string[], typed: Located<string>): string {
  const id = findFaction(names, typed);
  if (between.includes(id)) return id;
  const hint = `Name one of those who play it: ${between.join(', ')}. Anything for another faction is a ruling.`;
  fail('illegal-result', typed.at, `"${typed.value}" is not in this game.`, hint);
}

/** Fails where two of the names mean one thing. */
function checkOnce(things: readonly { readonly id: string; readonly typed: Located<string> }[]): void {
  const once = noTwice();
  mapAll(things, ({ id, typed }) => once(id, `"${typed.value}"`, typed.at));
}

function readExtras(entry: GameEntry, tracks: readonly Track[], names: Names): Extra[] {
  const between = playersOf(entry);
  return mapAll(readTrackKeys(tracks, entry.own.tracks, amounts), ([track, written]) => {
    const found = mapAll(written, ({ key, value }) => ({ id: findPlayer(names, between, key), typed: key, value }));
    checkOnce(found);
    return found.map(({ id, typed, value }) => ({ who: id, track, amount: value, at: typed.at }));
  }).flat();
}

function readTakes(entry: GameEntry, names: Names): Taking[] | undefined {
  if (!entry.own.takes) return undefined;
  const between = playersOf(entry);
  const takes = mapAll(entry.own.takes, ({ id, key, value }) => {
    const by = id === 'none' ? null : findPlayer(names, between, key);
    return mapAll(value, (typed) => ({ id: findPlace(names, typed), typed, by }));
  }).flat();
  checkOnce(takes);
  return takes.map(({ id, typed, by }) => ({ place: id, by, at: typed.at }));
}

export function readSpoils(entry: GameEntry, tracks: readonly Track[], names: Names): Spoils {
  const [extras, takes] = together(
    () => readExtras(entry, tracks, names),
    () => readTakes(entry, names),
  );
  return { extras, takes };
}

export function gradeOf({ own: { grade } }: GameEntry, grades: ReadonlyMap<string, Grade>): Grade | undefined {
  if (!grade) return undefined;
  const listed = Array.from(grades.values(), ({ name }) => name);
  const hint =
    listed.length > 0 ? suggest(grade.value, listed) : 'Remove it, or say what it gives under "grades" in "options".';
  return (
    grades.get(toId(grade.value)) ??
    fail('illegal-result', grade.at, `"${grade.value}" is not one of this round's grades.`, hint)
  );
}
