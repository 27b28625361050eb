import { describe, expect, test } from 'vitest';
import { deadlineForm } from '../../../src/inbox/forms/deadline-form.ts';
import { issueAddress } from '../../../src/inbox/forms/github.ts';
import { Progress } from '../../../src/inbox/forms/progress.ts';
import { campaignAlone } from '../../../src/pages/parts/campaign.ts';
import { waitingOf } from '../../../src/pages/parts/waiting.ts';
import { frontMatter, play } from '../../support/campaign.js';
import { formsOf, SENT, withFile } from '../../support/form-steps.js';
import { filesOf } from '../../support/rulesets/planetary.js';
import { wordsOf } from '../../support/view.js';

const waitingIn = (files) => waitingOf(campaignAlone('c', play(files).history('public')));

describe('in a walled city', () => {
  const start = {
    'campaign.md': frontMatter(`
      rules: hex-city
      rounds: 2
      factions:
        rooks: { archetypes: [seek-and-destroy], start: A1 }
        moths: { start: B1 }
        eels: { start: D1 }
      map: { size: 4x1 }
    `),
  };
  const attacked = { ...start, 'rounds/1.md': frontMatter('orders: { rooks: move B1, others: pass }') };
  const march = (files, extras) => formsOf(files).fill('1-orders-rooks', ['move', 'B1', 'secure', ':stop'], extras);

  test('orders end in a dispatch that says when it was sent', () => {
    expect(march(start, { title: 'At dawn', story: 'We go.' })).toEqual({
      path: 'rounds/1/orders-rooks.md',
      text: `---\ntitle: At dawn\norders:\n  rooks: move B1, secure\nsent: ${SENT}\n---\n\nWe go.\n`,
      faults: [],
    });
  });

  test('orders can be changed while others are awaited, by a form that tells nothing of the old ones', () => {
    const [moved, passed] = [
      withFile(start, march(start)),
      { ...start, 'rounds/1.md': frontMatter('orders: { rooks: pass }') },
    ];
    const formFor = (files, viewer) => formsOf(files, viewer).tasks.find(({ id }) => id === '1-orders-rooks');
    expect(formFor(moved)).toMatchObject({ group: 'offered', title: { say: 'form.change-orders' } });
    expect(formFor(moved)).toEqual(formFor(passed));
    expect([formFor(moved, 'moths'), formFor(attacked)]).toEqual([undefined, undefined]);
    expect(formsOf(moved).history.receipts).toEqual([SENT]);
  });

  test("a result carries its score, which is judged as replay would, and its story's title stays off the entry", () => {
    const report = (rooks) =>
      formsOf(attacked).fill('1-battle-b1-moths-rooks', ['rooks', 'yes'], {
        score: { rooks, moths: '9' },
        title: 'Ash',
      });
    const { events } = play(withFile(attacked, report('14'))).history().rounds[1];
    expect(Object.fromEntries(events.find(({ type }) => type === 'battle').facts.score)).toEqual({
      rooks: 14,
      moths: 9,
    });
    expect(report('14').text).toMatch(/^---\ntitle: Ash\nbattle:\n/);
    expect(report('1,400').faults).toMatchObject([{ code: 'bad-value' }]);
  });

  test('two reports of a game never have one name', () => {
    const { fill } = formsOf(attacked);
    const reports = ['rooks', 'moths'].map((winner) => fill('1-battle-b1-moths-rooks', [winner, 'yes']));
    expect(reports[0].path).not.toBe(reports[1].path);
  });

  test('the organiser passes for the silent by name, with a form for each stage', () => {
    expect(formsOf(start).filed('1-pass-orders', ['others']).keys).toEqual({
      orders: { rooks: 'pass', moths: 'pass', eels: 'pass' },
    });
    expect(formsOf(start, 'rooks').ids).toEqual(['1-orders-rooks', '1-dispatch']);
  });

  test('a game can be postponed, but not in the last round', () => {
    const postponed = withFile(attacked, formsOf(attacked).fill('1-postpone', ['battle-b1-moths-rooks']));
    const { ids } = formsOf({ ...postponed, 'rounds/2.md': frontMatter('orders: { others: pass }') });
    expect(waitingIn(postponed).notes.map(({ html }) => html)).toEqual([expect.stringMatching(/^Postponed.*B1/)]);
    expect(ids).toContain('2-battle-b1-moths-rooks');
    expect(ids).not.toContain('2-postpone');
  });

  test('a ruling moves a team only while orders are open, and hands over no hex that is frozen or may be', () => {
    const offered = (files, id, replies) =>
      formsOf(files)
        .asks(id, replies)
        .among.map(({ value }) => value);
    const postponed = withFile(attacked, formsOf(attacked).fill('1-postpone', ['battle-b1-moths-rooks']));
    expect(offered(attacked, '1-ruling', [])).not.toContain('move');
    expect(offered(attacked, '1-ruling', ['owner'])).toEqual(['A1', 'C1']);
    expect(offered(postponed, '2-ruling', ['owner'])).toEqual(['A1', 'C1', 'D1']);
    expect(offered(postponed, '2-ruling', ['move'])).toEqual(['eels']);

    const moved = withFile(postponed, formsOf(postponed).fill('2-ruling', ['move', 'eels', 'C1', 'Lost']));
    expect(play(moved).state().factions.eels.at).toBe('C1');
  });

  test('a round has one deadline, or one for orders and a later one for games', () => {
    const { history } = formsOf(start);
    const keysFrom = (times) =>
      new Progress(deadlineForm.compose(deadlineForm.offer(history), { definition: history, sight: history.latest }), [
        '1',
        JSON.stringify(times),
      ]).next.value.keys;
    const [early, late] = ['2027-02-06T19:30', '2027-02-13T22:00'];
    expect(keysFrom({ whole: early }).deadline).toBe(early);
    expect(keysFrom({ orders: early, games: late }).deadline).toEqual({ orders: early, games: late });
    for (const times of [{}, { whole: early, games: late }, { orders: late, games: early }])
      expect(keysFrom(times)).toBeUndefined();
  });

  test("a newcomer is asked for what the rules read, and cannot take another's name", () => {
    const { filed, asks } = formsOf(start);
    const newcomer = { name: 'Grey Wolves', github: 'wolf', archetypes: ['seek-and-destroy'], start: 'C1' };
    expect(filed('1-join', [newcomer, '2'])).toMatchObject({
      round: 0,
      keys: {
        letter: 'set-up',
        factions: { 'Grey Wolves': { github: 'wolf', archetypes: ['seek-and-destroy'], start: 'C1', joins: 2 } },
      },
    });
    expect(asks('1-join', [{ name: 'ROOKS' }]).kind).toBe('screen');
    expect(filed('1-leave', ['eels', '2']).keys.factions).toEqual({ eels: { leaves: 2 } });
  });
});

