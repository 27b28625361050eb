import { describe, expect, test } from 'vitest';
import { playFileByFile } from '../../src/bot/file-by-file.ts';
import { exactly, sum } from '../../src/model/figures.ts';
import { freeform } from '../../src/rulesets/freeform/index.ts';
import { READY_CAMPAIGNS } from '../../src/rulesets/freeform/like/index.ts';
import { hexCity } from '../../src/rulesets/hex-city/index.ts';
import { subSector } from '../../src/rulesets/sub-sector/index.ts';
import { play } from '../support/campaign.js';

const withRosters = ({ factions, tracks = { xp: { of: 'units', min: 0, max: 9 } }, ...setUp }) => ({
  ...setUp,
  tracks,
  factions: Object.fromEntries(
    Object.entries(factions).map(([name, own]) => [
      name,
      { ...own, units: { Hob: { xp: 3, marks: ['Sword'] }, Wren: 'Scout', 'Rust, the Elder': {} } },
    ]),
  ),
});

const KINDS = [
  ...['turf-war', 'crusade', 'warband'].map((kind) => [kind, { ...freeform, starter: READY_CAMPAIGNS[kind] }]),
  ['hex-city', hexCity],
  ['sub-sector', subSector],
];

function expectSumsOfPostings({ rounds, tracks, register }) {
  const stored = (some) => some.filter(({ isWorkedOut }) => !isWorkedOut);
  const postings = [];
  for (const { events, state } of rounds) {
    postings.push(...events.filter(({ type }) => type.endsWith('posting')).map(({ facts }) => facts));
    const holders = [
      ...Object.entries(state.factions).map((entry) => [...entry, tracks]),
      ...Object.entries(state.units).map((entry) => [...entry, register.tracks]),
    ];
    for (const [id, figures, own] of holders)
      for (const { id: track, min = -Infinity, max = Infinity } of stored(own)) {
        const made = postings.filter((each) => (each.unit?.unit ?? each.who.id) === id && each.track === track);
        expect(figures[track], `${id} ${track}`).toBe(exactly(sum(made.map(({ amount }) => amount))));
        expect(Math.min(max, Math.max(min, figures[track]))).toBe(figures[track]);
      }
  }
}

describe.each(KINDS)('%s, played by its forms', (_, rules) => {
  test.each([1, 2])('has figures that are the sums of their postings (seed %i)', (seed) => {
    const { files, refused } = playFileByFile(rules, { seed, rounds: 3, adjust: withRosters });
    const history = play(Object.fromEntries(files)).history('organiser');
    expect(history.latest.state.status).toBe('finished');
    expectSumsOfPostings(history);
    expect([...files.values()].join()).toMatch(/^log:/m);
    // A form sees the campaign as it stands, so only a log that counts at another moment can turn out wrong.
    const surprises = rules.id === 'freeform' ? refused.filter(({ text }) => !text.includes('when: start')) : [];
    expect(surprises).toEqual([]);
  });
});
