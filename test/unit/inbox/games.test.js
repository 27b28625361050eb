import { describe, expect, test } from 'vitest';
import { frontMatter } from '../../support/campaign.js';
import { formsFor } from '../../support/form-steps.js';
import { club, plain, RECORD, SEAL_LINE, underSeal } from '../../support/gate.js';

const setUp = (more = '') =>
  frontMatter(`
    rules: freeform
    repository: Chief/club
    organisers: [boss]
    ${more}
    # Who plays
    factions:
      owls: { github: Ana } # since the spring
      rams: { github: '@bea' }
      pike: { github: cai }
      Bye: { guest: true }
    map: { places: { Mill: {}, Keep: {} } }`);

const marches = (files = {}, more = '') => club({ 'campaign.md': setUp(more), ...files });
const game = (winner, more = '') => `battle: { between: [owls, rams], at: Mill, winner: ${winner}, ${more} }`;
const OWLS_WIN = game('owls');
const RULING = 'rulings: [{ why: Painted, faction: owls, add: { points: 2 } }]';
const winsIn = async (campaign) => Object.values((await campaign.state()).factions).map(({ wins }) => wins);

describe('who may send what', () => {
  test.each([
    ['a player, their own game', 'ana', OWLS_WIN, 'taken'],
    ['a player, with the key that forms used to add', 'BEA', `open: true\n${OWLS_WIN}`, 'taken'],
    ['a player, a story', 'cai', 'title: Our side of it', 'taken'],
    ['a player, a game between others', 'cai', OWLS_WIN, 'held'],
    ['a stranger, a game', 'zed', OWLS_WIN, 'held'],
    ['a stranger, a story', 'zed', 'title: Buy now', 'held'],
    ['a player, a ruling', 'ana', RULING, 'held'],
    ['a player, a ruling beside a game', 'ana', `${OWLS_WIN}\n${RULING}`, 'held'],
    ['a player, house rules', 'ana', 'options: { win: 9 }', 'held'],
    ['a player, the end of the round', 'ana', 'closed: true', 'held'],
    ["a player, another's Done", 'ana', 'done: rams', 'held'],
    ['a player, a withdrawal', 'ana', 'letter: withdrawal\ngame: x', 'held'],
    ['a player, a rematch', 'ana', game('owls', 'rematch: true'), 'held'],
    ['a player, a game dated ahead', 'ana', game('owls', 'date: 2027-02-07'), 'held'],
    ['a player, a fault', 'ana', game('pike'), 'refused'],
    ['a player, broken keys', 'ana', 'battle: [', 'refused'],
    ['a player, nothing', 'ana', 'x-note: hello', 'refused'],
    ['an organiser, a ruling', 'boss', RULING, 'taken'],
    ["the repository's owner, a ruling", 'chief', RULING, 'taken'],
    ['the organiser at the computer, a rematch', undefined, game('owls', 'rematch: true'), 'taken'],
  ])('%s', async (_, login, yaml, outcome) =>
    expect(await marches().outcomes(plain(login, 1, yaml))).toEqual([outcome]),
  );

  test('a later round is for the organiser alone', async () => {
    const letters = [plain('ana', 2, OWLS_WIN), plain('ana', 2, 'title: Soon'), plain('boss', 2, 'title: Winter')];
    expect(await marches().outcomes(...letters)).toEqual(['refused', 'refused', 'taken']);
  });

  test("pasting vouches for a player, and lends none of the organiser's rights", async () => {
    const campaign = marches(RECORD, SEAL_LINE);
    const [result, ruling] = await campaign.takeAll(
      ...[OWLS_WIN, RULING].map((yaml) => plain('boss', 1, yaml, { isIssue: true })),
    );
    expect([result.outcome, result.mentions, ruling.outcome]).toEqual(['taken', ['ana', 'bea'], 'held']);
    expect(ruling.details).toEqual(['rulings: [{ why: Painted, faction: owls, add: { points: 2 } }]']);

    const accepted = (approvedBy) => plain('boss', 1, RULING, { isIssue: true, approvedBy });
    const sealedBy = async (from) => ({ ...(await underSeal(from, 1, `sent: 2027-01-01\n${RULING}`)), login: 'boss' });
    const letters = [accepted(['ana']), accepted(['boss']), sealedBy('owls'), sealedBy('organiser')];
    expect(await campaign.outcomes(...letters)).toEqual(['held', 'taken', 'held', 'taken']);
  });

  test('a sealed result that is held says how the game ended, for whoever is to confirm it', async () => {
    const other = 'battle: { between: [owls, rams], winner: rams, score: { rams: 9, owls: 4 } }';
    const campaign = marches(RECORD, SEAL_LINE);
    const [first, second] = await campaign.takeAll(
      underSeal('owls', 1, 'battle: { between: [owls, rams], winner: owls }'),
      underSeal('rams', 1, other),
    );
    expect([first.details, second.outcome, second.details]).toEqual([[], 'held', ['owls and rams: won by rams (4–9)']]);
  });

  test('a confirmation is for the game, and lets nothing else through', async () => {
    const letters = [`${OWLS_WIN}\ndone: rams`, OWLS_WIN].map((yaml) => plain('zed', 1, yaml, { approvedBy: ['bea'] }));
    expect(await marches().outcomes(...letters)).toEqual(['held', 'taken']);
  });
});

