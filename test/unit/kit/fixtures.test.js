import { describe, expect, test } from 'vitest';
import { campaignFiles } from '../../../src/campaign/new-campaign.ts';
import { allStartables } from '../../../src/rulesets/registry.ts';
import { frontMatter, play } from '../../support/campaign.js';
import { campaign } from '../../support/rulesets/freeform.js';

const FOUR = 'factions: { owls: {}, rams: {}, pike: {}, hares: {} }';
const lines = (...each) => each.join('\n');
const listOf = (key, ...items) => lines(`${key}:`, ...items.map((item) => `  - { ${item} }`));
const games = (...each) => listOf('battles', ...each);
const fixtures = (...each) => listOf('fixtures', ...each);
const beats = (winner, loser, more = '') => `between: [${winner}, ${loser}], winner: ${winner}, ${more}`;
const draws = (a, b, more = '') => `between: [${a}, ${b}], result: draw, ${more}`;
const owed = ({ fixtures }) => fixtures.map(({ round, title, between }) => `${round} ${title ?? ''} ${between}`);
const pending = (state) => state.pending.map(({ between, key }) => key ?? between.join());
const withFiles = (setUp, files) =>
  play({
    'campaign.md': frontMatter(`rules: freeform\n${setUp}`),
    ...Object.fromEntries(Object.entries(files).map(([name, yaml]) => [`rounds/${name}.md`, frontMatter(yaml)])),
  });

const CUP = lines(
  FOUR,
  'map: { places: { Arena: {}, Ford: {} } }',
  fixtures(
    'title: Semi 1, between: [owls, rams]',
    'title: Semi 2, between: [pike, hares]',
    'title: Final, at: Arena, between: [winner of Semi 1, winner of Semi 2], decides: true',
  ),
);

describe('a round robin', () => {
  test('reverses its even legs, and runs its match days on from leg to leg', () => {
    const north = 'divisions: { North: { factions: [owls, rams, pike], round-robin: 2, days-per-round: 2, from: 3 } }';
    const { fixtures } = campaign(lines(FOUR, north)).state();
    expect(fixtures.map(({ round, factions }) => `${round} ${factions}`)).toEqual([
      ...['3 rams,pike', '3 owls,pike', '4 owls,rams'],
      ...['4 pike,rams', '5 pike,owls', '5 rams,owls'],
    ]);
  });

  const TWICE = lines(FOUR, 'divisions: { North: { factions: [owls, rams], round-robin: 2, days-per-round: 2 } }');

  test('has each postponement set one fixture aside, for the round alone', () => {
    const putOff = 'between: [owls, rams], result: postponed';
    expect(pending(campaign(TWICE, games(putOff)).state())).toEqual(['owls,rams']);
    const state = campaign(TWICE, games(putOff, putOff)).state();
    expect([state.round, pending(state)]).toEqual([2, ['owls,rams', 'owls,rams']]);
  });

  test('is completed by games that are void or only played', () => {
    const round = games('between: [owls, rams], result: void', 'between: [owls, rams], result: played');
    expect(campaign(TWICE, round).state()).toMatchObject({ fixtures: [], divisions: { north: { final: true } } });
  });

  test('lets a round close despite fixtures, but not despite a listed game or by a later file', () => {
    expect(campaign(TWICE, 'closed: true').state().round).toBe(2);
    expect(campaign(TWICE, lines('closed: true', games('between: [owls, rams]'))).state().round).toBe(1);
    expect(campaign(TWICE, 'title: One', 'title: Two').state().round).toBe(1);
  });

  test('lapses what is owed after "until", and keeps a later leaver’s rank', () => {
    const setUp = lines(
      'factions: { owls: { leaves: 2 }, rams: {}, pike: {} }',
      'divisions: { North: { factions: [rams, pike, owls], round-robin: 1, until: 1 } }',
      fixtures('title: Final, round: 2, between: [1st of North, rams], decides: true'),
    );
    const played = campaign(setUp, games(beats('owls', 'pike')), 'closed: true');
    expect(owed(played.state({ round: 1 }))).toEqual(['2 Final owls,rams']);
    expect(played.state()).toMatchObject({ winners: ['rams'], divisions: { north: { ranks: { owls: 1, rams: 2 } } } });
  });

  test('keeps a joiner’s fixtures until it plays', () => {
    const setUp = lines(
      'factions: { owls: {}, rams: { joins: 2 } }',
      'divisions: { North: { factions: [owls, rams], round-robin: 1 } }',
    );
    expect(campaign(setUp).state()).toMatchObject({ pending: [], divisions: { north: { ranks: { owls: 1 } } } });
    expect(pending(campaign(setUp, 'closed: true').state())).toEqual(['owls,rams']);
  });

  test('takes no late player for a newcomer', () => {
    const setUp = lines(FOUR, 'divisions: { North: { factions: [owls, rams, pike, hares], round-robin: 1 } }');
    const { errors } = campaign(setUp, games(beats('owls', 'hares')), games(beats('hares', 'owls')));
    expect(errors.map(({ code }) => code)).toEqual(['result-too-early']);
  });
});

