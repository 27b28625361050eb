import type { Battle } from '../../model/battle.ts';
import { heading, paragraph, values, type Block } from '../../model/block.ts';
import { known } from '../../model/id.ts';
import { factionRef, placeRef, say, type Fact } from '../../model/phrase.ts';
import type { CitySight } from './types.ts';

export function benefitsOf({ setting, state }: CitySight, faction: string): Fact[] {
  return (state.factions[faction]?.benefits ?? []).map((hex) =>
    say('brief.benefit', { place: placeRef(hex), benefit: known(setting.districts, hex).benefit }),
  );
}

export function briefing(sight: CitySight, { place = '', between, mission }: Battle): Block[] {
  const { setting, state, options } = sight;
  const district = known(setting.districts, place);
  const { owner = null, builder, fortified } = state.places[place] ?? {};
  const defender = owner !== null && between.includes(owner) && district.defenderAdvantage ? factionRef(owner) : null;
  const missions = district.missions.length > 0 ? district.missions : options.missions;
  const items =
    builder !== undefined && between.includes(builder)
      ? say('brief.items', { who: factionRef(builder), items: fortified })
      : undefined;
  const benefits = between.flatMap((faction): Block[] => {
    const inForce = benefitsOf(sight, faction);
    return inForce.length === 0
      ? []
      : [heading(say('brief.benefits', { who: factionRef(faction) })), { kind: 'list', items: inForce }];
  });
  return [
    values([
      [say('brief.hex'), placeRef(place)],
      [say('brief.killzone'), district.killzone],
      [
        say('brief.mission'),
        mission ?? state.missions[place] ?? say('brief.unrolled', { missions, count: missions.length }),
      ],
      [say('brief.deployment'), say('brief.deploys', { who: defender })],
      [say('brief.fortifications'), items],
    ]),
    ...benefits,
    paragraph(say('brief.ploys')),
  ];
}
