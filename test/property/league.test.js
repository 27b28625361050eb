import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playAtRandom } from '../../src/bot/play.ts';
import { READY_CAMPAIGNS } from '../../src/rulesets/freeform/like/index.ts';
import { play, RULE_SETS } from '../support/campaign.js';

/** The last faction may leave, and the season may be cut short. */
const seasons = fc.record({
  seed: fc.integer({ min: 1, max: 1e6 }),
  factions: fc.integer({ min: 3, max: 12 }),
  leaves: fc.option(fc.integer({ min: 2, max: 7 }), { nil: undefined, freq: 2 }),
  layout: fc.constantFrom('whole', 'split'),
});

function forSeasons(kind, check) {
  const rules = { ...RULE_SETS.get('freeform'), starter: READY_CAMPAIGNS[kind] };
  function playOut({ leaves, ...options }) {
    const last = `Company ${options.factions}`;
    const adjust = (setUp) => ({
      ...setUp,
      factions: { ...setUp.factions, [last]: { ...setUp.factions[last], leaves } },
    });
    check(play(playAtRandom(rules, { ...options, adjust, rounds: 60 })).history());
  }
  fc.assert(fc.property(seasons, playOut), { seed: 20270102, numRuns: 15, endOnFailure: true });
}

const eventsOf = (events, wanted) => events.filter(({ type }) => type === wanted).map(({ facts }) => facts);

test('in a league, each fixture is owed until it ends once, and a final table never changes', () =>
  forSeasons('league', ({ rounds, latest, setting }) => {
    const [all, over, finals] = [rounds[0].state.fixtures, new Map(), new Map()];
    for (const { id, factions, legs } of setting.divisions.values())
      for (const faction of factions) {
        const own = all.filter(({ division, between }) => division === id && between.includes(faction));
        const opponents = own.flatMap(({ between }) => between.filter((other) => other !== faction));
        expect(opponents.sort()).toEqual(
          factions.flatMap((other) => Array(other === faction ? 0 : legs).fill(other)).sort(),
        );
        expect(new Set(own.map(({ round }) => round)).size).toBe(own.length);
      }

    for (const { events, state } of rounds) {
      for (const ending of eventsOf(events, 'fixture-over')) {
        expect(over.get(ending.fixture.id)?.hasLapsed).not.toBe(false);
        over.set(ending.fixture.id, ending);
      }
      expect(state.fixtures.map(({ id }) => id)).toEqual(all.map(({ id }) => id).filter((id) => !over.has(id)));
      for (const [id, table] of Object.entries(state.divisions)) {
        expect(table.final).toBe(!state.fixtures.some(({ division }) => division === id));
        if (table.final && !finals.has(id)) finals.set(id, table);
        expect(table).toEqual(finals.get(id) ?? table);
      }
    }

    for (const { fixture, hasLapsed } of over.values())
      for (const [index, { kind, of, position }] of hasLapsed ? [] : fixture.entrants.entries()) {
        const faction = fixture.factions[index];
        if (kind === 'winner') expect(faction).toBe(over.get(of).winner);
        if (kind === 'position')
          expect(finals.get(of).ranks[faction]).toBe(Object.values(finals.get(of).ranks).sort()[position - 1]);
      }
    expect(latest.state).toMatchObject({ status: 'finished', winners: [over.get('final').winner] });
  }));

test('a tree owes one scenario at a time, goes only along its branches, and ends in a victory', () =>
  forSeasons('tree', ({ rounds, latest, setting, sides }) => {
    for (const { state } of rounds)
      expect(state.fixtures.map(({ scenario }) => scenario)).toEqual(state.scenario ? [state.scenario] : []);
    let next = 'first-crossing';
    const steps = rounds.flatMap(({ events }) => eventsOf(events, 'fixture-over'));
    for (const { fixture, branch } of steps) {
      expect(fixture.scenario).toBe(next);
      next = setting.scenarios.get(next).next[branch]?.to ?? next;
    }
    expect(next).toBe('victory');
    expect(sides.get(latest.state.winners.join()).factions).toContain(steps.at(-1).winner);
  }));