describe('a cup', () => {
  test('can be played out in one round, and its games take the fixtures’ titles', () => {
    const played = campaign(CUP, games(beats('owls', 'rams'), beats('pike', 'hares'), beats('pike', 'owls')));
    expect(played.state()).toMatchObject({ winners: ['pike'], places: { arena: { owner: 'pike' } } });
    const titles = played.history().latest.events.flatMap(({ type, facts }) => (type === 'battle' ? facts.title : []));
    expect(titles).toEqual(['Semi 1', 'Semi 2', 'Final']);
  });

  test.each(['result: void', 'result: played', 'winner: none', 'winner: [owls, rams]'])(
    'still owes a game after %s',
    (ending) => {
      expect(pending(campaign(CUP, games(`between: [owls, rams], ${ending}`)).state())).toEqual([
        'owls,rams',
        'hares,pike',
      ]);
    },
  );

  test('goes to a side whose factions win together', () => {
    const setUp = lines(
      'sides: { crown: {}, rebels: {} }',
      'factions: { owls: { side: crown }, rams: { side: crown }, pike: { side: rebels } }',
      fixtures('between: [owls, rams, pike], decides: true'),
    );
    const wonBy = (winner) => campaign(setUp, games(`between: [owls, rams, pike], winner: ${winner}`)).state().winners;
    expect([wonBy('crown'), wonBy('[rams, pike]'), wonBy('pike')]).toEqual([['crown'], [], ['rebels']]);
  });

  test('yields to a ruling, beats an effect and the table, and the last deciding game holds', () => {
    const setUp = lines(
      FOUR,
      'rounds: 1',
      'options: { effects: [{ why: Ahead, after: round, if: points > 0, victory: true }] }',
      fixtures('between: [owls, rams], decides: true', 'between: [pike, hares], decides: true'),
    );
    const round = games(beats('owls', 'rams'), draws('pike', 'hares', 'through: hares'));
    const played = campaign(setUp, round);
    expect(played.state().winners).toEqual(['hares']);
    expect(played.history().latest.events.map(({ type }) => type)).not.toContain('met-victory');
    expect(campaign(setUp, lines(round, listOf('rulings', 'why: Foul, winner: rams'))).state().winners).toEqual([
      'rams',
    ]);
  });

  test('gives a walkover once the other faction is known, and none where both have gone', () => {
    const setUp = lines(
      'factions: { owls: {}, rams: {}, pike: { leaves: 2 }, hares: { leaves: 2 }, asps: {} }',
      fixtures(
        'title: Gone, round: 3, between: [pike, hares]',
        'title: Here, round: 2, between: [owls, rams]',
        'title: Semi, round: 3, between: [winner of Gone, winner of Here]',
        'title: Final, round: 4, between: [winner of Semi, asps]',
        'title: Twice, round: 4, between: [loser of Here, owls]',
      ),
    );
    expect(owed(campaign(setUp, 'closed: true').state())).toEqual(['2 Here owls,rams', '4 Final null', '4 Twice null']);
    expect(owed(campaign(setUp, 'closed: true', games(beats('rams', 'owls'))).state())).toEqual(['4 Final asps,rams']);
  });

  test('takes fixtures from a round, which may be late already', () => {
    const second = fixtures('title: Plate, between: [loser of Semi 1, pike]', 'round: 1, between: [owls, hares]');
    const played = campaign(CUP, lines('closed: true', games(beats('owls', 'rams'))), second);
    expect(owed(played.state({ round: 1 }))).toHaveLength(2);
    expect(owed(played.state())).toEqual(['1 Semi 2 hares,pike', '1 Final null', '1  hares,owls', '2 Plate pike,rams']);
  });

  test('tells apart reports that give only their fixtures, and joins each with its listing', () => {
    const played = withFiles(CUP, {
      1: games('at: Ford, between: [pike, hares]', 'fixture: Semi 1', 'fixture: Final'),
      '1/a': 'battle: { fixture: Semi 2, winner: pike }',
      '1/b': 'battle: { between: [rams, owls], winner: rams }',
    });
    expect(played.diagnostics).toEqual([]);
    expect(played.state()).toMatchObject({
      pending: [{ at: 'arena', between: ['pike', 'rams'] }],
      places: { ford: { owner: 'pike' } },
    });
  });

  test('finds a game that is reported once by its fixture and once by its factions', () => {
    const files = { '1/a': 'battle: { fixture: Semi 1, winner: owls }', '1/b': `battle: { ${beats('owls', 'rams')} }` };
    expect(withFiles(CUP, files).errors).toMatchObject([{ code: 'given-twice', file: 'rounds/1/b.md' }]);
  });

  test.each([
    ['fixture: Semi 3, winner: owls', '"Semi 3" is not a fixture'],
    ['fixture: Semi 1, between: [owls, pike], winner: owls', 'is between owls and rams'],
    ['fixture: Semi 1, winner: pike', 'pike is not in this game'],
    ['fixture: Semi 1, result: draw, through: pike', '"pike" is not in this game'],
    ['fixture: Semi 1, winner: owls, points: { pike: 1 }', '"pike" is not in this game'],
    ['fixture: Final, winner: owls', 'not known'],
    ['fixture: none, winner: owls', 'needs "between"'],
    [beats('owls', 'rams', 'through: rams'), 'after a draw'],
  ])('refuses the game { %s }', (entry, message) => {
    expect(campaign(CUP, games(entry)).errors).toMatchObject([{ line: 3, message: expect.stringContaining(message) }]);
  });
});

