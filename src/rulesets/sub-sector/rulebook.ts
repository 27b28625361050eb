import type { RuleSection } from '../../engine/rule-set.ts';
import type { Options } from '../../engine/rule-types.ts';
import type { Block } from '../../model/block.ts';
import { placeRef, say, sideRef } from '../../model/phrase.ts';
import { INVADERS_FACTOR, tracksPaid } from './income.ts';
import { COSTS, MOST_DEFENCE } from './purchases.ts';
import { planetsToReachForge } from './sides.ts';
import { HEXES_BEFORE_CITY } from './surface.ts';
import type { Setting, SubSector } from './types.ts';
import { PROFILES, WORLD_TYPES } from './worlds.ts';

function worldTable(options: Options<SubSector>): Block {
  const tracks = tracksPaid(options);
  return {
    kind: 'table',
    head: [
      say('label.type'),
      ...tracks.map((track) => say(`figure.${track}`)),
      say('label.defence'),
      say('label.terrain'),
    ],
    rows: WORLD_TYPES.map((type) => [
      say(`symbol.${type}-world`),
      ...tracks.map((track) => PROFILES[type][track]),
      PROFILES[type].defence,
      say(`terrain.${PROFILES[type].terrain}`),
    ]),
  };
}

export function rulebook(setting: Setting, options: Options<SubSector>): RuleSection[] {
  const { siege, goal = null } = setting;
  const facts = {
    // A message's cases cannot have hyphens.
    variant: options.variant.replace('-', ''),
    sides: setting.sides.map(sideRef),
    invaders: siege ? sideRef(siege.invaders) : null,
    defenders: siege ? sideRef(siege.defenders) : null,
    forge: siege?.forge === undefined ? null : placeRef(siege.forge),
    half: planetsToReachForge(setting),
    goal,
    armoury: options.armoury,
    tripled: options.armoury * INVADERS_FACTOR,
    occupation: options.occupation,
    razing: options['scorched-earth'],
    fortifying: options.fortifying,
    ...COSTS,
    most: MOST_DEFENCE,
    hexes: HEXES_BEFORE_CITY,
  };
  const hasSurfaces = [...setting.planets.values()].some(({ surface }) => surface);
  const sections = (...ids: string[]) => ids.map((id) => ({ id, facts }));
  return [
    { id: 'set-up', facts, blocks: [worldTable(options)] },
    ...sections('initiative', 'attack', 'defence', 'battles', 'conquest'),
    ...(hasSurfaces ? sections('surfaces') : []),
    // Razing and fortifying are listed even when they are off, since earlier rounds may have had them.
    ...sections('razing', 'income', 'spending', 'fortifying', 'victory'),
  ];
}
