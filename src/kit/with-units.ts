import type { RuleSet } from '../engine/rule-set.ts';
import type { Keys, RuleTypes } from '../engine/rule-types.ts';
import { fail } from '../model/diagnostic.ts';
import type { Shape } from '../schema/read.ts';
import { otherKeys } from '../schema/structures.ts';
import { combine } from './combine.ts';
import type { Feature, Types } from './feature.ts';
import { logs, logsAfterGames } from './logs/logs.ts';
import { bookRulings } from './logs/rulings.ts';
import { rosterForms } from './roster-forms/roster-forms.ts';
import { checkFormulas, declareTracks, tracksKey, type Declared } from './tracks/declare.ts';
import { units } from './units/units.ts';

/** Under rules that have tracks of their own, the set-up declares only those of units. */
const unitTracks: Feature<Types<{ keys: { setUp: { tracks: typeof tracksKey } }; setting: Declared }>> = {
  keys: { setUp: { tracks: tracksKey } },
  prepare({ own, earlier, attempt }) {
    const ofFactions = own.tracks.find(({ value }) => value.of !== 'units');
    if (ofFactions)
      fail(
        'illegal-setup',
        ofFactions.key.at,
        `These rules have their own tracks for factions, so "${ofFactions.key.value}" cannot be one.`,
        'Add "of: units", or remove it.',
      );
    const declared = declareTracks(own.tracks, attempt).unitTracks;
    const setting: unknown = earlier.setting;
    const tracks = earlier.tracks.length > 0 ? earlier.tracks.filter(({ secret }) => !secret) : [{ id: 'points' }];
    attempt(() => checkFormulas({ tracks, unitTracks: declared }));
    return declared.length > 0 || !setting ? { setting: { unitTracks: declared } } : {};
  },
};

const AHEAD = [logs];
const BEHIND = [unitTracks, units, bookRulings, logsAfterGames, rosterForms];

/** Whether a rule set has a meaning of its own for a key that units need. */
function hasTheirKeys({ keys = {} }: Partial<RuleSet>): boolean {
  const own = { ...keys, round: { ...keys.round, ...keys.stages } };
  return [...AHEAD, ...BEHIND].some((feature) =>
    (Object.entries(feature.keys ?? {}) as [keyof Keys, Shape][]).some(([part, shape]) =>
      Object.entries(own[part] ?? {}).some(([key, schema]) => schema === otherKeys || Object.hasOwn(shape, key)),
    ),
  );
}

/** Gives any rule set rosters, with logs and rulings about them. They change nothing else in its rules. */
export function withUnits<T extends RuleTypes>(rules: RuleSet<T>): RuleSet<T> {
  return hasTheirKeys(rules as never) ? rules : (combine([...AHEAD, rules, ...BEHIND] as Feature[]) as never);
}
