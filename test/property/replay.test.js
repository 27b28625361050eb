import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playAtRandom } from '../../src/bot/play.ts';
import { play, RULE_SETS } from '../support/campaign.js';

const seeds = fc.integer({ min: 1, max: 1e6 });
const forSeeds = (check, numRuns = 8) =>
  fc.assert(fc.property(seeds, check), { seed: 20270102, numRuns, endOnFailure: true });
const cents = (figure) => Math.round(figure * 100) || 0;

describe.each([...RULE_SETS])('a campaign of %s played at random', (_, rules) => {
  test('is legal and has winners', () =>
    forSeeds((seed) => {
      const state = play(playAtRandom(rules, { seed })).state();
      expect(state).toMatchObject({ status: 'finished', pending: [] });
      expect(state.winners).not.toEqual([]);
    }));

  test('has scores that are the sums of their postings, and owners that follow from its events', () =>
    forSeeds((seed) => {
      const { rounds, tracks } = play(playAtRandom(rules, { seed })).history();
      const [sums, owners] = [new Map(), new Map()];
      for (const { events, state } of rounds) {
        for (const { type, facts } of events) {
          if (type === 'owner') owners.set(facts.place.id, facts.to?.id);
          if (type !== 'posting') continue;
          const account = `${facts.who.id} ${facts.track}`;
          sums.set(account, (sums.get(account) ?? 0) + cents(facts.amount));
          if (facts.terms)
            expect(facts.terms.reduce((sum, { amount }) => sum + cents(amount), 0)).toBe(cents(facts.amount));
        }
        for (const [id, figures] of Object.entries(state.factions))
          for (const track of tracks)
            expect(cents(figures[track.id]), `${track.id} of ${id}`).toBe(sums.get(`${id} ${track.id}`) ?? 0);
        for (const [id, { owner }] of Object.entries(state.places)) expect(owner).toBe(owners.get(id) ?? null);
      }
    }));

  test('gives the same states with every answer in a file of its own, listed in any order', () =>
    forSeeds((seed) => {
      const statesOf = (files) =>
        play(files)
          .history()
          .rounds.map(({ state }) => state);
      const split = new Map([...playAtRandom(rules, { seed, layout: 'split' })].reverse());
      expect(statesOf(split)).toEqual(statesOf(playAtRandom(rules, { seed })));
    }, 4));

  test('waits, without a fault, wherever its files are cut off', () =>
    forSeeds((seed) => {
      const files = [...playAtRandom(rules, { seed, layout: 'split' })];
      const state = play(new Map(files.slice(0, 1 + (seed % files.length)))).state({ as: 'public' });
      expect(['waiting', 'finished']).toContain(state.status);
    }));

  test('names a section of the rules page for every event', () =>
    forSeeds((seed) => {
      const { rounds, setting } = play(playAtRandom(rules, { seed })).history();
      const general = ['set-up', 'opening', 'joining', 'rulings', 'house-rules', 'victory'];
      for (const { events, options } of rounds) {
        const sections = [...general, ...rules.rulebook(setting, options).map(({ id }) => id)];
        for (const rule of new Set(events.map((event) => event.rule))) expect(sections).toContain(rule);
      }
    }, 3));
});

test.each([...RULE_SETS])('%s has every message in Catalan and Spanish', (_, { words }) => {
  for (const language of ['ca', 'es'])
    expect(Object.keys(words[language] ?? {}).sort()).toEqual(Object.keys(words.en).sort());
});
