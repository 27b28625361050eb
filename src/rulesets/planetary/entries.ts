import { findFaction } from '../../engine/names.ts';
import type { Own } from '../../engine/rule-types.ts';
import type { BattleEntry } from '../../model/battle.ts';
import { fail, mapAll } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import { toId } from '../../model/id.ts';
import { entryOf, isEmpty, locate, type Located } from '../../model/node.ts';
import { suggest } from '../../model/suggest.ts';
import { isAmong, MISSIONS, RAIDS } from './nouns.ts';
import type { Asset } from './pieces.ts';
import type { Planetary, Setting } from './types.ts';

export type PlanetaryEntry = BattleEntry<Own<Planetary, 'battle'>>;

/** The keys that only some missions take. */
const TAKEN_BY: Readonly<Record<string, readonly string[]>> = {
  at: MISSIONS,
  casualties: MISSIONS,
  'characters-lost': MISSIONS,
  strength: ['custom'],
  characters: ['recon'],
};

export function checkKeysFor(mission: string, { node }: PlanetaryEntry): void {
  mapAll(Object.entries(TAKEN_BY), ([key, missions]) => {
    const given = entryOf(node, key);
    if (given && !isEmpty(given.value) && !missions.includes(mission))
      fail(
        'illegal-result',
        given.at,
        `"${given.key}" has no meaning in a game of ${mission}.`,
        `Remove it. It belongs to: ${missions.join(', ')}.`,
      );
  });
}

export function checkEntry(entry: PlanetaryEntry, _: Setting, names: Names): void {
  const { by, against, casualties, strength } = entry.own;
  const factions = [by, against, ...[...casualties, ...strength].map(({ key }) => key)];
  mapAll(factions, (typed) => typed && findFaction(names, typed));
  if (entry.mission === undefined) return;
  const [mission, at] = [toId(entry.mission), locate(entry.node, 'mission')];
  const missions = [...MISSIONS, ...RAIDS];
  if (!isAmong(missions, mission))
    fail('bad-value', at, `"${entry.mission}" is not a mission of these rules.`, suggest(mission, missions));
  checkKeysFor(mission, entry);
  if (isAmong(RAIDS, mission) && !by)
    fail('missing-key', at, `This ${mission} mission does not say whose it is.`, 'Add "by:" with the faction.');
}

/** The ids of characters that an entry names, which must be among those of the factions in its game. */
export function charactersNamed(typed: readonly Located<string>[], there: readonly Asset[]): string[] {
  const ids = there.map(({ id }) => id);
  return mapAll(typed, ({ value, at }) =>
    ids.includes(toId(value))
      ? toId(value)
      : fail('illegal-result', at, `"${value}" is not a character of a faction in this game.`, suggest(value, ids)),
  );
}