test('the gate names the file, dates it and keeps the round open', async () => {
  const campaign = marches();
  const forged = `sent: 2031-01-01T00:00:00Z\nx-letters: { abc: 2031 }\n${OWLS_WIN}`;
  const { changes, mentions, id } = await campaign.take(
    plain('ana', 1, forged, { name: 'campaign', body: '\nA rout.\n' }),
  );
  expect([...changes.keys(), ...mentions]).toEqual(['rounds/1/game-1-owls-rams.md', 'bea']);
  expect([...changes.values()][0]).toContain(
    `open: true\nsent: 2027-02-06T12:01:00Z\nx-also-sent: 2031-01-01T00:00:00Z\nx-letters:\n  ${id}: 2027-02-06T12:01:00Z\n---\n\nA rout.\n`,
  );
  // Too long for a player to craft a second text with the same id, and have that confirmed in its place.
  expect(id).toMatch(/^[\da-f]{40}$/);
  expect(await campaign.state()).toMatchObject({ round: 1, status: 'waiting', places: { mill: { owner: 'owls' } } });
});

test('games that come together count in the order that they came', async () => {
  const campaign = marches();
  const games = ['rams', 'pike'].map((winner) => `battle: { between: [${winner}, owls], at: Mill, winner: ${winner} }`);
  await campaign.takeAll(
    plain(undefined, 1, games[0]),
    plain(undefined, 1, 'battle: { between: [rams, pike], at: Mill, winner: pike }'),
  );
  expect((await campaign.state()).places.mill.owner).toBe('pike');
});

describe('a game that is in', () => {
  test('counts once, and keeps each account', async () => {
    const campaign = marches();
    const first = plain('ana', 1, game('owls', 'score: { owls: 9, rams: 2 }'), { body: 'We won.' });
    const again = 'title: Robbed\ndate: 2027-02-05\nbattle: { winner: Owls, between: [Rams, Owls], at: mill }';
    const second = plain('bea', 1, again, { body: 'We lost.' });
    expect(await campaign.outcomes(first, first, second, second)).toEqual(['taken', 'repeat', 'repeat', 'repeat']);
    expect((await campaign.take(plain('bea', 1, OWLS_WIN))).changes.size).toBe(0);

    const { latest } = await campaign.history('public');
    expect(latest.events.find(({ type }) => type === 'battle').facts.reports).toHaveLength(2);
    expect(latest.texts.map(({ kind, body }) => `${kind}: ${body.trim()}`)).toEqual([
      'report: We won.',
      'report: We lost.',
    ]);
    expect([latest.title, await winsIn(campaign)]).toEqual([undefined, [1, 0, 0, 0]]);
  });

  test.each([
    ['its opponent comments', (held) => [{ ...held, approvedBy: ['ana'] }]],
    ['the organiser comments', (held) => [{ ...held, approvedBy: ['boss'] }]],
    ['its opponent confirms by form', (held, id) => [held, plain('ana', 1, `letter: confirmation\nof: ${id}`)]],
    ['its opponent sends the same', (held) => [held, plain('ana', 1, `title: True\n${game('rams')}`)]],
  ])('is contradicted only once %s', async (_, approve) => {
    const campaign = marches();
    const [first, held] = [plain('ana', 1, OWLS_WIN), plain('bea', 1, game('rams'))];
    const [, { id, outcome, mentions, until }] = await campaign.takeAll(first, held);
    expect([outcome, mentions, until]).toEqual(['held', ['ana'], undefined]);
    campaign.wait(500);
    const byOthers = [{ ...held, approvedBy: ['bea', 'cai'] }, plain('cai', 1, `letter: confirmation\nof: ${id}`)];
    expect(await campaign.outcomes(...byOthers)).toEqual(['held', 'held']);

    expect((await campaign.outcomes(...approve(held, id)))[0]).toBe('taken');
    expect(await campaign.outcomes(first, held)).toEqual(['repeat', 'repeat']);
    expect(await winsIn(campaign)).toEqual([0, 1, 0, 0]);
  });

  test('is left out of a list that has it, and is not taken for a game at no place', async () => {
    const campaign = marches();
    const list = (...games) => plain('boss', 1, `battles: [${games.map((each) => each.replace('battle: ', ''))}]`);
    const placeless = 'battle: { between: [owls, rams], winner: owls }';
    const letters = [plain('ana', 1, OWLS_WIN), list(OWLS_WIN), list(game('rams')), list(OWLS_WIN, placeless)];
    expect(await campaign.outcomes(...letters)).toEqual(['taken', 'repeat', 'refused', 'taken']);
    expect(await winsIn(campaign)).toEqual([2, 0, 0, 0]);
  });

  test('counts once if both players report it as it was listed', async () => {
    const listed = ['owls, rams], at: Mill', 'pike, rams]'].map((each) => `{ between: [${each} }`);
    const campaign = marches({ 'rounds/1.md': frontMatter(`battles: [${listed}]`) });
    const reports = ['ana', 'bea'].map((login) =>
      plain(login, 1, 'battle: { between: [owls, rams], winner: owls }', { body: login }),
    );
    expect(await campaign.outcomes(...reports)).toEqual(['taken', 'repeat']);
    expect([(await campaign.history()).openedBy, await winsIn(campaign)]).toEqual([[], [1, 0, 0, 0]]);
  });

  test('holds an earlier game at its place, but not another game', async () => {
    const campaign = marches();
    const against = (more) => plain('cai', 1, `battle: { between: [pike, owls], winner: pike, ${more} }`);
    const letters = [
      plain('ana', 1, OWLS_WIN),
      against('at: Mill, date: 2027-02-01'),
      against('at: Keep, date: 2027-02-01'),
    ];
    expect(await campaign.outcomes(...letters)).toEqual(['taken', 'held', 'taken']);
  });
});

