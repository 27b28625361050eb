import type { Game } from '../../engine/game.ts';
import { fail, together } from '../../model/diagnostic.ts';
import type { Track } from '../../model/entities.ts';
import type { Note } from '../../model/event.ts';
import { exactly } from '../../model/figures.ts';
import { hasKey, locate, type Located, type Mapping } from '../../model/node.ts';
import { factionRef, say } from '../../model/phrase.ts';
import type { Output } from '../../schema/read.ts';
import { name } from '../../schema/scalars.ts';
import type { Types } from '../feature.ts';
import { lentTo, type Loans } from '../income/loans.ts';
import type { DeclaredTrack } from '../tracks/declare.ts';
import { changeable } from '../tracks/figures.ts';
import {
  about,
  amountsOf,
  changeKeys,
  changeMarks,
  changeUnit,
  postStarts,
  refuseOverspending,
  type Cause,
  type Change,
} from '../units/change.ts';
import { findUnit, meansAll } from '../units/find.ts';
import { enlist, hasUnits, isInService, rosterOf } from '../units/unit.ts';
import { checkAt, type Units } from '../units/units.ts';

/** What a log's entry and a ruling both can say. */
export const bookkeepingKeys = { unit: name.optional(), recruit: name.optional(), ...changeKeys };

export type Books = Units &
  Types<{
    state: Partial<Loans['state']>;
  }>;

/** An entry with its tracks looked up: those of units in `change`, and the faction's beside it. */
export interface Bookkeeping
  extends Pick<Change, 'set' | 'add'>, Pick<Output<typeof bookkeepingKeys>, 'unit' | 'recruit'> {
  readonly change: Change;
}

/** The faction's tracks that its log can change. */
export const loggedTracks = ({ isClubDefined, tracks }: Books['setting']): DeclaredTrack[] =>
  changeable(isClubDefined ? tracks : []).filter(({ id }) => id !== 'points');

/** Whether the set-up gives a log anything to keep. */
export const keepsBooks = (setting: Books['setting']): boolean => hasUnits(setting) || loggedTracks(setting).length > 0;

const OF_UNITS_ALONE = ['fate', 'name', 'type', 'picture', 'misses', 'at', 'captor'] as const;

function checkSubject(node: Mapping, { unit, recruit, change }: Bookkeeping, setting: Books['setting']): void {
  if (unit && recruit)
    fail('illegal-change', recruit.at, 'This has both "unit" and "recruit".', 'Write an entry for each.');
  checkAt(change.at, setting);
  if (unit ?? recruit) return;
  const marks = setting.isClubDefined ? [] : (['gains', 'loses'] as const);
  const key = [...OF_UNITS_ALONE, ...marks].find((each) => hasKey(node, each));
  const [amount] = [...change.set, ...change.add];
  const [what, at] = key ? [key, locate(node, key)] : [amount?.track.id, amount?.at];
  if (at)
    fail(
      'illegal-change',
      at,
      `"${String(what)}" is for a unit, but none is named.`,
      'Add "unit:" with its name, or all.',
    );
}

/** Finds the faults that an entry has whatever has happened in the campaign. */
export function readBookkeeping(
  node: Mapping,
  keys: Output<typeof bookkeepingKeys>,
  setting: Books['setting'],
): Bookkeeping {
  const [ofFactions, ofUnits] = [(setting.isClubDefined ? setting.tracks : undefined) ?? [], setting.unitTracks ?? []];
  const tracks = [...ofFactions, ...ofUnits];
  const [set, add] = together(
    () => amountsOf(tracks, keys.set),
    () => amountsOf(tracks, keys.add),
  );
  const among = (some: readonly Track[]) => ({
    set: set.filter(({ track }) => some.includes(track)),
    add: add.filter(({ track }) => some.includes(track)),
  });
  const entry = {
    unit: keys.unit,
    recruit: keys.recruit,
    change: { ...keys, ...among(ofUnits) },
    ...among(ofFactions),
  };
  checkSubject(node, entry, setting);
  return entry;
}

/** Replaces a faction's figure, apart from what its places lend. */
export function setFigure(game: Game<Books>, who: string, track: string, figure: number, { why, note }: Cause): void {
  game.post({ who, track, amount: exactly(figure + lentTo(game, who, track) - game.figure(who, track)), why }, note);
}

function changeFaction(game: Game<Books>, who: string, { set, add }: Bookkeeping, cause: Cause): void {
  for (const amount of set) {
    refuseOverspending(amount, who, amount.value, cause);
    setFigure(game, who, amount.track.id, amount.value, {
      ...cause,
      why: say('why.set', { figure: amount.value, why: cause.why }),
    });
  }
  for (const amount of add) {
    const track = amount.track.id;
    refuseOverspending(amount, who, game.figure(who, track) + amount.value, cause);
    game.post({ who, track, amount: amount.value, why: cause.why }, cause.note);
  }
}

function markFaction(game: Game<Books>, faction: string, change: Change, note: Note): void {
  const who = factionRef(faction);
  const lost = changeMarks(rosterOf(game, faction).marks, change, faction);
  if (lost.length > 0) game.emit('faction-lost', { who, marks: lost }, note);
  if (change.gains.length > 0)
    game.emit('faction-gained', { who, marks: change.gains.map(({ value }) => value) }, note);
}

function recruitFor(game: Game<Books>, faction: string, called: Located<string>, change: Change, cause: Cause): void {
  const starts = changeable(game.setting.unitTracks).map(({ id, start = 0 }) => [id, start] as const);
  const unit = enlist(rosterOf(game, faction), faction, called, new Map(starts));
  unit.type = change.type ?? null;
  game.emit('recruited', { ...about(unit), type: unit.type }, cause.note);
  postStarts(game, unit);
  changeUnit(game, unit, change, cause, called);
}

/** Carries out an entry for one faction. */
export function keepBooks(game: Game<Books>, faction: string, entry: Bookkeeping, cause: Cause): void {
  const { unit, recruit, change } = entry;
  if (recruit) recruitFor(game, faction, recruit, change, cause);
  else if (!unit) markFaction(game, faction, change, cause.note);
  else if (!meansAll(game, [faction], unit)) changeUnit(game, findUnit(game, [faction], unit), change, cause, unit);
  else for (const each of rosterOf(game, faction).units.filter(isInService)) changeUnit(game, each, change, cause);
  changeFaction(game, faction, entry, cause);
}
