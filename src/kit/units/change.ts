import type { Game } from '../../engine/game.ts';
import { findPlace } from '../../engine/names.ts';
import { findPlaying } from '../../engine/read/factions.ts';
import { findTrack } from '../../engine/read/rulings.ts';
import { fail, mapAll } from '../../model/diagnostic.ts';
import { trackName, withinLimits, type Track } from '../../model/entities.ts';
import type { Note } from '../../model/event.ts';
import { exactly } from '../../model/figures.ts';
import { known, toId } from '../../model/id.ts';
import { LIMITS } from '../../model/limits.ts';
import { matching } from '../../model/name-match.ts';
import type { Located, Location } from '../../model/node.ts';
import { factionRef, placeRef, say, type Fact, type Facts } from '../../model/phrase.ts';
import { suggest } from '../../model/suggest.ts';
import type { Output } from '../../schema/read.ts';
import { decimal, name, text, whole, word } from '../../schema/scalars.ts';
import { filledIn, isNote, list } from '../../schema/structures.ts';
import type { DeclaredTrack } from '../tracks/declare.ts';
import { changeable, type Amounts } from '../tracks/figures.ts';
import { nameUnit, refTo, rosterOf, statusOf, type Rosters, type Unit } from './unit.ts';

export const marksKey = list(name).default([]);
const amounts = filledIn(decimal(), 'xp: 2').default([]);

/** What a game, a log or a ruling can say of a unit. */
export const changeKeys = {
  fate: word(['back', 'dead', 'retired']).optional(),
  name: name.optional(),
  type: text.optional(),
  picture: name.optional(),
  set: amounts,
  add: amounts,
  loses: marksKey,
  gains: marksKey,
  misses: whole({ min: 0, max: LIMITS.rounds }).optional(),
  at: name.optional(),
  captor: name.optional(),
};

/** An amount to add to a track, or to set it to. */
export interface Amount {
  readonly track: DeclaredTrack;
  readonly value: number;
  readonly at: Location;
}

export interface Change extends Omit<Output<typeof changeKeys>, 'set' | 'add'> {
  readonly set: readonly Amount[];
  readonly add: readonly Amount[];
}

export const amountsOf = (tracks: readonly DeclaredTrack[], written: Amounts): Amount[] =>
  mapAll(
    written.filter(({ key }) => !isNote(key.value)),
    ({ key, value }) => ({ track: findTrack(tracks, key), value, at: key.at }),
  );

/** Why something is changed, and how strictly. */
export interface Cause {
  readonly why: Fact;
  readonly note: Note;
  /** Set for a log, which may not go below a track's `min`. It gives the hint. */
  readonly ifOverspent?: (() => string) | undefined;
  /** Fails if the unit may not be put on this place, or with null taken off the map. */
  readonly checkPlacing?: ((unit: Unit, place: string | null, typed: Located<string>) => void) | undefined;
}

export function refuseOverspending(
  { track, at }: Amount,
  holder: string,
  figure: number,
  { ifOverspent }: Cause,
): void {
  if (!ifOverspent || track.min === undefined || exactly(figure) >= track.min) return;
  const message = `This would leave ${holder} with ${exactly(figure)} "${track.id}", and the least is ${track.min}.`;
  fail('overspent', at, message, ifOverspent());
}

/** Brings one of a unit's figures to `wanted`, or as near as its limits allow. */
export function postToUnit(game: Game<Rosters>, unit: Unit, track: Track, wanted: number, { why, note }: Cause): void {
  const total = withinLimits(track, exactly(wanted));
  const amount = exactly(total - known(unit.figures, track.id));
  const figure = trackName(track);
  unit.figures.set(track.id, total);
  if (amount !== 0) game.emit('unit-posting', { ...about(unit), track: track.id, figure, amount, total, why }, note);
  if (total !== exactly(wanted)) game.emit('unit-limited', { ...about(unit), figure, limit: total }, note);
}

/** Opens the ledgers of a unit that has just appeared, so that each figure is the sum of its postings. */
export function postStarts(game: Game<Rosters>, unit: Unit): void {
  const cause = { why: say('why.unit-start'), note: { rule: 'units', audience: 'public' } } as const;
  for (const track of changeable(game.setting.unitTracks)) {
    const start = known(unit.figures, track.id);
    unit.figures.set(track.id, 0);
    postToUnit(game, unit, track, start, cause);
  }
}

export const about = (unit: Unit): Facts => ({ who: factionRef(unit.faction), unit: refTo(unit) });