describe('in a league', () => {
  const start = { 'campaign.md': frontMatter('rules: freeform\nfactions: { owls: {}, rams: {}, pike: {} }') };
  const game = 'battle: { between: [owls, rams], winner: owls, mission: Raid, score: { owls: 3, rams: 1 } }';
  const played = { ...start, 'rounds/1/a.md': frontMatter(`open: true\n${game}`) };

  test('a game like one that the round has is asked about: the same, or a rematch', () => {
    const { asks, filed, fill, voice } = formsOf(played);
    const replies = [{ attacker: 'rams', defender: 'owls' }, { result: 'rams' }];
    const { among } = asks('1-game', replies);
    expect(among.map(({ label }) => voice.text(label))).toEqual([
      'The same game. Won by owls (owls: 3 and rams: 1)',
      'A rematch',
    ]);
    expect(filed('1-game', [...replies, among[0].value]).keys.battle).toMatchObject({ mission: 'Raid' });
    expect(play(withFile(played, fill('1-game', [...replies, 'rematch']))).state().factions.rams.played).toBe(2);
    expect(asks('1-game', [{ attacker: 'pike', defender: 'owls' }, { result: 'pike' }]).keys).toBeDefined();
  });

  test('a challenge is a listed game', () => {
    const file = formsOf(played, 'pike').fill('1-challenge', [{ opponent: 'rams', mission: 'Ambush' }]);
    expect(play(withFile(played, file)).state().pending).toMatchObject([
      { between: ['pike', 'rams'], mission: 'Ambush' },
    ]);
  });

  test('a postponed game stays on the waiting list until it is played', () => {
    const putOff = {
      ...start,
      'rounds/1.md': frontMatter('closed: true\nbattle: { between: [owls, pike], result: postponed }'),
    };
    const later = { ...putOff, 'rounds/2.md': frontMatter(game) };
    expect(waitingIn(later).lists).toMatchObject([
      {
        heading: 'Postponed',
        toDos: [{ what: { html: expect.stringMatching(/owls.*pike.*round 1/) }, form: { href: '/c/forms/#3-game' } }],
      },
    ]);
    expect(
      waitingIn({ ...later, 'rounds/3.md': frontMatter('battle: { between: [pike, owls], result: draw }') }).lists,
    ).toEqual([]);
  });

  test('Done is offered to those who have not sent it', () => {
    const files = withFile(played, formsOf(played, 'owls').fill('1-done', ['owls']));
    expect(formsOf(files, 'owls').ids).not.toContain('1-done');
    expect(
      formsOf(files)
        .asks('1-done')
        .among.map(({ value }) => value),
    ).toEqual(['rams', 'pike']);
  });

  test('a correction starts from the result that is in, and says what it changes', () => {
    const { filed, asks, voice } = formsOf(played);
    const [{ value: id }] = asks('1-correct').among;
    const named = { game: id, 'x-seen': 'won owls' };
    const { keys, changes } = filed('1-correct', [id, 'correct', { winners: ['rams'], 'score.rams': '4' }]);
    expect(keys).toEqual({ letter: 'correction', ...named, battle: { winner: 'rams', score: { owls: 3, rams: 4 } } });
    expect(changes.map(voice.text).slice(0, 2)).toEqual([
      'owls and rams, until now: Won by owls (owls: 3 and rams: 1).',
      'From now on: Won by rams (owls: 3 and rams: 4).',
    ]);
    expect(filed('1-correct', [id, 'withdraw']).keys).toEqual({ letter: 'withdrawal', ...named });
  });

  test.each([
    ['capture', 'never', 'never'],
    ['win', '4', '4'],
    ['ranking', '[wins, points]', ['wins', 'points']],
  ])('the house rule %s is asked for in its own shape', (option, typed, value) => {
    expect(formsOf(played).filed('1-house-rule', [option, { [option]: typed }, '2'])).toMatchObject({
      round: 2,
      keys: { options: { [option]: value } },
    });
  });

  test('a house rule is not offered for the next round where its file would end this one', () => {
    expect(formsOf(start).asks('1-house-rule', ['win', { win: '4' }]).among).toMatchObject([{ value: '1' }]);
  });

  test('a house rule that its rules cannot read is not taken', () => {
    expect(formsOf(start).asks('1-house-rule', ['win', { win: 'lots' }]).kind).toBe('screen');
  });
});

