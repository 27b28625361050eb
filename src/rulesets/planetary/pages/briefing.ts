import type { Battle } from '../../../model/battle.ts';
import { heading, paragraph, type Block } from '../../../model/block.ts';
import { factionRef, placeRef, say, type Fact, type Facts } from '../../../model/phrase.ts';
import { sayInstallation } from '../events.ts';
import { isAmong, MISSIONS, type Mission } from '../nouns.ts';
import { isFreeForAll } from '../offence/missions.ts';
import { woundsOn } from '../offence/odds.ts';
import { termsOf } from '../offence/strength.ts';
import type { Pair } from '../pieces.ts';
import type { Prospect, ShownForce, ShownFront, ShownRaid } from '../shown.ts';
import type { PlanetarySight } from '../types.ts';
import { nameOf, section, table } from './blocks.ts';
import { groundAt, siteOf } from './ground.ts';

const POINTS_A_STRENGTH = 5;

const termsOfPlay = (mission: string, facts: Facts): Block[] =>
  ['forces', 'deployment', 'length', 'victory', 'stakes'].flatMap((part) => [
    heading(say(`brief.${part}`)),
    paragraph(say(`brief.${mission}.${part}`, facts)),
  ]);

const sayPair = ({ by, against }: Pair) => ({ by: factionRef(by), against: factionRef(against) });

const forceName = (sight: PlanetarySight, { id }: ShownForce): Fact =>
  id === 'reserves' ? say('figure.reserve') : nameOf(sight, id);

function lineUp(sight: PlanetarySight, { forces }: ShownFront, mission: Mission): Block[] {
  const attack = forces[0]?.strength ?? 0;
  const weakest = Math.min(...forces.map(({ strength = 0 }) => strength));
  const rows = forces.map((force, index) => {
    const { faction, strength } = force;
    const row = { force: forceName(sight, force), faction: factionRef(faction) };
    if (strength === undefined) return row;
    const wounded = index === 0 ? say('brief.attacker') : say('needed', { needed: woundsOn(attack, strength) });
    const points = say('percent-more', { percent: (strength - weakest) * POINTS_A_STRENGTH });
    return { ...row, effective: strength, wounded, points: mission === 'major-battle' ? points : undefined };
  });
  return section('brief.line-up', rows);
}

function prospectRow({ by, against, winner, least, most }: Prospect): Fact[] {
  const game = by !== null && against !== null ? sayPair({ by, against }) : {};
  return [
    say('brief.if-won', { winner: factionRef(winner), ...game }),
    say('chance', { least, most, ranges: least < most }),
  ];
}

function odds(sight: PlanetarySight, { forces, chance, prospects = [] }: ShownFront, mission: Mission): Block[] {
  if (chance === undefined) return [paragraph(say('brief.odds-secret'))];
  const before = [say('brief.as-it-stands'), say('chance', { least: chance })];
  const sums = forces.flatMap((force): Block[] =>
    force.terms
      ? [{ kind: 'sum', title: forceName(sight, force), terms: termsOf(force.terms), total: force.strength ?? 0 }]
      : [],
  );
  return [
    table(['outcome', 'chance'], [before, ...prospects.filter((each) => each.mission === mission).map(prospectRow)]),
    paragraph(say('brief.odds-note')),
    ...sums,
  ];
}

function briefOffensive(sight: PlanetarySight, tile: string, front: ShownFront, mission: Mission): Block[] {
  const pairs = front.missions[mission] ?? [];
  const players: Block[] = isFreeForAll(mission)
    ? []
    : [
        heading(say('brief.players', { count: pairs.length })),
        { kind: 'list', items: pairs.map((pair) => say('pair', sayPair(pair))) },
      ];
  const sites = pairs.map((pair) => ({ pair, site: siteOf(sight, tile, mission, pair) }));
  const isOneSite = new Set(sites.map(({ site }) => site)).size === 1;
  const grounds = (isOneSite ? sites.slice(0, 1) : sites).flatMap(({ pair, site }) => [
    ...(isOneSite ? [] : [paragraph(say('brief.if-played', sayPair(pair)))]),
    ...groundAt(sight, site),
  ]);
  return [
    paragraph(say(`brief.${mission}`, { who: factionRef(front.faction), place: placeRef(tile) })),
    ...(front.dropped ? [paragraph(say('brief.drop'))] : []),
    ...lineUp(sight, front, mission),
    ...odds(sight, front, mission),
    ...players,
    ...termsOfPlay(mission, {}),
    paragraph(say('brief.characters', { needed: sight.options['character-available'] })),
    heading(say('brief.table')),
    ...grounds,
  ];
}

function briefRaid(sight: PlanetarySight, raid: ShownRaid): Block[] {
  const { mission, at, army, part } = raid;
  const target = army === null ? placeRef(at) : nameOf(sight, army);
  const facts = { ...sayPair(raid), target, part: part && sayInstallation(part) };
  return [
    paragraph(say(`brief.${mission}`, facts)),
    ...termsOfPlay(mission, facts),
    heading(say('brief.table')),
    ...groundAt(sight, at),
  ];
}

export function briefing(sight: PlanetarySight, { place, mission = '', marks }: Battle): Block[] {
  const front = place === undefined ? undefined : sight.state.fronts[place];
  if (place !== undefined && front && isAmong(MISSIONS, mission)) return briefOffensive(sight, place, front, mission);
  const raid = sight.state.raids.find((each) => each.mission === mission && each.by === marks?.['by']);
  return raid ? briefRaid(sight, raid) : [];
}
