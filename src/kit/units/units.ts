import type { Game } from '../../engine/game.ts';
import { namesAsOf } from '../../engine/name-index.ts';
import { findPlace } from '../../engine/names.ts';
import { fail, mapAll } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import { byId, toId } from '../../model/id.ts';
import type { Located } from '../../model/node.ts';
import { lazily, onceByKey } from '../../model/once.ts';
import type { Register, ShownUnit, Workings } from '../../model/unit.ts';
import { name, text } from '../../schema/scalars.ts';
import { named, otherKeys, shorthand } from '../../schema/structures.ts';
import type { Feature, FeatureSetUp, Types } from '../feature.ts';
import { readingOf, type Readable } from '../formulas/reading.ts';
import { subjectsOf } from '../formulas/subjects.ts';
import { workingOf } from '../formulas/working.ts';
import { levelsOf, startsOf } from '../tracks/declare.ts';
import { tracksInWords } from '../tracks/rulebook.ts';
import { changeMarks, marksKey, postStarts } from './change.ts';
import { applyGame, battleKeys, changesIn, type UnitGames } from './in-games.ts';
import { enlist, hasUnits, rosterOf, ROSTERS, statusOf, type Roster, type Unit } from './unit.ts';
import { words } from './words.ts';

const unitKeys = {
  type: text.optional(),
  marks: marksKey,
  picture: name.optional(),
  at: name.optional(),
  tracks: otherKeys,
};

const keys = { faction: { units: named(shorthand('type', unitKeys)).default([]) }, battle: battleKeys };

export type Units = UnitGames &
  Readable &
  Types<{
    keys: typeof keys;
    shown: { units?: Record<string, ShownUnit> };
  }>;

/** Other rule sets move pieces of their own. */
export function checkAt(at: Located<string> | undefined, { isClubDefined }: Units['setting']): void {
  if (at && !isClubDefined)
    fail('unknown-key', at.at, 'Under these rules a unit cannot be "at" a place.', 'Remove "at".');
}

function readRoster(
  setUp: FeatureSetUp<Units>,
  { id, own, joins }: FeatureSetUp<Units>['factions'][number],
  places: (round: number) => Names,
): Roster {
  const roster: Roster = { units: [], byName: new Map(), marks: [], pictures: [] };
  const { setting } = setUp.earlier;
  mapAll(own.units, ({ key, value: { type = null, picture = null, marks, at, tracks } }) => {
    const unit = enlist(roster, id, key, startsOf(setting.unitTracks ?? [], tracks));
    checkAt(at, setting);
    Object.assign(unit, {
      type,
      picture,
      at: at && toId(at.value) !== 'none' ? findPlace(places(joins > 1 ? joins : 0), at) : null,
    });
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

function register(game: Game<Units>): Register {
  const idsIn = ({ byName }: Roster) => new Map(Array.from(byName, ([name, { id }]) => [name, id]));
  return {
    tracks: game.setting.unitTracks ?? [],
    names: new Map(game.joined.map((faction) => [faction, idsIn(rosterOf(game, faction))])),
  };
}

function workings(game: Game<Units>): Workings {
  const subjects = subjectsOf(readingOf(game));
  const all = lazily(
    () => new Map(game.joined.flatMap((faction) => rosterOf(game, faction).units).map((unit) => [unit.id, unit])),
  );
  return (id, track) => {
    const unit = all().get(id);
    const tracks = unit ? game.setting.unitTracks : game.setting.isClubDefined ? game.setting.tracks : undefined;
    const formula = tracks?.find((each) => each.id === track)?.formula;
    return formula && workingOf(formula, unit ? subjects.unit(unit) : subjects.holder(id));
  };
}

/** Each faction has a roster, which its games change. */
export const units: Feature<Units> = {
  keys,
  prepare(setUp) {
    const names = onceByKey<Names>();
    const places = (round: number) => names(String(round), () => namesAsOf(round, [], [], setUp.earlier.places));
    const rosters = mapAll(setUp.factions, (faction) => [faction.id, readRoster(setUp, faction, places)] as const);
    const startsWithUnits = rosters.some(([, roster]) => roster.units.length > 0);
    return { state: { [ROSTERS]: new Map(rosters) }, ...(startsWithUnits && { setting: { startsWithUnits } }) };
  },
  checkEntry(entry, setting) {
    mapAll(changesIn(entry, setting.unitTracks), ({ change }) => checkAt(change.at, setting));
  },
  join(game, factions) {
    for (const unit of factions.flatMap((faction) => rosterOf(game, faction).units)) postStarts(game, unit);
  },
  leave(game, faction) {
    for (const unit of rosterOf(game, faction).units) unit.at = null;
  },
  afterBattle: applyGame,
  show,
  register,
  workings,
  rulebook: (setting) => (hasUnits(setting) ? [{ id: 'units', blocks: tracksInWords(setting.unitTracks ?? []) }] : []),
  pictures: (_, state) => [...state[ROSTERS].values()].flatMap(({ pictures }) => pictures),
  words,
};
