import { findTrack } from '../../engine/read/rulings.ts';
import { mapAll } from '../../model/diagnostic.ts';
import { trackName, type Track } from '../../model/entities.ts';
import { isEmpty, type Mapping } from '../../model/node.ts';
import { say, type Fact } from '../../model/phrase.ts';
import { converter, read, type Schema } from '../../schema/read.ts';
import { decimal } from '../../schema/scalars.ts';
import { fields, named, type Named } from '../../schema/structures.ts';

export const RECORD_KEYS = ['played', 'wins', 'draws', 'losses', 'scored', 'difference'] as const;

/** A faction's numbers in the state, besides its tracks and rank. */
export const COUNTS = ['places', ...RECORD_KEYS] as const;

/** Figures by their track's id. */
export type TrackFigures = ReadonlyMap<string, number>;

/** Figures under the names of tracks or factions, which are looked up once those are known. */
export type Amounts = readonly Named<number>[];

const number = decimal();
const numberOrNothing = converter((node) => (isEmpty(node) ? 0 : read(node, number)), { anyOf: [number] });
export const amounts: Schema<Amounts> = named(numberOrNothing);

export const figuresFrom = (tracks: readonly Track[], amounts: Amounts): TrackFigures =>
  new Map(mapAll(amounts, ({ key, value }) => [findTrack(tracks, key).id, value]));

const NO_KEYS = fields({});

/** The values under those keys of a faction, place or game that are tracks. Any other key is a fault. */
export function readTrackKeys<T>(tracks: readonly Track[], rest: Mapping, schema: Schema<T>): Map<string, T> {
  if (rest.entries.length === 0) return new Map();
  const ids = tracks.map(({ id }) => id);
  const alsoKnown = [...ids, ...(rest.alsoKnown ?? [])];
  const values = new Map<string, T>();
  mapAll(rest.entries, (entry) => {
    if (!ids.includes(entry.id)) read({ ...rest, entries: [entry], alsoKnown }, NO_KEYS);
    else if (!isEmpty(entry.value))
      values.set(findTrack(tracks, { value: entry.key, at: entry.at }).id, read(entry.value, schema));
  });
  return values;
}

/** Each figure that is not 0, in words. A text is a formula. */
export const tellFigures = (tracks: readonly Track[], figures: ReadonlyMap<string, number | string>): Fact[] =>
  tracks.flatMap((track) => {
    const amount = figures.get(track.id);
    if (typeof amount === 'string') return [say('track.formula', { formula: amount, track: trackName(track) })];
    return amount ? [say('track.amount', { amount, track: track.name ?? null })] : [];
  });

/** The tracks that games, logs and rulings can change. */
export const changeable = <T extends Track>(tracks: readonly T[] = []): T[] =>
  tracks.filter(({ isWorkedOut }) => !isWorkedOut);