/** Gives the marks that were lost, as they had been typed when gained. Without `holder`, one that is lacking is passed over. */
export function changeMarks(
  marks: string[],
  { loses, gains }: Pick<Change, 'loses' | 'gains'>,
  holder?: string,
): string[] {
  const lost = mapAll(loses, ({ value, at }) => {
    const [earliest] = matching(marks, value, String);
    if (earliest !== undefined) return marks.splice(marks.indexOf(earliest), 1);
    return holder === undefined
      ? []
      : fail('unknown-name', at, `${holder} has no mark "${value}" to lose.`, suggest(value, marks));
  });
  for (const { value, at } of gains)
    if (marks.push(value) > LIMITS.marks)
      fail(
        'too-large',
        at,
        `"${value}" is one mark past the limit of ${LIMITS.marks}.`,
        'Count what there are many of on a track.',
      );
  return lost.flat();
}

function changeLooks(game: Game<Rosters>, unit: Unit, { name: called, type, picture }: Change, note: Note): void {
  const [roster, was] = [rosterOf(game, unit.faction), { ...unit }];
  if (called) nameUnit(roster, unit, called);
  if (picture) roster.pictures.push(picture);
  unit.picture = picture ?? unit.picture;
  unit.type = type ?? unit.type;
  if (unit.name !== was.name) game.emit('unit-renamed', { ...about(unit), was: was.name }, note);
  if (unit.type !== was.type) game.emit('unit-retyped', { ...about(unit), type: unit.type }, note);
}

function changeFigures(game: Game<Rosters>, unit: Unit, { set, add }: Change, cause: Cause): void {
  for (const amount of [...set, ...add]) {
    const wanted = amount.value + (set.includes(amount) ? 0 : known(unit.figures, amount.track.id));
    refuseOverspending(amount, unit.name, wanted, cause);
    postToUnit(game, unit, amount.track, wanted, cause);
  }
}

function findCaptor(game: Game<Rosters>, unit: Unit, typed: Located<string>): string {
  const captor = findPlaying(game, typed, game.round);
  if (captor === unit.faction)
    fail(
      'illegal-change',
      typed.at,
      `"${typed.value}" cannot hold its own ${unit.name} captive.`,
      'Name the faction that took it. To free it, write "fate: back".',
    );
  return captor;
}

function changeStatus(game: Game<Rosters>, unit: Unit, { misses, at, captor, fate }: Change, cause: Cause): void {
  const { note } = cause;
  if (misses) {
    unit.misses += misses;
    game.emit('unit-rests', { ...about(unit), games: misses }, note);
  }
  if (at) {
    const place = toId(at.value) === 'none' ? null : findPlace(game.names, at);
    cause.checkPlacing?.(unit, place, at);
    unit.at = place;
    game.emit('unit-placed', { ...about(unit), place: unit.at === null ? null : placeRef(unit.at) }, note);
  }
  if (captor) {
    unit.captor = findCaptor(game, unit, captor);
    game.emit('unit-captured', { ...about(unit), captor: factionRef(unit.captor) }, note);
  }
  if (fate === 'dead' || fate === 'retired') {
    Object.assign(unit, { fate, at: null, captor: null, misses: 0 });
    game.emit(`unit-${fate}`, about(unit), note);
  }
}

/** `named` is where the unit is named, and is absent where a change is for all of a faction's. */
export function changeUnit(
  game: Game<Rosters>,
  unit: Unit,
  change: Change,
  cause: Cause,
  named?: Located<string>,
): void {
  const { note } = cause;
  if (change.fate === 'back' && statusOf(unit) !== 'ready') {
    game.emit('unit-back', { ...about(unit), was: statusOf(unit) }, note);
    Object.assign(unit, { fate: null, captor: null, misses: 0 });
  }
  if (named && unit.fate)
    fail(
      'illegal-change',
      named.at,
      `"${named.value}" is ${unit.fate}, so nothing more can happen to it.`,
      'Remove this, or add "fate: back" to bring it back.',
    );
  changeLooks(game, unit, change, note);
  changeFigures(game, unit, change, cause);
  const lost = changeMarks(unit.marks, change, named && `"${named.value}"`);
  if (lost.length > 0) game.emit('unit-lost', { ...about(unit), marks: lost }, note);
  if (change.gains.length > 0)
    game.emit('unit-gained', { ...about(unit), marks: change.gains.map(({ value }) => value) }, note);
  changeStatus(game, unit, change, cause);
}
