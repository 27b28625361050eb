import { describe, expect, test } from 'vitest';
import { playAtRandom } from '../../../../src/bot/play.ts';
import { play } from '../../../support/campaign.js';
import { rules } from '../../../support/rulesets/sub-sector.js';

const SEEDS = [1, 2, 3, 4, 5, 6];

function setUpOf(options) {
  const campaign = play(playAtRandom(rules, { rounds: 1, ...options }));
  expect(campaign.diagnostics).toEqual([]);
  return { ...campaign.state({ round: 0 }), systems: [...campaign.history().setting.systems.values()] };
}

test.each(SEEDS)('map %i gives each faction a system, and all as many planets', (seed) => {
  const { systems, factions, places } = setUpOf({ seed, factions: 5, flags: { 'extra-systems': '2' } });
  expect(systems).toHaveLength(7);
  for (const { planets } of systems) expect([2, 3, 4]).toContain(planets.length);
  expect(new Set(Object.values(factions).map(({ planets }) => planets)).size).toBe(1);
  for (const planet of systems.slice(5).flatMap(({ planets }) => planets)) expect(places[planet].owner).toBeNull();
});

test('an invasion has a system for each defender, and a system war four planets', () => {
  expect(setUpOf({ seed: 1, factions: 5, flags: { variant: 'invasion' } }).systems).toHaveLength(3);
  const { factions, places } = setUpOf({ seed: 1, factions: 5, flags: { variant: 'system-war' } });
  expect(Object.values(factions).map(({ planets }) => planets)).toEqual([4, 0, 4, 0, 4]);
  expect(Object.keys(places)).toHaveLength(13);
});

describe.each(rules.starter.flags.variant.choices)('%s', (variant) => {
  test('has a map of about the size asked for', () => {
    const { places } = setUpOf({ seed: 1, places: 200, flags: { variant } });
    expect(Math.abs(Object.keys(places).length - 200)).toBeLessThan(5);
  });

  test('is played to its end by bots, with every option, a joiner and a leaver', () => {
    const adjust = (setUp) => {
      const rosters = Object.entries(setUp.factions).map(([key, keys], index) => [
        key,
        { ...keys, player: keys.side + ' player', ...[{}, {}, { joins: 2 }, { leaves: 4 }][index] },
      ]);
      return { ...setUp, factions: Object.fromEntries(rosters) };
    };
    const seen = new Set();
    for (const seed of SEEDS) {
      const occupation = seed % 3 === 0 ? 'no' : 'yes';
      const flags = { variant, occupation, surfaces: 'all', 'scorched-earth': 'yes', fortifying: 'yes' };
      const campaign = play(playAtRandom(rules, { seed, flags, factions: 6, rounds: 12, adjust }));
      expect(campaign.diagnostics).toEqual([]);
      expect(campaign.state().status).toBe('finished');
      for (const { events, state } of campaign.history().rounds) {
        for (const { type } of events) seen.add(type);
        for (const { occupied, surface, invaded } of Object.values(state.places))
          expect(invaded.length > 0).toBe(occupied && surface);
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining(['battle', 'occupied', 'ground', 'razed', 'fortified']));
  });
});
