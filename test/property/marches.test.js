import { expect, test } from 'vitest';
import { playAtRandom } from '../../src/bot/play.ts';
import { linkedTo } from '../../src/kit/board/sites.ts';
import { freeform } from '../../src/rulesets/freeform/index.ts';
import { empires } from '../../src/rulesets/freeform/like/empires.ts';
import { play } from '../support/campaign.js';

const changing = (things, change) =>
  Object.fromEntries(Object.entries(things).map(([name, keys], index) => [name, { ...keys, ...change(keys, index) }]));

/** Each seed has a range of its own, and may have garrisons, sides and a leaver. All have barred and late places. */
const variedBy = (seed) => (setUp) => ({
  ...setUp,
  options: { ...setUp.options, marches: 1 + (seed % 3), garrisons: seed % 2 === 0, effects: 'none' },
  sides: seed % 4 < 2 ? { east: {}, west: {} } : undefined,
  factions: changing(setUp.factions, (_, index) => ({
    side: seed % 4 < 2 ? ['east', 'west'][index % 2] : undefined,
    leaves: index === seed % 8 ? 4 : undefined,
  })),
  map: {
    places: changing(setUp.map.places, ({ owner }, index) =>
      owner ? {} : [{ impassable: true }, { from: 3 }][index % 7],
    ),
  },
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])('armies keep to the rules in the campaign of seed %i', (seed) => {
  const files = playAtRandom(
    { ...freeform, starter: empires },
    { seed, rounds: 6, places: 12, adjust: variedBy(seed) },
  );
  const { rounds, latest, setting } = play(Object.fromEntries(files)).history('public');
  expect(latest.state).toMatchObject({ round: 6, status: 'finished' });
  const all = rounds.flatMap(({ events }) => events);
  expect(all.filter(({ type }) => type === 'fell-back').length).toBeGreaterThan(0);

  for (const { state, events, options } of rounds.slice(1)) {
    const teamOf = (faction) => state.factions[faction].side ?? faction;
    const armies = Object.values(state.units).filter(({ at, status }) => at !== null && status !== 'captive');
    const games = events.filter(({ type }) => type === 'battle').map(({ facts }) => facts);
    const mayStayShared = ({ outcome }) => !outcome || outcome.result !== 'won' || outcome.winners.length > 1;
    for (const { at, faction } of armies) {
      expect(state.places[at] && !setting.sites.get(at).impassable).toBe(true);
      const hasFoe = armies.some((other) => other.at === at && teamOf(other.faction) !== teamOf(faction));
      if (hasFoe) expect(games.some((game) => game.place === at && mayStayShared(game))).toBe(true);
    }
    for (const { route } of events.filter(({ type }) => type === 'marched').map(({ facts }) => facts)) {
      expect(route.length - 1).toBeLessThanOrEqual(options.marches);
      route.slice(1).forEach((place, step) => {
        expect(linkedTo(setting, route[step])).toContain(place);
        expect(place in state.places && !setting.sites.get(place).impassable).toBe(true);
      });
    }
    expect(events.filter(({ type, phase }) => type === 'owner' && phase === 'falling-back')).toEqual([]);
  }
});
