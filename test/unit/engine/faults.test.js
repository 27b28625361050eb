import { describe, expect, test } from 'vitest';
import { frontMatter, play } from '../../support/campaign.js';

const CITY = `
rules: hex-city
factions:
  rooks: { archetypes: seek-and-destroy, start: A1, player: Bea }
  moths: { archetypes: recon, start: B1, player: Bea, name: Pale Moths }
map: { size: 4x2, hexes: { D2: { name: Gallows Field } } }`;
const LEAGUE = 'rules: freeform\nfactions: { owls: { name: Night Owls }, rams: , x-wing: }';

const campaign = (setUp, rounds = {}) =>
  play({
    'campaign.md': frontMatter(setUp),
    ...Object.fromEntries(Object.entries(rounds).map(([name, keys]) => [`rounds/${name}.md`, frontMatter(keys)])),
  });
const quoted = ({ errors }) => errors.map(({ message }) => /"(.*?)"/.exec(message)?.[1]);

describe('faults that do not depend on each other', () => {
  const ILLEGAL = 'orders: { rooks: move C2 }';

  test.each([
    ['date: 2027-02-30', '2027-02-30'],
    ['weather: rain', 'weather'],
    ['battels: [{ at: B1 }]', 'battels'],
    ['rulings: [{ why: Paint, faction: roks, add: { points: 1 } }]', 'roks'],
  ])('an illegal order is found beside %s', (fault, name) => {
    expect(quoted(campaign(CITY, { 1: `${fault}\n${ILLEGAL}` }))).toEqual([name, 'move C2']);
  });

  test.each([
    ['rulngs: [{ why: Tunnels, faction: rooks, waive: adjacency }]', 'rulngs'],
    ['rulings: [{ why: Tunnels, faction: roks, waive: adjacency }]', 'roks'],
    ['rulings: [{ why: Lost, when: start, faction: roks, move: C1 }]', 'roks'],
  ])('an order that %s may have allowed is not judged', (fault, name) => {
    expect(quoted(campaign(CITY, { 1: `${fault}\n${ILLEGAL}` }))).toEqual([name]);
  });

  test('a faulty colour or title hides nothing in later rounds', () => {
    const setUp = CITY.replace('start: A1', 'start: A1, colour: bleu');
    const rounds = { 1: 'titel: One\norders: { others: pass }', 2: ILLEGAL };
    expect(quoted(campaign(setUp, rounds))).toEqual(['bleu', 'titel', 'move C2']);
  });

  test('each wrong name in one game or ruling is reported', () => {
    const round = `battle: { at: Z9, between: [roks, moths], winner: mots }
rulings: [{ why: Gift, place: Y8, owner: nobody }]`;
    expect(quoted(campaign(CITY, { 1: round }))).toEqual(['Z9', 'roks', 'mots', 'Y8', 'nobody']);
  });

  test('a start, a wall and a set are all checked', () => {
    const more = 'walls: A1-C1, sets: [{ name: Docks, hexes: Y8, points: 2 }], size';
    expect(quoted(campaign(CITY.replace('A1', 'Z9').replace('size', more)))).toEqual(['Z9', 'A1-C1', 'Y8']);
  });

  test('a faulty detail of a faction, a hex or an option hides nothing else in the set-up', () => {
    const setUp = CITY.replace('recon', 'sneaky').replace('A1', 'Z9').replace('name: Gallows', 'points: two, $&');
    expect(quoted(campaign(`${setUp}\noptions: { scoring: sums }`))).toEqual(['Z9', 'sneaky', 'two', 'sums']);
  });

  test.each([
    [CITY.replace('4x2', '4 by 2'), '4 by 2'],
    ['rules: freeform\nsides: { north: }\nfactions: { owls: { side: [north] } }', undefined],
  ])('what follows from a fault in the set-up is not reported', (setUp, name) => {
    expect(quoted(campaign(setUp))).toEqual([name]);
  });

  test('each wrong hex in one faction’s orders is reported', () => {
    expect(quoted(campaign(CITY, { 1: 'orders: { rooks: "move Z9, destroy Y8" }' }))).toEqual(['Z9', 'Y8']);
  });

  test('a winner who did not play is found in every round', () => {
    const game = 'battle: { between: [owls, rams], winner: X-Wing }';
    expect(quoted(campaign(LEAGUE, { 1: game, 2: game }))).toEqual(['winner: X-Wing', 'winner: X-Wing']);
  });
});

describe('a game with an outcome in two files', () => {
  const report = 'battle: { between: [owls, rams], winner: owls }';
  const listing = '{ between: [owls, rams], mission: Vigil }';

  test('is an error even where a listing adds to one of them', () => {
    expect(campaign(LEAGUE, { 1: `battles: [${listing}]`, '1/ann': report, '1/bob': report }).errors).toMatchObject([
      { message: expect.stringMatching(/ann\.md.*bob\.md/) },
    ]);
  });

  test('is two games where two different ones are listed', () => {
    const listed = `battles: [${listing}, ${listing.replace('Vigil', 'Beacon')}]`;
    expect(campaign(LEAGUE, { 1: listed, '1/ann': report, '1/bob': report }).state().factions.owls.wins).toBe(2);
  });
});