describe('a tied position', () => {
  const LEVEL = lines(FOUR, 'divisions: { Far North: { factions: [owls, rams, pike], until: 1 } }');
  const FINAL = fixtures('round: 2, between: [3rd of Far North, 1st of Far North]');

  test('is asked for one at a time, best first, and leaves the ranks alone', () => {
    const after = (choices) => campaign(lines(LEVEL, FINAL), lines('closed: true', `choices: { ${choices} }`)).state();
    expect(pending(after(''))).toEqual(['1st of far-north']);
    expect(pending(after('1st of Far North: pike'))).toEqual(['3rd of far-north']);
    expect(after('1st of Far North: pike, 3rd of Far North: owls')).toMatchObject({
      pending: [{ between: ['owls', 'pike'] }],
      divisions: { 'far-north': { ranks: { owls: 1, rams: 1, pike: 1 } } },
    });
  });

  test('cannot go to a faction that has another', () => {
    const round = lines('closed: true', 'choices: { 1st of Far North: pike, 3rd of Far North: pike }');
    expect(campaign(lines(LEVEL, FINAL), round).errors).toMatchObject([{ code: 'illegal-answer' }]);
  });

  test('is asked for as a later fixture’s round starts, after its start rulings', () => {
    const second = lines(
      FINAL,
      games(beats('owls', 'hares')),
      listOf('rulings', 'why: Gift, when: start, faction: hares, add: { points: 2 }'),
    );
    const state = campaign(LEVEL, 'closed: true', second).state();
    expect([pending(state), state.factions.hares.points, state.factions.owls.points]).toEqual([
      ['1st of far-north'],
      2,
      0,
    ]);
  });

  test('that nobody holds lapses its fixture', () => {
    const setUp = lines(
      'factions: { owls: {}, trolls: { guest: true } }',
      'divisions: { North: { factions: [owls, trolls], until: 1 } }',
      fixtures('round: 2, between: [1st of North, 2nd of North], decides: true'),
    );
    expect(campaign(setUp, 'closed: true').state()).toMatchObject({ round: 1, winners: ['owls'], fixtures: [] });
  });
});

