import { fail, mapAll } from '../../model/diagnostic.ts';
import { trackName, type Track } from '../../model/entities.ts';
import { known } from '../../model/id.ts';
import { say } from '../../model/phrase.ts';
import { otherKeys } from '../../schema/structures.ts';
import type { Feature, Types } from '../feature.ts';
import { amounts, COUNTS, figuresFrom, readFigures, type Amounts, type TrackFigures } from './figures.ts';
import { words } from './words.ts';

const keys = { setUp: { tracks: amounts.default([]) }, faction: { tracks: otherKeys } };

export type Tracks = Types<{
  keys: typeof keys;
  setting: {
    readonly tracks: readonly Track[];
    /** What each faction starts with. */
    readonly starts: ReadonlyMap<string, TrackFigures>;
  };
}>;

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
function declareTracks(declared: Amounts): Track[] {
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

/** The set-up names what the campaign counts, and what each faction starts with. */
export const tracks: Feature<Tracks> = {
  keys,
  prepare(setUp) {
    const declared = declareTracks(setUp.own.tracks);
    const usual = figuresFrom(declared, setUp.own.tracks);
    const starts = setUp.attempt(() =>
      mapAll(setUp.factions, ({ id, own }) => [id, new Map([...usual, ...readFigures(declared, own.tracks)])] as const),
    );
    return { tracks: declared, setting: { tracks: declared, starts: new Map(starts) } };
  },
  join(game, factions) {
    for (const who of factions)
      for (const [track, amount] of known(game.setting.starts, who))
        game.post({ who, track, amount, why: say('why.start') }, { rule: 'tracks' });
  },
  rulebook: (setting) => [{ id: 'tracks', facts: { tracks: setting.tracks.map(trackName) } }],
  words,
};
