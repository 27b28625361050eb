import { expect, test } from 'vitest';
import { findLetters } from '../../../src/inbox/find-letters.ts';
import { frontMatter, play } from '../../support/campaign.js';
import { club } from '../../support/gate.js';
import { examplesIn } from '../../support/manual.js';
import { pageAt, viewOf } from '../../support/view.js';

/** The state after the last of these rounds, in a campaign with no fault of any kind. */
function after(setUp, ...rounds) {
  const played = play({
    'campaign.md': setUp,
    ...Object.fromEntries(rounds.map((text, index) => [`rounds/${index + 1}.md`, text])),
  });
  expect(played.diagnostics).toEqual([]);
  return played.state({ round: rounds.length });
}

test('the reference for rosters', () => {
  const [setUp, round] = examplesIn('docs/rules/rosters.md', 'yaml');
  const { factions, units } = after(setUp, round);
  expect(factions.owls).toMatchObject({ credits: 25, rating: 175, marks: ['Rope'] });
  expect(units['owls/hob']).toMatchObject({ xp: 8, status: 'resting', levels: { xp: 'Blooded' } });
});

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

test("freeform's set-up, round and rulings play", () => {
  const [setUp, round, rulings] = examplesIn('docs/rules/freeform.md', 'yaml');

  expect(after(setUp, round)).toMatchObject({
    factions: { owls: { points: 3, credits: 100 }, rams: { points: 13, credits: 30 } },
    places: { mill: { owner: 'owls' }, 'high-keep': { owner: null } },
  });
  expect(after(setUp, round, frontMatter(rulings))).toMatchObject({
    status: 'finished',
    winners: ['rebels'],
    factions: { owls: { credits: -20 }, rams: { renown: 7, places: 2 } },
  });
});

test('the league and the tree play', () => {
  const [[league], [tree]] = ['league', 'tree'].map((kind) => examplesIn(`docs/kinds/${kind}.md`, 'yaml'));
  expect(after(league).fixtures.slice(-2)).toMatchObject([{ round: 6 }, { round: 7, title: 'Final' }]);
  const rout = frontMatter('battle: { between: [reavers, wardens], winner: reavers, grade: rout }');
  expect(after(tree, rout).scenario).toBe('at-the-gates');
});

test('the armies of empires meet at the ford', () => {
  const [setUp] = examplesIn('docs/kinds/empires.md', 'yaml');
  const orders = frontMatter('orders: { owls: { Boar Banner: Crow Ford }, rams: { Stag Banner: Crow Ford } }');
  expect(after(setUp, orders).pending).toMatchObject([{ kind: 'battle', at: 'crow-ford' }]);
});

test('the city in the page on maps has its places', () => {
  const [map] = examplesIn('docs/maps.md', 'yaml');
  const { places } = after(frontMatter(`rules: freeform\nfactions: { owls: {} }\n${map}`));
  expect(Object.keys(places)).toEqual(['corn-market', 'tanneries', 'high-keep']);
});

test("a club's own terms and words reach its pages", () => {
  const [terms, words] = examplesIn('docs/site.md', 'yaml');
  const setUp = frontMatter(`rules: freeform\nfactions: { owls: {}, rams: {} }\n${terms}${words}`);
  const page = JSON.stringify(pageAt(viewOf({ 'campaign.md': setUp }), 'rounds/1/'));
  for (const word of ['Cycles', 'Scraps', 'Night 1']) expect(page).toContain(word);
});

test('the letter in the manual is taken', async () => {
  const setUp = frontMatter(`
    rules: hex-city
    factions: { orks: { archetypes: seek-and-destroy, start: C3, github: ann }, moths: { start: A1 } }
    map: { size: 5x5 }`);
  const passes = frontMatter('orders: { others: pass }');
  const karth = club({ 'campaign.md': setUp, 'rounds/1.md': passes, 'rounds/2.md': passes });
  const [letter] = findLetters(examplesIn('docs/letters.md', 'text')[0]);
  expect(await karth.outcomes({ letter, login: 'ann' })).toEqual(['taken']);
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

test("vanguard's set-up, army and first battle play", () => {
  const [setUp, red, round] = examplesIn('docs/rules/vanguard.md', 'yaml');
  const blue = frontMatter(
    'armies: { blue: { vanguard: { Scouts: { points: 200, models: 10 } }, main: { Levy: 500 }, rearguard: { Pikes: 300 } } }',
  );
  const played = play({ 'campaign.md': setUp, 'red.md': red, 'blue.md': blue, 'rounds/1.md': round });
  expect(played.diagnostics).toEqual([]);
  expect(played.state()).toMatchObject({ round: 3, fought: [1], factions: { red: { points: 2 } } });
});

test("planetary's set-up, round and rulings play, and its options are the defaults", () => {
  const [setUp, round, , options, rulings] = examplesIn('docs/rules/planetary.md', 'yaml');
  expect(after(setUp, round)).toMatchObject({ status: 'complete', places: { B1: { owner: 'red' } } });

  const ruled = play({ 'campaign.md': setUp, 'rounds/1.md': round, 'rounds/1/rulings.md': frontMatter(rulings) });
  expect(ruled.state({ round: 1, as: 'red' }).armies['iron-host']).toMatchObject({ at: 'A1', strength: 7 });

  const optionsOf = (more) => play({ 'campaign.md': setUp, ...more }).history().latest.options;
  expect(optionsOf({ 'options.md': frontMatter(options) })).toEqual(optionsOf({}));
});

test("planetary's games are those of an offensive", () => {
  const [setUp, , battles] = examplesIn('docs/rules/planetary.md', 'yaml');
  const round = frontMatter(`
    preparation:
      red: [raise: { army: Host, at: B2, strength: 10 }, assign: { character: Orlo, army: Host }]
      blue: [raise: { army: Wall, at: C3, strength: 5 }]
    offence:
      red: [attack: { army: Host, at: C3, missions: [major-battle, kill-the-hq, custom] }]
      blue: pass
    rulings:
      - { why: A foothold, place: B2, owner: red, when: start }
      - { why: A garrison, place: C3, owner: blue, when: start }`);
  const played = play({ 'campaign.md': setUp, 'rounds/1.md': round, 'rounds/1/games.md': frontMatter(battles) });
  expect(played.diagnostics).toEqual([]);
  expect(played.history().pending.map(({ slot }) => slot.kind)).not.toContain('battle');
});
