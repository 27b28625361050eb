import { expect, test } from 'vitest';
import { frontMatter, play } from '../support/campaign.js';
import { examplesIn } from '../support/manual.js';

/** The state after the last of these rounds, in a campaign with no fault of any kind. */
function after(setUp, ...rounds) {
  const played = play({
    'campaign.md': setUp,
    ...Object.fromEntries(rounds.map((text, index) => [`rounds/${index + 1}.md`, text])),
  });
  expect(played.diagnostics).toEqual([]);
  return played.state({ round: rounds.length });
}

test("the README's round plays", () => {
  const setUp = frontMatter(`
    rules: hex-city
    factions: { rooks: { archetypes: seek-and-destroy, start: C3 }, moths: { start: C4 } }
    map: { size: 5x5 }`);
  const [round] = examplesIn('README.md', 'yaml');
  expect(after(setUp, round).places.C4.owner).toBe('rooks');
});

test('the set-up and round in the page on files play', () => {
  const [setUp, round] = examplesIn('docs/files.md', 'yaml');
  expect(after(setUp, round)).toMatchObject({ status: 'complete', places: { A2: { owner: 'crabs' } } });
});

test("freeform's league, map campaign, round and rulings play", () => {
  const [league, marches, round, rulings] = examplesIn('docs/rules/freeform.md', 'yaml');
  expect(Object.keys(after(league).factions)).toEqual(['owls', 'rams', 'pike']);
  expect(after(marches, round)).toMatchObject({
    factions: { owls: { points: 3, credits: 100 }, rams: { points: 13, credits: 30 } },
    places: { mill: { owner: 'owls' }, 'high-keep': { owner: null } },
  });
  expect(after(marches, round, frontMatter(rulings))).toMatchObject({
    status: 'finished',
    winners: ['rebels'],
    factions: { owls: { credits: -20 }, rams: { renown: 7, places: 2 } },
  });
});

test("hex-city's set-up and orders play", () => {
  const [setUp, round] = examplesIn('docs/rules/hex-city.md', 'yaml');
  expect(after(setUp, round)).toMatchObject({
    status: 'complete',
    factions: { raiders: { at: 'B1' }, guard: { at: 'D3' }, engines: { at: 'E4' } },
  });
});

test("sub-sector's set-up, round and order for a surface play", () => {
  const [setUp, round, order] = examplesIn('docs/rules/sub-sector.md', 'yaml');
  expect(after(setUp, round)).toMatchObject({
    status: 'complete',
    places: { tallow: { owner: 'wardens' }, brand: { occupied: true, invaded: ['A1'] }, kor: { defence: 1 } },
  });
  const second = frontMatter(`choices: { attacker: loyalist }\n${order}  others: pass`);
  expect(after(setUp, round, second).places.brand.invaded).toEqual(['A1', 'A2']);
});
