import type { Game } from '../../engine/game.ts';
import { findPlace, namesOf } from '../../engine/names.ts';
import { fail, mapAll } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import { byId, toId } from '../../model/id.ts';
import type { Located } from '../../model/node.ts';
import { lazily } from '../../model/once.ts';
import { name, text } from '../../schema/scalars.ts';
import { named, otherKeys, shorthand } from '../../schema/structures.ts';
import type { Feature, FeatureSetUp, Types } from '../feature.ts';
import { readingOf, type Readable } from '../formulas/reading.ts';
import { subjectsOf } from '../formulas/subjects.ts';
import { levelsOf, startsOf } from '../tracks/declare.ts';
import { changeMarks, marksKey } from './change.ts';
import { applyGame, battleKeys, changesIn, type UnitGames } from './in-games.ts';
import { enlist, rosterOf, ROSTERS, statusOf, type Roster, type Unit, type UnitStatus } from './unit.ts';
import { words } from './words.ts';

const unitKeys = {
  type: text.optional(),
  marks: marksKey,
  picture: name.optional(),
  at: name.optional(),
  tracks: otherKeys,
};

const keys = { faction: { units: named(shorthand('type', unitKeys)).default([]) }, battle: battleKeys };

/** A unit as the state shows it, with a figure for every unit track. */
export interface ShownUnit
  extends
    Readonly<Record<string, unknown>>,
    Readonly<Pick<Unit, 'faction' | 'name' | 'type' | 'misses' | 'captor' | 'at'>> {
  readonly marks: readonly string[];
  readonly status: UnitStatus;
  readonly levels: Readonly<Record<string, string | null>>;
  /** Its path is relative to `file`. */
  readonly picture?: { readonly path: string; readonly file: string };
}

export type Units = UnitGames &
  Readable &
  Types<{
    keys: typeof keys;
    shown: { units?: Record<string, ShownUnit> };
  }>;

/** Other rule sets move pieces of their own. */
export function checkAt(at: Located<string> | undefined, { isClubs }: Units['setting']): void {
  if (at && !isClubs) fail('unknown-key', at.at, 'Under these rules a unit cannot be "at" a place.', 'Remove "at".');
}

function readRoster(
  setUp: FeatureSetUp<Units>,
  { id, own }: FeatureSetUp<Units>['factions'][number],
  places: () => Names,
): Roster {
  const roster: Roster = { units: [], byName: new Map(), marks: [], pictures: [] };
  const { setting } = setUp.earlier;
  mapAll(own.units, ({ key, value: { type = null, picture = null, marks, at, tracks } }) => {
    const unit = enlist(roster, id, key, startsOf(setting.unitTracks ?? [], tracks));
    checkAt(at, setting);
    Object.assign(unit, { type, picture, at: at && toId(at.value) !== 'none' ? findPlace(places(), at) : null });
    changeMarks(unit.marks, { loses: [], gains: marks });
    if (picture) roster.pictures.push(picture);
  });
  return roster;
}

function show(game: Game<Units>): Units['shown'] {
  const all = game.joined.flatMap((faction) => rosterOf(game, faction).units);
  const tracks = game.setting.unitTracks ?? [];
  if (all.length === 0 && tracks.length === 0) return {};
  const subjects = subjectsOf(readingOf(game));
  const shown = (unit: Unit): ShownUnit => {
    const { faction, name, type, marks, misses, captor, at, picture } = unit;
    const subject = subjects.unit(unit);
    return {
      faction,
      name,
      type,
      ...Object.fromEntries(tracks.map(({ id }) => [id, subject.figure(id)])),
      marks,
      status: statusOf(unit),
      misses,
      captor,
      at,
      levels: levelsOf(tracks, (id) => subject.figure(id)),
      ...(picture && { picture: { path: picture.value, file: picture.at.file } }),
    };
  };
  return { units: byId(all.map((unit) => [unit.id, shown(unit)])) };
}

/** Each faction has a roster, which its games change. */
export const units: Feature<Units> = {
  keys,
  prepare(setUp) {
    const places = lazily(() => namesOf([], [], setUp.earlier.places));
    const rosters = mapAll(setUp.factions, (faction) => [faction.id, readRoster(setUp, faction, places)] as const);
    return { state: { [ROSTERS]: new Map(rosters) } };
  },
  checkEntry(entry, setting) {
    mapAll(changesIn(entry, setting.unitTracks), ({ change }) => checkAt(change.at, setting));
  },
  leave(game, faction) {
    for (const unit of rosterOf(game, faction).units) unit.at = null;
  },
  afterBattle: applyGame,
  show,
  pictures: (_, state) => [...state[ROSTERS].values()].flatMap(({ pictures }) => pictures),
  words,
};