describe('a scenario tree', () => {
  const SIDES = lines(
    'options: { grades: { rout: {} } }',
    'sides: { crown: {}, rebels: {} }',
    'factions: { owls: { side: crown }, rams: { side: crown }, pike: { side: rebels } }',
  );
  const treeWith = (next) => lines(SIDES, `scenarios: { Start: { next: { ${next} } }, A: {}, B: {} }`);

  test.each([
    ['owls rout: A, crown rout: B, owls: B', 'a'],
    ['crown rout: A, owls: B', 'a'],
    ['owls: A, crown: B, rams rout: B', 'a'],
    ['crown: A, rams: B', 'a'],
    ['rebels: A, draw: B', 'start'],
  ])('goes by { %s } to %s', (next, scenario) => {
    const round = games('between: [owls, rams, pike], winner: crown, grade: rout');
    expect(campaign(treeWith(next), round).state().scenario).toBe(scenario);
  });

  test('owes the next at once, and is for whoever plays at the time', () => {
    const setUp = lines(
      'factions: { owls: {}, rams: {}, pike: { joins: 2 } }',
      'scenarios: { One: { next: { owls: Two } }, Two: { next: { owls: Three } }, Three: { briefing: Hold the mill. } }',
    );
    const played = campaign(setUp, games(beats('owls', 'rams'), beats('owls', 'rams')));
    expect(owed(played.state({ round: 1 }))).toEqual(['2  owls,rams']);
    expect(played.state().pending).toEqual([{ kind: 'battle', mission: 'Three', between: ['owls', 'pike', 'rams'] }]);
  });

  test('goes on by walkover, and stops where that leads nowhere new', () => {
    const tree = (last) =>
      lines(
        'factions: { owls: {}, rams: { leaves: 2 } }',
        `scenarios: { One: { between: [owls, rams], next: { owls: Two } }, Two: { next: { owls: ${last} } } }`,
      );
    expect(campaign(tree('victory'), 'closed: true', 'closed: true').state().winners).toEqual(['owls']);
    expect(campaign(tree('One'), 'closed: true').state()).toMatchObject({ scenario: null, fixtures: [] });
  });
});

describe('head-to-head', () => {
  const ranking = 'options: { win: 0, draw: 0, ranking: [points, head-to-head] }';

  test('counts games of two alone, and decides the last round', () => {
    const round = games(beats('hares', 'owls'), draws('rams', 'pike'), 'between: [owls, rams, pike], winner: owls');
    const { factions, winners } = campaign(lines(FOUR, ranking, 'rounds: 1'), round).state();
    expect([Object.values(factions).map(({ rank }) => rank), winners]).toEqual([[4, 2, 2, 1], ['hares']]);
  });

  test('counts only a division’s own tied factions, and never parts sides', () => {
    const setUp = lines(
      ranking,
      'sides: { crown: {}, rebels: {} }',
      'factions: { owls: { side: crown }, rams: { side: rebels }, pike: { side: rebels } }',
      'divisions: { North: [owls, rams] }',
    );
    const round = games(beats('owls', 'rams'), beats('rams', 'pike'), beats('rams', 'pike'));
    expect(campaign(setUp, round).state()).toMatchObject({
      factions: { rams: { rank: 1 } },
      divisions: { north: { ranks: { owls: 1, rams: 2 } } },
      sides: { crown: { rank: 1 }, rebels: { rank: 1 } },
    });
  });
});

test('a title may go to a dead unit, but not to a faction that has left', () => {
  const setUp = lines(
    'tracks: { goals: { of: units } }',
    'titles: { Victor: [wins], Scorer: { of: units, ranking: [goals] } }',
    'factions: { owls: { leaves: 2, units: { Hob: {} } }, rams: { units: { Grub: {} } }, pike: {} }',
  );
  const played = campaign(setUp, games(beats('owls', 'rams', 'units: { Hob: { goals: 1, fate: dead } }')));
  expect(played.state({ round: 1 }).titles).toEqual({ victor: ['owls'], scorer: ['owls/hob'] });
  expect(played.state().titles).toEqual({ victor: [], scorer: ['owls/hob'] });
});