test.each([
  [0, 1, 2],
  [2, 1, 0],
])('of a letter that is changed and sent again, only the first version to arrive counts', async (...order) => {
  const versions = ['', '1', '2'].map((minute, points) => {
    const note = minute && 'x-first-sent: 2027-01-01T10:00:00Z';
    return plain('boss', 1, `${RULING.replace('2', points + 1)}\nsent: 2027-01-01T10:0${points}:00Z\n${note}`);
  });
  const campaign = marches();
  const letters = [...order, order[0]].map((index) => versions[index]);
  expect(await campaign.outcomes(...letters)).toEqual(['taken', 'refused', 'refused', 'repeat']);
});

test('a letter from a clock that is ahead is known again, by its page and when it is changed', async () => {
  const [campaign, ahead] = [marches(), '2027-02-06T13:00:00Z'];
  await campaign.take(plain('boss', 1, `${RULING}\nsent: ${ahead}`));
  expect((await campaign.history()).receipts).toContain(ahead);
  const changed = `${RULING.replace('2', '3')}\nsent: 2027-02-06T13:05:00Z\nx-first-sent: ${ahead}`;
  expect(await campaign.outcomes(plain('boss', 1, changed))).toEqual(['refused']);
});

describe('the organiser corrects', () => {
  const ROUND = `---
title: Spring
battles:
  # Club night
  - { between: [owls, pike], winner: owls } # close
  - between: [owls, rams]
    winner: owls
    score: { owls: 3, rams: 1 }
    mission: Ambush
---
It rained.
`;
  const idsIn = async (campaign) =>
    (await campaign.history()).rounds[1].events.filter(({ type }) => type === 'battle').map(({ facts }) => facts.id);

  test('a result where it is written, and nothing else', async () => {
    const campaign = marches({ 'rounds/1.md': ROUND });
    const [first, second] = await idsIn(campaign);
    const correction = plain('boss', 1, `letter: correction\ngame: ${second}\nbattle: { winner: rams }`);
    expect(await campaign.outcomes(correction, correction)).toEqual(['taken', 'repeat']);
    expect(campaign.files.get('rounds/1.md')).toMatch(
      /# Club night\n.*# close\n.*mission: Ambush, winner: rams }\n[^]*It rained/,
    );

    const withdrawal = plain('boss', 1, `letter: withdrawal\ngame: ${first}`);
    expect(await campaign.outcomes(withdrawal, withdrawal)).toEqual(['taken', 'repeat']);
    expect(await winsIn(campaign)).toEqual([0, 1, 0, 0]);
  });

  test('only the result that was seen, though another game has taken its id', async () => {
    const campaign = marches();
    await campaign.takeAll(plain('boss', 1, OWLS_WIN), plain('boss', 1, game('owls', 'rematch: true')));
    const [id] = await idsIn(campaign);
    const stale = formsFor(await campaign.history());
    const letters = [['withdraw'], ['withdraw'], ['correct', { winners: ['rams'] }]].map((replies, second) => {
      const { path, text } = stale.fill('1-correct', [id, ...replies], { sent: `2027-01-01T10:00:0${second}Z` });
      return { letter: { address: `campaigns/c/${path}`, text } };
    });
    expect(await campaign.outcomes(...letters)).toEqual(['taken', 'refused', 'refused']);
    expect(await winsIn(campaign)).toEqual([1, 0, 0, 0]);
  });

  test('a report, which its letter cannot bring back', async () => {
    const [campaign, report] = [marches(), plain('ana', 1, `title: Rout\n${OWLS_WIN}`, { body: 'Lies.' })];
    await campaign.take(report);
    const withdrawal = plain('boss', 1, `letter: withdrawal\ngame: ${(await idsIn(campaign))[0]}`);
    expect(await campaign.outcomes(withdrawal, report)).toEqual(['taken', 'repeat']);
    expect([await idsIn(campaign), [...campaign.files.values()].join()]).toEqual([
      [],
      expect.not.stringMatching(/Lies|Rout/),
    ]);
  });

  test("a round's title, story and house rules", async () => {
    const campaign = marches({ 'rounds/1.md': frontMatter('title: Sprng\noptions: { win: 5, draw: 2 }', 'Old.') });
    const keys = 'title: Spring\noptions: { win: 4 }';
    const letters = [plain('boss', 1, keys), plain('boss', 1, `letter: correction\n${keys}`, { body: 'New.' })];
    expect(await campaign.outcomes(...letters)).toEqual(['refused', 'taken']);
    const { title, texts, options } = (await campaign.history()).latest;
    expect([title, texts.map(({ body }) => body.trim()).join('')]).toEqual(['Spring', 'New.']);
    expect(options).toMatchObject({ win: [{ value: 4 }], draw: [{ value: 2 }] });
  });

  test('the set-up, with its comments kept', async () => {
    const campaign = marches({ 'rounds/1.md': ROUND });
    const change = (yaml) => plain('boss', 0, `letter: set-up\n${yaml}`);
    const letters = [
      'factions: { Kites: { joins: 2, github: dee }, rams: { leaves: 3 } }',
      'rules: ./x.ts',
      'map: { size: 0x0 }',
    ];
    expect(await campaign.outcomes(...letters.map(change))).toEqual(['taken', 'refused', 'refused']);
    expect(campaign.files.get('campaign.md')).toContain(
      '# Who plays\nfactions:\n  owls: { github: Ana } # since the spring\n',
    );
    expect(await campaign.outcomes(plain('dee', 2, 'done: kites'))).toEqual(['taken']);
  });
});

