import { findTrack } from '../../engine/read/rulings.ts';
import { fail, mapAll } from '../../model/diagnostic.ts';
import type { Track } from '../../model/entities.ts';
import { isEmpty, type Mapping } from '../../model/node.ts';
import { say, type Fact } from '../../model/phrase.ts';
import { read, type Schema } from '../../schema/read.ts';
import { decimal } from '../../schema/scalars.ts';
import { fields } from '../../schema/structures.ts';
import type { Amounts } from './keys.ts';
import { COUNTS, type Figures } from './types.ts';

/** A track's name is a key of factions, places and games, so it cannot be one that they already have. */
const TAKEN = new Map(
  Object.entries({
    'a faction': 'name player army roster colour color emblem joins leaves github key-version side guest',
    'a place': 'owner links type benefit label x y outline',
    'a game': 'at between winner result forfeit rematch title date mission score grade capture takes',
    'the standings': `${COUNTS.join(' ')} rank`,
    'the option "held"': 'none',
  }).flatMap(([where, ids]) => ids.split(' ').map((id) => [id, where] as const)),
);

/** Points, and then those that the set-up declares. */
export function declareTracks(declared: Amounts): Track[] {
  const own = mapAll(declared, ({ id, key }) => {
    const where = id.startsWith('x-') ? 'a note of your own' : TAKEN.get(id);
    if (where)
      fail(
        'bad-name',
        key.at,
        `A track cannot be called "${key.value}": the word already has a meaning in ${where}.`,
        'Give the track another name.',
      );
    return { id, name: key.value.replace(/^./u, (first) => first.toUpperCase()) };
  });
  return [{ id: 'points' }, ...own.filter(({ id }) => id !== 'points')];
}

export const figuresFrom = (tracks: readonly Track[], amounts: Amounts): Figures =>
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
    else if (!isEmpty(entry.value)) values.set(entry.id, read(entry.value, schema));
  });
  return values;
}

const number = decimal();

export const readFigures = (tracks: readonly Track[], rest: Mapping): Figures => readTrackKeys(tracks, rest, number);

/** Each figure that is not 0, in words. */
export const tellFigures = (tracks: readonly Track[], figures: Figures): Fact[] =>
  tracks.flatMap((track) => {
    const amount = figures.get(track.id);
    return amount ? [say('freeform.amount', { amount, track: track.name ?? null })] : [];
  });