describe('moving in', () => {
  const NORTH = 'divisions: { North: { factions: [owls, rams], round-robin: 1 } }';

  test('makes the first round the default of joining, divisions, fixtures and scenarios', () => {
    const setUp = lines(FOUR, 'first-round: 5', NORTH, fixtures('between: [pike, hares]'), 'scenarios: { One: {} }');
    const played = campaign(setUp);
    expect(played.history().rounds.map(({ number }) => number)).toEqual([0, 5]);
    expect(played.state({ round: 0 }).fixtures.map(({ round }) => round)).toEqual([5, 5, 5]);
    expect(played.history().latest.events.map(({ type }) => type)).not.toContain('joined');
  });

  test('may start with the play-offs', () => {
    const setUp = lines(
      'first-round: 5',
      'factions: { owls: { record: { wins: 1 } }, rams: { record: { wins: 3, draws: 1 } }, pike: {} }',
      'divisions: { North: { factions: [owls, rams, pike], until: 4 } }',
      fixtures('between: [1st of North, 2nd of North]'),
    );
    expect(campaign(setUp).state()).toMatchObject({
      pending: [{ between: ['owls', 'rams'] }],
      factions: { rams: { played: 4, losses: 0 } },
    });
  });
});

const many = (count, each) => Array.from({ length: count }, (_, index) => each(index)).join(', ');

test.each([
  ['first-round: 5\nrounds: 4', '"first-round" is 5'],
  ['options: { ranking: [points, head-to-head, head-to-head] }', 'given twice'],
  ['divisions: { North: { factions: [owls], ranking: [head-to-head] } }', 'cannot come first'],
  ['divisions: { North: { factions: [owls, rams], from: 2 } }', 'no "round-robin"'],
  ['titles: { Scorer: { of: units, ranking: [wins] } }', 'Units cannot be ranked by "wins"'],
  [lines('divisions: { North: [owls, rams] }', fixtures('between: [1st of North, pike]')), 'never final'],
  [
    lines('divisions: { North: { factions: [owls, rams], until: 1 } }', fixtures('between: [3rd of North, pike]')),
    'has 2',
  ],
  [fixtures('between: [1st of South, pike]'), '"South" is not a division'],
  [fixtures('between: [owls]'), 'two or more'],
  [fixtures('title: Cup, between: [owls, rams]', 'title: cup, between: [owls, pike]'), 'Two fixtures'],
  [fixtures('title: A, between: [owls, rams, pike]', 'between: [winner of A, hares]'), 'of 3 factions'],
  [
    fixtures(
      'title: C, between: [winner of A, owls]',
      'title: A, between: [loser of B, owls]',
      'title: B, between: [winner of A, owls]',
    ),
    '"A" waits for its own',
  ],
  ['scenarios: { One: { next: { draw: victory } } }', 'no winner'],
  ['scenarios: { One: { next: { owls rout: One } } }', '"rout" is not a grade'],
  ['scenarios: { One: { next: { wolves: One } } }', '"wolves" is not a faction'],
  [`scenarios: { ${many(101, (index) => `s${index}: {}`)} }`, 'the limit is 100'],
])('the faulty set-up %# is refused', (more, message) => {
  expect(campaign(lines(FOUR, more)).errors).toMatchObject([{ message: expect.stringContaining(message) }]);
});

test('a round robin past the limit is refused before it is made', () => {
  const all = many(500, (index) => `f${index}`);
  const { errors } = campaign(
    lines(`factions: { ${all} }`, `divisions: { All: { factions: [${all}], round-robin: 500 } }`),
  );
  expect(errors).toMatchObject([{ code: 'too-large', line: 4 }]);
});

test('a later round’s fixtures are checked before replay reaches them', () => {
  const { errors } = campaign(CUP, 'title: One', fixtures('between: [winner of Semi 1, wolves]'));
  expect(errors).toMatchObject([{ file: 'rounds/2.md', message: expect.stringContaining('"wolves"') }]);
});

test.each([1, 2, 3, 5, 9, 10, 19, 37, 500])('a ready league and a ready tree suit %i factions', async (count) => {
  const factions = Array.from({ length: count }, (_, index) => `Club ${index + 1}`);
  const [league, tree] = (await allStartables())
    .filter(({ id }) => id === 'league' || id === 'tree')
    .map((kind) => play(campaignFiles({ ...kind, title: 'Fen', language: 'en', factions, flags: {}, seed: 1 })));
  expect([league.diagnostics, tree.diagnostics]).toEqual([[], []]);
  expect(tree.state().pending).toHaveLength(count > 1 ? 1 : 0);

  const { fixtures } = league.state();
  const lastMatchDay = fixtures.findLast(({ division }) => division)?.round;
  expect(fixtures.find(({ title }) => title)?.round).toBe(lastMatchDay && lastMatchDay + 1);
  expect(fixtures.filter(({ decides }) => decides)).toHaveLength(count > 1 ? 1 : 0);
});
