import { expect, test } from 'vitest';
import { sightOf } from '../../../src/engine/history.ts';
import { stepAtRandom } from '../../../src/model/random.ts';
import { seeded } from '../../../src/model/seeded.ts';
import { frontMatter, play } from '../../support/campaign.js';
import { campaign as planetary, QUIET } from '../../support/rulesets/planetary.js';

const CITY = `
  title: Test
  rules: hex-city
  factions: { rooks: { start: A1 }, moths: { start: D1 } }
  map: { size: 4x1 }`;
const city = (ruling) =>
  play({
    'campaign.md': frontMatter(CITY),
    'rounds/1.md': frontMatter(`rulings: [{ why: A test, when: start, ${ruling} }]`),
  });

const HOST = 'preparation: { karn: [raise: { army: Host, at: A1, strength: 4 }], sull: pass }';
const planet = (ruling) =>
  planetary(
    { hexes: 'A1: { owner: karn }' },
    QUIET.replace(/^.*/, HOST),
    `rulings: [{ why: A test, when: start, ${ruling} }]`,
  );

test.each(
  [
    [city, 'move: B1', 'This ruling does not say which faction its "move" is for.', 'Add "faction:".'],
    [city, 'ruined: yes', 'This ruling does not say which place its "ruined" is for.', 'Add "place:".'],
    [
      city,
      'faction: rooks, move: D1',
      '"move: D1" cannot be carried out: the team of moths is already there.',
      'Choose',
    ],
    [planet, 'strength: 2', 'This ruling does not say which army its "strength" is for.', 'Add "army:".'],
    [planet, 'army: Host', 'This ruling does not say what happens to its "army".', 'Add "move:" or "strength:".'],
  ].map(([campaign, ...rest]) => [...rest, campaign]),
)('"%s" is refused', (ruling, message, hint, campaign) => {
  expect(campaign(ruling).errors).toMatchObject([
    { code: 'illegal-ruling', message, hint: expect.stringContaining(hint) },
  ]);
});

test('a ruling about places applies to each', () => {
  expect(city('place: [B1, C1], ruined: yes').state().places).toMatchObject({
    A1: { ruined: false },
    B1: { ruined: true },
    C1: { ruined: true },
  });
});

test('one ruling may use several verbs', () => {
  expect(planet('army: Host, move: C1, strength: 2').state().armies.host).toMatchObject({ at: 'C1', strength: 2 });
});

test.each([
  ['hex-city', city, ['owner', 'move', 'ruined']],
  ['planetary', planet, ['move', 'strength', 'secret-reserve']],
])('each form of %s writes a legal ruling', (_, campaign, expected) => {
  const history = campaign('').history('public');
  const sight = { ...sightOf(history, history.latest), openStage: history.pending[0].slot.stage };
  const offered = history.rules.rulings.filter(({ applies }) => applies(sight, history.names));
  expect(offered.map(({ name }) => name)).toEqual(expected);
  for (const { compose } of offered)
    for (let seed = 1; seed <= 4; seed++) {
      const written = JSON.stringify({ ...stepAtRandom(compose(sight, history.names), seeded(seed)), when: undefined });
      expect(campaign(written.slice(1, -1).replaceAll('":', '": ')).errors).toEqual([]);
    }
});
