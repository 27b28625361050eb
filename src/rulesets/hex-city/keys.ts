import { hexMapKeys } from '../../boards/hex-map.ts';
import { decimal, name, text, word, yesNo } from '../../schema/scalars.ts';
import { fields, filledIn, list, located, names } from '../../schema/structures.ts';

export const ARCHETYPES = ['seek-and-destroy', 'security', 'recon', 'infiltration'] as const;
export type Archetype = (typeof ARCHETYPES)[number];

const points = decimal({ min: 0 });

export const hexKeys = {
  points: points.default(1),
  'points-for': filledIn(points).default([]),
  sector: text.optional(),
  barracks: located(yesNo).optional(),
  benefit: text.optional(),
  missions: names(text).default([]),
  ruined: yesNo.default(false),
  'defender-advantage': yesNo.default(true),
  killzone: text.optional(),
};

const edges = names(name).default([]);

export const keys = {
  setUp: {
    map: fields({
      ...hexMapKeys(hexKeys),
      walls: edges,
      gates: edges,
      breaches: edges,
      sets: list(fields({ name: text, hexes: names(name), points })).default([]),
    }),
  },
  faction: {
    archetypes: names(word(ARCHETYPES, { 'seek-destroy': 'seek-and-destroy' })).default([]),
    start: name.optional(),
    allegiance: word(['astra-militarum', 'imperial']).optional(),
    tags: names(text).default([]),
  },
  options: {
    scoring: word(['holdings', 'income']).default('holdings'),
    'mix-archetypes': yesNo.default(true),
    'winner-secures': yesNo.default(false),
    missions: names(text).default([]),
  },
};
