import { describe, expect, test } from 'vitest';
import { frontMatter, play } from '../../../support/campaign.js';
import { campaign } from '../../../support/rulesets/freeform.js';

const TWO = 'factions: { owls: {}, rams: {} }';
const pointsOf = (played, round) =>
  Object.fromEntries(Object.entries(played.state({ round }).factions).map(([id, { points }]) => [id, points]));
const ownersOf = (played) =>
  Object.fromEntries(Object.entries(played.state().places).map(([id, { owner }]) => [id, owner]));

describe('held places', () => {
  const KEEP = 'map: { places: { Keep: { owner: owls, points: 10 } } }';

  test('start and stop lending when a house rule says so', () => {
    const played = campaign(
      `${TWO}\n${KEEP}`,
      'title: Paid',
      'options: { held: points }',
      'options: { held: none }\nclosed: true',
    );
    expect([1, 2, 3].map((round) => pointsOf(played, round).owls)).toEqual([10, 20, 20]);
  });

  test('lend on top of a figure that is set, and follow a ruling', () => {
    const played = campaign(
      `${TWO}\n${KEEP}\noptions: { held: points }`,
      'rulings: { why: Recount, faction: owls, set: { points: 1.5 } }',
      'rulings: { why: Treaty, place: Keep, owner: rams }\nclosed: true',
    );
    expect(pointsOf(played, 1)).toEqual({ owls: 11.5, rams: 0 });
    expect(pointsOf(played, 2)).toEqual({ owls: 1.5, rams: 10 });
  });

  test('lend from the round that a faction joins until it leaves, after which its figure can still be set', () => {
    const played = campaign(
      `factions: { owls: { joins: 2, leaves: 3, points: 1 }, rams: {} }\n${KEEP}\noptions: { held: points }`,
      'title: One',
      'title: Two',
      'title: Three',
      'rulings: { why: Recount, faction: owls, set: { points: 4 } }\nclosed: true',
    );
    expect([1, 2, 3, 4].map((round) => pointsOf(played, round).owls)).toEqual([undefined, 11, 1, 4]);
  });
});

describe('sides', () => {
  const SIDES = `
sides: { crown: {}, rebels: {} }
factions: { owls: { side: crown }, rams: { side: crown }, pike: { side: rebels }, wolves: { side: crown, guest: yes } }
options: { capture: adjacent }
map:
  systems:
    Vess: { Kor: { owner: rams }, Tallow: ice, Brand: { owner: wolves } }
    Orm: { Fell: desert }`;

  test('a winner takes a planet through an ally in its system, but none in another', () => {
    const games = ['Tallow', 'Fell'].map((at) => `{ at: ${at}, between: [owls, pike], winner: owls }`);
    expect(ownersOf(campaign(SIDES, `battles: [${games}]`))).toMatchObject({ tallow: 'owls', fell: null });
  });

  test('an ally loses its place by being beaten there', () => {
    expect(ownersOf(campaign(SIDES, 'battle: { at: Kor, between: [owls, rams], winner: owls }')).kor).toBe('owls');
  });

  test('a guest wins with its side and adds nothing to it', () => {
    const state = campaign(SIDES, 'battle: { between: [wolves, owls, pike], winner: crown }').state();
    expect(state.factions.wolves).toMatchObject({ points: 3, wins: 1, places: 1, rank: null });
    expect(state.sides.crown).toMatchObject({ points: 3, wins: 1, places: 1, rank: 1 });
  });

  test('a side’s score is that of its one faction in the game', () => {
    const round = 'battle: { between: [owls, pike], winner: crown, score: { crown: 9, rebels: 4 } }';
    expect(campaign(SIDES, round).state().factions.pike).toMatchObject({ scored: 4, difference: -5 });
  });

  test('the last ruling that names a winner holds', () => {
    const round = 'rulings: [{ why: Final, winner: crown }, { why: Appeal, winner: rebels }]';
    expect(campaign(SIDES, round).state()).toMatchObject({ status: 'finished', winners: ['rebels'] });
  });
});

test('nothing counts on a postponed game, and an empty "takes" takes nothing', () => {
  const played = campaign(
    `${TWO}\nmap: { places: { Mill: } }`,
    `battles:
      - { between: [owls, rams], result: postponed, points: { owls: 9 }, takes: { owls: Mill } }
      - { at: Mill, between: [owls, rams], winner: rams, takes: {} }`.replace(/^ +/gm, ''),
  );
  expect([pointsOf(played), ownersOf(played)]).toEqual([{ owls: 0, rams: 3 }, { mill: null }]);
});

test('sums are exact, and a track may be called anything', () => {
  const played = campaign(
    `${TWO}\ntracks: { constructor: 0.1, Guild Credits: }\noptions: { draw: { constructor: 0.2 } }`,
    'battle: { between: [owls, rams], result: draw, guild_credits: { owls: -2 }, x-table: 4 }',
  );
  expect(played.state().factions.owls).toMatchObject({ constructor: 0.3, 'guild-credits': -2, points: 0 });
});

