import { describe, expect, test } from 'vitest';
import { sightOf } from '../../../../src/engine/history.ts';
import { panelOf } from '../../../../src/pages/panels.ts';
import { frontMatter, play, roundFiles } from '../../../support/campaign.js';
import { viewOf } from '../../../support/view.js';

const city = (factions, map, more = '') =>
  `---\ntitle: Test\nrules: hex-city\n${more}\nfactions:\n${factions.map((line) => `  ${line}\n`).join('')}map: ${map}\n---\n`;
const raider = (id, start, more = '') => `${id}: { archetypes: [seek-and-destroy, recon], start: ${start}${more} }`;
const campaign = (setUp, ...rounds) =>
  play({
    'campaign.md': setUp,
    ...roundFiles(rounds),
  });

const THREE = [raider('rooks', 'A2'), raider('moths', 'B1'), raider('eels', 'C2')];
const ALL_TO_B2 = 'orders: { rooks: "move B2, secure", moths: "move B2, secure", eels: "move B2, secure" }';

describe('a postponed bracket', () => {
  const first = `${ALL_TO_B2}\nbattles:\n- { at: B2, between: [moths, eels], winner: eels }\n- { at: B2, between: [rooks, eels], result: postponed }`;

  test('keeps the games played, and asks nobody there for orders', () => {
    expect(campaign(city(THREE, '{ size: 3x3 }'), first).state()).toMatchObject({
      round: 2,
      frozen: ['B2'],
      pending: [{ kind: 'battle', at: 'B2', between: ['eels', 'rooks'] }],
    });
  });

  test("empties a leaver's seat, so that its opponent walks over and does its held actions", () => {
    const state = campaign(
      city([...THREE.slice(0, 2), raider('eels', 'C2', ', leaves: 2')], '{ size: 3x3 }'),
      first,
    ).state({ round: 2 });
    expect(state).toMatchObject({
      status: 'complete',
      places: { B2: { owner: 'rooks' } },
      factions: { moths: { at: 'B1' } },
    });
  });

  test.each([
    ['orders from a frozen team', 'orders: { rooks: move A2 }', 'postponed game'],
    ['a ruling that hands the hex over', 'rulings: [{ why: Gift, when: start, place: B2, owner: moths }]', 'frozen'],
    ['a ruling that moves a team out', 'rulings: [{ why: Lost, when: start, faction: rooks, move: A1 }]', 'frozen'],
  ])('refuses %s', (_, second, words) => {
    expect(campaign(city(THREE, '{ size: 3x3 }'), first, second).errors).toMatchObject([
      { file: 'rounds/2.md', message: expect.stringContaining(words) },
    ]);
  });

  test('is refused in the last round', () => {
    expect(campaign(city(THREE, '{ size: 3x3 }', 'rounds: 1'), first).errors).toMatchObject([
      { line: 5, code: 'illegal-result' },
    ]);
  });
});

test('an entry for a hex with three contenders must say who played', () => {
  const { errors } = campaign(city(THREE, '{ size: 3x3 }'), `${ALL_TO_B2}\nbattle: { at: B2, winner: eels }`);
  expect(errors).toMatchObject([{ line: 3, hint: expect.stringContaining('between: [moths, eels]') }]);
});

test.each([
  'recon B1 Old Mill',
  'recon B1 > Old Mill',
  'recon b1 -> old mill',
  '{ recon: [B1, Old Mill] }',
  '{ recon: "B1, Old Mill" }',
])('"%s" is a path of two steps', (order) => {
  const setUp = city([raider('rooks', 'A1')], '{ size: 3x1, hexes: { C1: { name: Old Mill } } }');
  expect(campaign(setUp, `orders:\n  rooks: ${order}`).state().factions.rooks.at).toBe('C1');
});

describe('start rolls', () => {
  const setUp = (rolls) =>
    city(['rooks:', 'moths:'], '{ size: 3x1, hexes: { A1: { sector: outer } } }', `rolls: ${rolls}`);

  test('take the outer hexes first, and then any', () => {
    expect(campaign(setUp('{ start rooks: A1, start moths: C1 }')).state().factions).toMatchObject({
      rooks: { at: 'A1' },
      moths: { at: 'C1' },
    });
    expect(campaign(setUp('{ start rooks: B1 }')).errors).toMatchObject([{ code: 'illegal-answer' }]);
  });

  test('may be written in any order', () => {
    expect(campaign(setUp('{ start moths: C1 }')).state().pending).toEqual([{ kind: 'roll', key: 'start rooks' }]);
  });
});

test.each([
  ['a wall between hexes that do not touch', '{ size: 3x1, walls: [A1-C1] }', 'do not touch'],
  ['a wall round an unknown sector', '{ size: 3x1, walls: [around iner], hexes: { B1: { sector: inner } } }', 'iner'],
  ['two Barracks', '{ size: 3x1, hexes: { B1: { barracks: yes }, C1: { barracks: yes } } }', 'Barracks'],
  [
    'a hex in two sets',
    '{ size: 3x1, sets: [{ name: A, hexes: B1, points: 2 }, { name: B, hexes: [B1, C1], points: 3 }] }',
    'already in the set',
  ],
])('the set-up refuses %s', (_, map, words) => {
  expect(campaign(city([raider('rooks', 'A1')], map)).errors).toMatchObject([
    { message: expect.stringContaining(words) },
  ]);
});

test('a briefing names the defender, the free items, the benefits and the rolled mission', () => {
  const setUp = city(
    [raider('rooks', 'A1'), 'moths: { archetypes: security, start: B1 }'],
    '{ size: 2x1, hexes: { B1: { benefit: A free ploy, missions: [Vigil, Beacon] } } }',
  );
  const history = campaign(
    setUp,
    'orders: { moths: "fortify, fortify", others: pass }',
    'orders: { rooks: move B1, others: pass }\nrolls: { mission B1: beacon }',
  ).history('public');
  const { facts: game } = history.latest.events.find(({ type }) => type === 'battle');
  const [{ rows }, , benefits] = history.rules.briefing(sightOf(history, history.latest), game);
  const moths = { ref: 'faction', id: 'moths' };
  expect(rows.map(([, value]) => value).slice(1)).toEqual([
    'Beacon',
    { say: 'brief.deploys', facts: { who: moths } },
    { say: 'brief.items', facts: { who: moths, items: 2 } },
  ]);
  expect(benefits.items).toMatchObject([{ facts: { benefit: 'A free ploy' } }]);
});

test('deadlines fall three days and a month after the date, within a short month', () => {
  const history = campaign(city([raider('rooks', 'A1')], '{ size: 2x1 }'), 'date: 2027-01-30').history('public');
  const [{ rows }] = history.rules.panel(sightOf(history, history.latest), { kind: 'round' });
  expect(rows.map(([, { day }]) => day)).toEqual(['2027-02-02', '2027-02-28']);
});

test.each(['round', 'overview'])('a written deadline takes the place of the usual ones in the %s panel', (kind) => {
  const setUp = city([raider('rooks', 'A1')], '{ size: 2x1 }');
  const panelWith = (keys) => panelOf(viewOf({ 'campaign.md': setUp, 'rounds/1.md': frontMatter(keys) }), { kind });
  expect(panelWith('date: 2027-01-30')).toBeDefined();
  expect(panelWith('date: 2027-01-30\ndeadline: 2027-02-13')).toBeUndefined();
});