test('with no fog, the public forms of planetary know the budgets, and a game of reconnaissance has one', () => {
  const map = { size: '3x1', hexes: 'A1: { owner: karn }, B1: { owner: sull }', more: 'options: { fog: false }' };
  expect(formsOf(filesOf(map)).asks('1-preparation-karn', ['raise', 'Host', 'A1'])).toMatchObject({ max: 10 });
  const raised = 'sull: [raise: { army: Guard, at: B1, strength: 4 }], karn: pass';
  const spied = filesOf(
    map,
    `preparation: { ${raised} }\noffence: { others: pass }\nconsolidation: { others: pass }`,
    'preparation: { karn: recon-mission Guard, sull: pass }',
  );
  expect(formsOf(spied).ids[0]).toMatch(/^2-battle-.*recon/);
});

test('a new issue is filled in only as far as its address survives signing in', () => {
  const addressFor = (body) => issueAddress({ name: 'club/wars' }, 'Round 1', body, 'Paste');
  expect(addressFor('a & #b\n')).toEqual({
    href: 'https://github.com/club/wars/issues/new?title=Round+1&body=a+%26+%23b%0A',
    isFilledIn: true,
  });
  expect(addressFor('a'.repeat(7800)).isFilledIn).toBe(true);
  // Each of these is 6 characters in the address, and 10 once that is encoded again.
  expect(addressFor('é'.repeat(900))).toMatchObject({ href: expect.stringMatching(/body=Paste$/), isFilledIn: false });
});

test('an open round says how it ends and who is done, and a faction that has left has no forms', () => {
  const files = (more) => ({
    'campaign.md': frontMatter('rules: freeform\nfactions: { owls: {}, rams: {}, pike: { leaves: 2 } }'),
    'rounds/1.md': frontMatter('closed: true'),
    'rounds/2.md': frontMatter(`open: true\n${more}`),
  });
  expect(waitingIn(files('done: owls')).notes.map(wordsOf)).toEqual([
    'Round 2 stays open for games until everyone has sent Done.',
    'Done so far: owls.',
  ]);
  expect(wordsOf(waitingIn(files('deadline: 2027-02-06')).notes[0])).toContain('or until its deadline');
  expect(formsOf(files(''), 'pike').ids).toEqual([]);
});