test('a score under two names of one faction is given twice', () => {
  const game = 'battle: { between: [owls, rams], winner: owls, score: { owls: 3, Night Owls: 4 } }';
  expect(campaign(LEAGUE, { 1: game }).errors).toMatchObject([{ code: 'given-twice' }]);
});

test('a value left empty is not given', () => {
  const rounds = {
    '1/a': 'options: { win: }\nbattle: { between: [owls, rams], winner: owls, score: { owls: 3, rams: } }',
    '1/b': 'options: { win: 5 }\nrulings: [{ why: Paint, faction: rams, add: { points: } }]',
  };
  expect(campaign(LEAGUE, rounds).state().factions.owls).toMatchObject({ points: 5, scored: 3, difference: 0 });
});

test('an x- key is a note among orders, rolls, factions and hexes, unless it names a faction', () => {
  const setUp = `${CITY.replace('hexes: {', 'hexes: { x-note: redraw,')}`.replace(
    'factions:',
    'factions:\n  x-note: two more soon\n  x-wing: { start: C1 }',
  );
  const round = `orders: { x-note: by phone, x-wing: move C2, rooks: [{ move: [A2], x-why: fear }], moths: pass }
rolls: { x-note: none needed }`;
  expect(campaign(setUp, { 1: round }).state()).toMatchObject({
    round: 2,
    factions: { 'x-wing': { at: 'C2' }, rooks: { at: 'A2' } },
  });
});

test.each([
  ['rooks: move Galows Feild', '"Galows Feild" is not', 'Did you mean "Gallows Field"?'],
  ['rooks: move E1', '"E1" is not', 'from A1 to D2, or a hex\'s name, such as "Gallows Field"'],
  ['rooks: move A2 B2', 'a move is one step', 'a move for each step'],
  ['rooks: move to A2 and secure', '"to A2 and secure" is not', 'If you mean "A2", leave out the other words'],
  ['rooks: move on to the old Gallows Field at dawn', 'is not a place', '"Gallows Field"'],
  ['wardens: pass', '"wardens" is not', 'Use one of: rooks, Pale Moths.'],
  ['Bea: pass', 'plays more than one faction', 'rooks or Pale Moths'],
])('"%s" is told what to write', (order, message, hint) => {
  expect(campaign(CITY, { 1: `orders: { ${order} }` }).errors).toMatchObject([
    { message: expect.stringContaining(message), hint: expect.stringContaining(hint) },
  ]);
});

test('a game with the wrong players is told who plays there', () => {
  const setUp = CITY.replace('factions:', 'factions:\n  eels: { start: D1 }');
  const round = 'orders: { rooks: move B1, others: pass }\nbattle: { at: B1, between: [eels, moths], winner: eels }';
  expect(campaign(setUp, { 1: round }).diagnostics).toMatchObject([
    { severity: 'warning', hint: expect.stringContaining('between: [rooks, moths]') },
  ]);
});

test('a roll that stands among the choices is told where to go', () => {
  const setUp = `${CITY.replace('start: A1, ', '')}\nchoices: { start rooks: A1 }`;
  expect(campaign(setUp).diagnostics).toMatchObject([
    { severity: 'warning', line: 7, hint: 'Move it from "choices:" to "rolls:".' },
  ]);
});

test.each([
  ['battle: { between: Night Owls vs rams }', 'If you mean "Night Owls, rams"'],
  ['battle: { between: [owls, rams], winner: owls, score: 14-9 }', '{ one faction: 14, the other: 9 }'],
  ['rulings: [{ why: Paint, faction: owls, add: 2 }]', '{ points: 2 }'],
  ['rulings: [{ why: Paint, faction: owls, add: { points: -2 pts } }]', 'such as -2.'],
])('%s is shown how it is written', (keys, hint) => {
  expect(campaign(LEAGUE, { 1: keys }).errors).toMatchObject([{ hint: expect.stringContaining(hint) }]);
});

test.each(['{ start: D1 }', '{}'])('a faction added as %s in mid-campaign is told of "joins"', (keys) => {
  const setUp = CITY.replace('factions:', `factions:\n  eels: ${keys}`);
  const rounds = {
    1: 'orders: { rooks: pass, moths: pass }',
    2: 'orders: { rooks: move B1, moths: pass }\nbattle: { at: B1, winner: rooks }',
  };
  expect(campaign(setUp, rounds).errors).toMatchObject([
    { code: 'missing-joins', hint: expect.stringContaining('"joins: 3"') },
    { hint: expect.stringMatching(/^If a faction is new.*joins/) },
  ]);
  expect(campaign(setUp.replace('eels: {', 'eels: { joins: 3,'), rounds).errors).toEqual([]);
});
