import { systemsSchema } from '../../boards/systems.ts';
import { sidesSchema } from '../../engine/read/factions.ts';
import type { Output } from '../../schema/read.ts';
import { name, whole, word, yesNo } from '../../schema/scalars.ts';
import { fields, filledIn, located, named, shorthand } from '../../schema/structures.ts';
import { tagged } from '../../schema/tags.ts';
import { FEATURES, WORLD_TYPES } from './worlds.ts';

export const VARIANTS = ['standard', 'domination', 'invasion', 'system-war'] as const;

const points = whole({ min: 0, max: 1_000_000_000 });

const planet = shorthand('type', {
  type: word(WORLD_TYPES, Object.fromEntries(WORLD_TYPES.map((type) => [`${type}-world`, type]))),
  owner: name.optional(),
  home: name.optional(),
  armoury: points.optional(),
  defence: whole({ min: 0, max: 99 }).optional(),
  surface: located(named(word(FEATURES, { fortress: 'city' }))).optional(),
});
export type PlanetKeys = Output<typeof planet>;

export const keys = {
  setUp: { sides: sidesSchema.optional(), map: fields({ systems: systemsSchema(planet) }) },
  faction: { side: name.optional(), armoury: points.optional() },
  options: {
    armoury: points.default(2000),
    occupation: yesNo.default(true),
    'scorched-earth': yesNo.default(false),
    fortifying: yesNo.default(false),
    variant: tagged('fixed', word(VARIANTS).default('standard')),
    defenders: tagged('fixed', name.optional()),
  },
  battle: { honour: filledIn(whole()).default([]) },
};