test('a round’s option replaces the old one whole', () => {
  const game = 'battle: { between: [owls, rams], winner: owls }';
  const played = campaign(
    `${TWO}\ntracks: { gold: 0 }\noptions: { win: { gold: 5 } }`,
    game,
    `options: { win: 2 }\n${game}`,
  );
  expect(played.state().factions.owls).toMatchObject({ gold: 5, points: 2 });
});

describe('faults', () => {
  const MAP = `factions: { owls: {}, rams: {}, pike: {}, wolves: { guest: true } }\ntracks: { credits: 0 }\nmap: { places: { Mill: {} } }`;

  function expectFault({ errors }, file, mention) {
    expect(errors).toMatchObject([{ file }]);
    expect(`${errors[0].message} ${errors[0].hint}`).toContain(mention);
  }

  test.each([
    [`${TWO}\ntracks: { wins: 0 }`, 'cannot be called "wins"'],
    [`${TWO}\ntracks: { Owner: 0 }`, 'cannot be called "Owner"'],
    ['tracks: { credits: 0 }\nfactions: { owls: { credist: 3 } }', 'Did you mean "credits"?'],
    ['factions: { owls: { plyer: Ann } }', 'Did you mean "player"?'],
    ['factions: { owls: { side: crown } }', 'has none'],
    [`sides: { crown: }\nfactions: { owls: }`, 'has no side'],
    [`${TWO}\nmap: { size: 2x2, image: a.png }`, 'both "size" and "image"'],
    [`${TWO}\nmap: { places: { Mill: { x: 5 } } }`, 'only one of'],
    [`${TWO}\nmap: { places: { Mill: { x: 5, y: 120 } } }`, '"120" is too high'],
    [`${TWO}\nmap: { places: { Mill: { outline: [[1, 1], [2, 2]] } } }`, 'three corners'],
    [`${TWO}\nmap: { places: { Mill: { links: Frod }, Ford: } }`, '"Frod"'],
    [`${TWO}\noptions: { ranking: [rank] }`, 'ranked by "rank"'],
    [`${TWO}\noptions: { held: gold }`, '"gold"'],
    [`${TWO}\noptions: { grades: { rout: { win: { gold: 1 } } } }`, '"gold"'],
  ])('in the set-up: %s', (setUp, mention) => expectFault(campaign(setUp), 'campaign.md', mention));

  test.each([
    ['battle: { at: Mill, winner: owls }', 'two or more'],
    ['battle: { between: [owls, rams], grade: rout }', '"rout"'],
    ['battle: { between: [owls, rams], credits: { pike: 1 } }', '"pike" is not in this game'],
    ['battle: { between: [owls, rams], winner: owls, takes: { pike: Mill } }', '"pike" is not in this game'],
    ['battle: { between: [owls, rams], winner: owls, takes: { owls: Mill, none: mill } }', 'twice'],
    ['battle: { between: [owls, rams], winer: owls }', 'Did you mean "winner"?'],
    ['open: true\nrulings: { why: Recount, set: { credits: 1 } }', 'Add "faction:"'],
    ['open: true\nrulings: { why: Recount, faction: owls, set: { wins: 1 } }', '"wins"'],
    ['rulings: { why: Final, winner: wolves }', 'guest'],
  ])('in a round: %s', (round, mention) => expectFault(campaign(MAP, round), 'rounds/1.md', mention));
});

describe('a round with no game', () => {
  const MILL = `${TWO}\nrounds: 1\nmap: { places: { Mill: { owner: owls, points: 2 } } }`;

  test.each(['title: Soon', 'rulings: { why: Painted, faction: rams, add: { points: 1 } }'])(
    'is not ended by %s',
    (yaml) => {
      expect(campaign(MILL, yaml).state()).toMatchObject({
        status: 'waiting',
        winners: [],
        factions: { owls: { points: 0 }, rams: { points: 0 } },
      });
    },
  );

  test('ends with a ruling that names the winner, unless it is open', () => {
    const ruling = 'rulings: { why: Conceded, winner: rams }';
    expect(campaign(MILL, ruling).state()).toMatchObject({ status: 'finished', winners: ['rams'] });
    expect(campaign(MILL, `${ruling}\nopen: true`).state().status).toBe('waiting');
  });
});

test('a time that is sent from another zone counts by UTC, and one that is no time is a fault', () => {
  const report = (sent, winner, more = '') =>
    frontMatter(`sent: ${sent}\nbattle: { at: Mill, between: [owls, rams], winner: ${winner}${more} }`);
  const files = {
    'campaign.md': frontMatter(`rules: freeform\n${TWO}\nmap: { places: { Mill: } }`),
    'rounds/1/a.md': report('2027-02-06T23:30:00Z', 'owls'),
    'rounds/1/b.md': report('2027-02-07 00:10+01:00', 'rams', ', rematch: true'),
  };
  expect(play(files).state().places.mill.owner).toBe('owls');
  expect(play({ ...files, 'rounds/1/a.md': report('2027-02-30T10:00:00Z', 'owls') }).errors).toMatchObject([
    { file: 'rounds/1/a.md', line: 2, code: 'bad-value' },
  ]);
});
