import type { BattleResult, Game } from '../../engine/game.ts';
import type { BattleEntry } from '../../model/battle.ts';
import { fail, mapAll, noTwice, passes, together } from '../../model/diagnostic.ts';
import { known } from '../../model/id.ts';
import { hasKey, locate, NOWHERE, type Located, type Mapping } from '../../model/node.ts';
import { factionRef, placeRef, say } from '../../model/phrase.ts';
import type { Output } from '../../schema/read.ts';
import { decimal, name } from '../../schema/scalars.ts';
import { fields, filledIn, located, names, otherKeys, rejoined } from '../../schema/structures.ts';
import type { Types } from '../feature.ts';
import type { DeclaredTrack } from '../tracks/declare.ts';
import { readTrackKeys } from '../tracks/figures.ts';
import { amountsOf, changeKeys, changeUnit, type Change } from './change.ts';
import { findUnit } from './find.ts';
import { rosterOf, type Rosters, type Unit } from './unit.ts';

/** A unit's changes in a game, where a track's name is short for `add`. */
export const battleKeys = {
  units: filledIn(fields({ ...changeKeys, tracks: otherKeys }), 'Hob: { xp: 2 }').default([]),
  fielded: names(name).default([]),
};

export type UnitGames = Rosters & Types<{ keys: { battle: typeof battleKeys } }>;
type UnitsEntry = BattleEntry<Output<typeof battleKeys>>;

const number = located(decimal());

/** What an entry says of each unit, by its name as typed. */
export function changesIn({ own }: UnitsEntry, tracks: readonly DeclaredTrack[] = []) {
  return mapAll(own.units, ({ key, value }): { named: Located<string>; change: Change } => {
    const [set, add, short] = together(
      () => amountsOf(tracks, value.set),
      () => amountsOf(tracks, value.add),
      () => readTrackKeys(tracks, value.tracks, number),
    );
    const more = tracks.flatMap((track) => (short.has(track.id) ? [{ track, ...known(short, track.id) }] : []));
    return { named: key, change: { ...value, set, add: [...add, ...more] } };
  });
}

/** The units that a game changes, which are all of its own factions. */
export function unitsChangedBy(game: Game<UnitGames>, { entry, between }: BattleResult<UnitGames, unknown>) {
  const once = noTwice();
  return mapAll(changesIn(entry, game.setting.unitTracks), ({ named, change }) => {
    const unit = findUnit(game, between, named);
    once(unit.id, `"${named.value}"`, named.at);
    return { unit, named, change };
  });
}

/** The units that a game names as having fought in it. */
export function unitsFielded(game: Game<UnitGames>, { entry, between }: BattleResult<UnitGames, unknown>): Unit[] {
  const isUnit = (value: string) => passes(() => findUnit(game, between, { value, at: NOWHERE }));
  return mapAll(rejoined(entry.own.fielded, isUnit), (typed) => findUnit(game, between, typed));
}

/** Rosters are public, so a change to one would tell of a secret game or ruling. */
export function refuseInSecret(node: Mapping, keys: readonly string[]): void {
  const key = keys.find((each) => hasKey(node, each));
  if (key)
    fail(
      'illegal-change',
      locate(node, key),
      `This is secret, so it cannot have "${key}": rosters are public.`,
      'Make the change in a log, once it may be known.',
    );
}

/** After a public game, resting units have one game less to miss, and the units that it names are changed. */
export function applyGame(game: Game<UnitGames>, result: BattleResult<UnitGames, unknown>): void {
  if (result.audience !== 'public') return refuseInSecret(result.entry.node, ['units', 'fielded']);
  for (const faction of result.between)
    for (const unit of rosterOf(game, faction).units) unit.misses = Math.max(0, unit.misses - 1);
  unitsFielded(game, result);
  mapAll(unitsChangedBy(game, result), ({ unit, named, change }) => {
    const against = result.between.filter((other) => other !== unit.faction).map(factionRef);
    const why = say('why.unit-game', { against, place: result.place === undefined ? null : placeRef(result.place) });
    changeUnit(game, unit, change, { why, note: { rule: 'units', cause: named.at, audience: 'public' } }, named);
  });
}