describe('a round', () => {
  const done = (round) =>
    Object.entries({ ana: 'owls', bea: 'rams', cai: 'pike' }).map(([login, id]) => plain(login, round, `done: ${id}`));

  test('closes when all are done, and then takes only what may come late', async () => {
    const campaign = marches();
    const [first, ...rest] = done(1);
    await campaign.takeAll(plain('ana', 1, OWLS_WIN), plain('cai', 1, 'battle: { between: [pike, rams] }'), first);
    expect((await campaign.history()).done).toEqual(['owls']);
    expect(await campaign.outcomes(plain('ana', 1, 'sent: 2027-01-01\ndone: owls'), ...rest)).toEqual([
      'repeat',
      'taken',
      'taken',
    ]);
    expect((await campaign.state()).round).toBe(2);

    const late = 'battle: { between: [pike, owls], winner: pike }';
    const letters = [
      plain('bea', 1, OWLS_WIN),
      plain('cai', 1, late),
      plain('boss', 1, RULING),
      plain('boss', 1, 'open: true'),
    ];
    expect(await campaign.outcomes(...letters)).toEqual(['repeat', 'held', 'refused', 'refused']);
    expect(await campaign.outcomes(plain('cai', 1, late, { approvedBy: ['ana'] }))).toEqual(['taken']);
    expect([(await campaign.state()).round, await winsIn(campaign)]).toEqual([2, [1, 0, 1, 0]]);
  });

  test('waits for a challenge that was accepted, which no earlier game completes', async () => {
    const campaign = marches();
    await campaign.takeAll(plain('ana', 1, OWLS_WIN));
    const challenge = (login) => plain(login, 1, `author: ${login}\nbattle: { between: [owls, rams] }`);
    expect(await campaign.outcomes(challenge('bea'), challenge('ana'))).toEqual(['taken', 'repeat']);
    const { challenges, latest } = await campaign.history();
    expect(challenges).toMatchObject([{ challenger: 'rams' }]);

    const { id } = latest.events.find(({ type, facts }) => type === 'battle' && !facts.outcome).facts;
    const accept = (login) => plain(login, 1, `letter: acceptance\ngame: ${id}`);
    expect(await campaign.outcomes(accept('bea'), accept('cai'))).toEqual(['held', 'held']);
    expect(await campaign.outcomes(accept('ana'))).toEqual(['taken']);
    await campaign.takeAll(...done(1));
    expect((await campaign.state()).round).toBe(1);
    expect(await campaign.outcomes(plain('bea', 1, 'battle: { between: [owls, rams], winner: rams }'))).toEqual([
      'taken',
    ]);
    expect((await campaign.state()).round).toBe(2);
  });

  test("is not ended by the organiser's plans for the next", async () => {
    const campaign = marches({ 'rounds/1.md': frontMatter('title: Spring') });
    expect(await campaign.outcomes(plain('boss', 2, 'title: Summer'))).toEqual(['taken']);
    const unwritten = marches({ 'rounds/2.md': frontMatter('title: Summer') });
    expect(await unwritten.outcomes(plain('ana', 1, 'title: Our hopes'))).toEqual(['taken']);
    expect([(await campaign.state()).round, (await unwritten.state()).round]).toEqual([1, 1]);
  });

  test("is neither ended nor named by a player's story", async () => {
    const campaign = marches(RECORD, SEAL_LINE);
    const story = underSeal('owls', 1, 'letter: story\ntitle: Owls rule\nauthor: rams', { body: 'Hoot.' });
    await campaign.takeAll(story, underSeal('owls', 1, 'title: Diary', { body: 'Hush.' }));
    const { latest } = await campaign.history('public');
    expect([latest.number, latest.title]).toEqual([1, undefined]);
    expect(latest.texts).toMatchObject([{ kind: 'dispatch', subject: 'owls', title: 'Owls rule' }]);
    expect([...campaign.files.values()].join()).not.toContain('Hush');
  });
});

