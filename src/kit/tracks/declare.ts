import type { SetUp } from '../../engine/rule-set.ts';
import type { RuleTypes } from '../../engine/rule-types.ts';
import { fail, mapAll, together } from '../../model/diagnostic.ts';
import { withinLimits, type Track } from '../../model/entities.ts';
import { byId } from '../../model/id.ts';
import { LIMITS } from '../../model/limits.ts';
import { nodeOf, type Located, type Location, type Mapping } from '../../model/node.ts';
import { capitalised } from '../../model/phrase.ts';
import { read, type Output } from '../../schema/read.ts';
import { decimal, text, word } from '../../schema/scalars.ts';
import { located, named, shorthand, type Named } from '../../schema/structures.ts';
import { checkFormula, checkNoCircle, type Vocabulary } from '../formulas/check.ts';
import type { Formula } from '../formulas/formula.ts';
import { formula } from '../formulas/parse.ts';
import { COUNTS, readTrackKeys } from './figures.ts';

/** A track that the set-up declares. */
export interface DeclaredTrack extends Track {
  readonly start?: number | undefined;
  readonly formula?: Formula | undefined;
  /** From the highest threshold down. */
  readonly levels?: readonly { readonly from: number; readonly name: string }[] | undefined;
}

export interface Declared {
  /** Set where the set-up defines the factions' tracks and the map, so that logs and rulings may change them. */
  readonly isClubDefined?: boolean;
  readonly tracks: readonly DeclaredTrack[];
  readonly unitTracks?: readonly DeclaredTrack[] | undefined;
}

const number = decimal();

export const tracksKey = named(
  shorthand('start', {
    start: located(number).optional(),
    name: text.optional(),
    of: word(['factions', 'units']).default('factions'),
    min: located(number).optional(),
    max: located(number).optional(),
    levels: named(text).default([]),
    formula: formula.optional(),
  }),
).default([]);

type WrittenTrack = Output<typeof tracksKey>[number];

const keysOf = (owners: Record<string, string>) =>
  new Map(Object.entries(owners).flatMap(([where, ids]) => ids.split(' ').map((id) => [id, where] as const)));

/** A track's name is a key of factions, places and games, so it cannot be one that they already have. */
const TAKEN = keysOf({
  'a faction':
    'name player army roster colour color emblem joins leaves github key-version side guest units record marks levels',
  'a place': 'owner links type benefit label x y outline from impassable pays',
  'a game':
    'at between winner result forfeit rematch title date mission score grade capture takes fielded fixture through',
  'the standings': `${COUNTS.join(' ')} rank head-to-head`,
  'the option "held"': 'none',
});
const TAKEN_BY_UNITS = keysOf({ 'a unit': 'faction picture status misses captor fate set add gains loses' });

function checkName({ id, key, value }: WrittenTrack): void {
  const ofUnits = value.of === 'units' ? TAKEN_BY_UNITS.get(id) : undefined;
  const where = id.startsWith('x-') ? 'a note of your own' : (TAKEN.get(id) ?? ofUnits);
  if (where)
    fail(
      'bad-name',
      key.at,
      `A track cannot be called "${key.value}": the word already has a meaning in ${where}.`,
      'Rename the track, wherever it is written.',
    );
}

function checkKeys({ id, key, value: { of, formula, start, min, max } }: WrittenTrack): void {
  const refuse = (at: Location, cause: string, hint: string) =>
    fail('illegal-setup', at, `"${key.value}" ${cause}.`, hint);
  if (id === 'points' && (formula || of === 'units'))
    refuse(key.at, 'cannot have "of" or "formula"', 'Give this track another name.');
  const fixed = start ?? min ?? max;
  if (formula && fixed)
    refuse(
      fixed.at,
      'has a formula, so it can have no "start", "min" or "max"',
      'Use min(…) or max(…) in the formula.',
    );
  if (min && max && min.value > max.value) refuse(max.at, 'has a "max" below its "min"', 'Swap the two.');
}

