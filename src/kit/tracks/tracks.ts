import { mapAll } from '../../model/diagnostic.ts';
import { trackName } from '../../model/entities.ts';
import { byId, known } from '../../model/id.ts';
import { say } from '../../model/phrase.ts';
import { otherKeys } from '../../schema/structures.ts';
import type { Feature, Types } from '../feature.ts';
import type { Vocabulary } from '../formulas/check.ts';
import { readingOf, type Readable } from '../formulas/reading.ts';
import { subjectsOf } from '../formulas/subjects.ts';
import { checkFormulas, declareTracks, levelsOf, startsOf, tracksKey, type Declared } from './declare.ts';
import { COUNTS, type TrackFigures } from './figures.ts';
import { tracksInWords } from './rulebook.ts';
import { words } from './words.ts';

const keys = { setUp: { tracks: tracksKey }, faction: { tracks: otherKeys } };

export type Tracks = Types<{
  keys: typeof keys;
  setting: Declared &
    Vocabulary & {
      /** What each faction starts with. */
      readonly starts: ReadonlyMap<string, TrackFigures>;
    };
  state: Readable['state'];
  shown: { factions: Record<string, { readonly levels: Record<string, string | null> }> };
}>;

/** The set-up names what the campaign counts, and what each faction starts with. Points always come first. */
export const tracks: Feature<Tracks> = {
  keys,
  prepare({ own, factions, attempt }) {
    const { tracks: declared, unitTracks } = declareTracks(own.tracks, attempt);
    const points = declared.find(({ id }) => id === 'points') ?? { id: 'points' };
    const setting = { tracks: [points, ...declared.filter((each) => each !== points)], unitTracks, counts: COUNTS };
    attempt(() => checkFormulas(setting));
    const starts = attempt(() =>
      mapAll(factions, (each) => [each.id, startsOf(setting.tracks, each.own.tracks)] as const),
    );
    return { tracks: setting.tracks, setting: { ...setting, isClubDefined: true, starts: new Map(starts) } };
  },
  join(game, factions) {
    for (const who of factions)
      for (const [track, amount] of known(game.setting.starts, who))
        game.post({ who, track, amount, why: say('why.start') }, { rule: 'tracks' });
  },
  workOut: (game, faction, track) => subjectsOf(readingOf(game)).holder(faction).figure(track),
  show: (game) => ({
    factions: byId(
      game.joined.map((who) => [who, { levels: levelsOf(game.setting.tracks, (id) => game.figure(who, id)) }]),
    ),
  }),
  rulebook: (setting) => [
    { id: 'tracks', facts: { tracks: setting.tracks.map(trackName) }, blocks: tracksInWords(setting.tracks) },
  ],
  words,
};
