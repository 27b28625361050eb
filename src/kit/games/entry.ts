import { findFaction } from '../../engine/names.ts';
import type { BattleEntry } from '../../model/battle.ts';
import { fail, mapAll, noTwice } from '../../model/diagnostic.ts';
import type { Names, Track } from '../../model/entities.ts';
import { locate, type Located, type Location } from '../../model/node.ts';
import { amounts, readTrackKeys } from '../tracks/figures.ts';
import type { GameEntry } from './keys.ts';

interface Extra {
  readonly who: string;
  readonly track: string;
  readonly amount: number;
  readonly at: Location;
}

export function playersOf({ between = [], node }: BattleEntry): readonly string[] {
  if (between.length < 2)
    fail(
      'illegal-result',
      locate(node, 'between'),
      'A game needs "between", with two or more factions.',
      'List all who play, the attacker first, as in "between: [owls, rams]".',
    );
  return between;
}

export function findPlayer(names: Names, between: readonly string[], typed: Located<string>): string {
  const id = findFaction(names, typed);
  if (between.includes(id)) return id;
  const hint = `Name one of those who play it: ${between.join(', ')}. Anything for another faction is a ruling.`;
  fail('illegal-result', typed.at, `"${typed.value}" is not in this game.`, hint);
}

/** Fails where two of the names mean one thing. */
export function checkOnce(things: readonly { readonly id: string; readonly typed: Located<string> }[]): void {
  const once = noTwice();
  mapAll(things, ({ id, typed }) => once(id, `"${typed.value}"`, typed.at));
}

/** What an entry gives its factions, besides the rewards of its outcome. */
export function readExtras(entry: GameEntry, tracks: readonly Track[], names: Names): Extra[] {
  const between = playersOf(entry);
  return mapAll(readTrackKeys(tracks, entry.own.tracks, amounts), ([track, written]) => {
    const found = mapAll(written, ({ key, value }) => ({ id: findPlayer(names, between, key), typed: key, value }));
    checkOnce(found);
    return found.map(({ id, typed, value }) => ({ who: id, track, amount: value, at: typed.at }));
  }).flat();
}