/** Fails for a start outside a track's limits. */
function checkStart({ id, min = -Infinity, max = Infinity }: Track, { value, at }: Located<number>): number {
  if (value >= min && value <= max) return value;
  const hint =
    value < min ? `Its "min" is ${min}: start at that or more.` : `Its "max" is ${max}: start at that or less.`;
  fail('illegal-setup', at, `"${id}" cannot start at ${value}, which is outside its limits.`, hint);
}

function levelsFrom(written: readonly Named<string>[]): DeclaredTrack['levels'] {
  const levels = mapAll(written, ({ key, value }) => ({ from: read(nodeOf(key.value, key.at), number), name: value }));
  return levels.length > 0 ? levels.sort((a, b) => b.from - a.from) : undefined;
}

function trackFrom(written: WrittenTrack): DeclaredTrack {
  const { id, key, value } = written;
  checkName(written);
  checkKeys(written);
  const name = value.name ?? (id === 'points' ? undefined : capitalised(key.value));
  const track = { id, ...(name !== undefined && { name }), levels: levelsFrom(value.levels) };
  if (value.formula) return { ...track, formula: value.formula, isWorkedOut: true };
  const limited = { ...track, min: value.min?.value, max: value.max?.value };
  return { ...limited, start: value.start ? checkStart(limited, value.start) : withinLimits(limited, 0) };
}

/** The tracks of factions and of units. One with a fault still counts by its name, so that nothing else is blamed. */
export function declareTracks(written: readonly WrittenTrack[], attempt: SetUp<RuleTypes>['attempt']) {
  const declared = (of: WrittenTrack['value']['of']): DeclaredTrack[] =>
    written.filter(({ value }) => value.of === of).map((each) => attempt(() => trackFrom(each)) ?? { id: each.id });
  const tooMany = written.filter(({ value }) => value.formula)[LIMITS.formulaTracks];
  if (tooMany)
    fail(
      'too-large',
      tooMany.key.at,
      `More tracks have a formula than the limit of ${LIMITS.formulaTracks}.`,
      'Remove some.',
    );
  return { tracks: declared('factions'), unitTracks: declared('units') };
}

export function checkFormulas(vocabulary: Vocabulary & Declared): void {
  const formulasOf = (tracks: readonly DeclaredTrack[] = []) =>
    tracks.flatMap(({ id, formula }) => (formula ? [[id, formula] as const] : []));
  const [ofFactions, ofUnits] = [formulasOf(vocabulary.tracks), formulasOf(vocabulary.unitTracks)];
  together(
    () => mapAll(ofFactions, ([, each]) => checkFormula(each, vocabulary, { of: 'factions' })),
    () => mapAll(ofUnits, ([, each]) => checkFormula(each, vocabulary, { of: 'units', isUnitTrack: true })),
    () => checkNoCircle(new Map([...ofFactions, ...ofUnits])),
  );
}

/** The name of the level that each figure has reached, for those of the tracks that have levels. */
export const levelsOf = (
  tracks: readonly DeclaredTrack[],
  figureOf: (track: string) => number,
): Record<string, string | null> =>
  byId(
    tracks.flatMap(({ id, levels }) => {
      const figure = levels ? figureOf(id) : 0;
      return levels ? [[id, levels.find(({ from }) => figure >= from)?.name ?? null] as const] : [];
    }),
  );

/** What each track starts at, where `rest` holds the keys of a faction or unit that may say otherwise. */
export function startsOf(tracks: readonly DeclaredTrack[], rest: Mapping): Map<string, number> {
  const given = readTrackKeys(tracks, rest, located(number));
  const stored = tracks.filter(({ formula }) => !formula);
  return new Map(
    mapAll(stored, (track) => {
      const own = given.get(track.id);
      return [track.id, own ? checkStart(track, own) : (track.start ?? 0)];
    }),
  );
}