test("a log is its faction's, counts once, and moves on from the round that has just ended", async () => {
  const closed = frontMatter('closed: true');
  const campaign = marches(
    { 'rounds/1.md': closed, 'rounds/2.md': closed },
    'tracks: { credits: { start: 100, min: 0 } }',
  );
  const spend = (login, round, cost) => plain(login, round, `log: { owls: [{ add: { credits: -${cost} } }] }`);
  const letters = [
    spend('ana', 2, 10),
    spend('ana', 2, 10),
    spend('ana', 3, 20),
    spend('bea', 3, 1),
    spend('ana', 1, 2),
    spend('ana', 3, 71),
  ];
  const verdicts = await campaign.takeAll(...letters);
  expect(verdicts.map(({ outcome }) => outcome)).toEqual(['taken', 'repeat', 'taken', 'held', 'refused', 'refused']);
  expect(verdicts[0].changes.get('rounds/3/log-1.md')).toContain('when: start');
  expect(await campaign.state()).toMatchObject({ round: 3, factions: { owls: { credits: 70 } } });
});

test("reasons are in the campaign's language", async () => {
  const { reason } = await marches({}, 'language: ca').take(plain('ana', 2, OWLS_WIN));
  expect(reason).toBe('Aquella ronda encara no ha començat, així que torna-ho a enviar quan comenci.');
});

describe('a letter for the next round', () => {
  const STORY = { 'rounds/1.md': frontMatter('title: The muster') };

  test.each([
    ['a house rule', 'letter: correction\noptions: { win: 5 }', '', 'taken'],
    ['a story', 'title: What is to come', '', 'taken'],
    ['an epilogue', 'title: Afterwards', 'rounds: 1', 'taken'],
    ['a result', OWLS_WIN, '', 'refused'],
  ])('does not end one that has no game: %s', async (_, keys, more, outcome) => {
    const campaign = marches(STORY, more);
    expect(await campaign.outcomes(plain(undefined, 2, keys))).toEqual([outcome]);
    expect(await campaign.state()).toMatchObject({ round: 1, status: 'waiting' });
  });
});
