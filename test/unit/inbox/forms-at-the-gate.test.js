import { expect, test } from 'vitest';
import { foresee, frontMattersOf } from '../../../src/inbox/forms/foresee.ts';
import { publicSources } from '../../../src/pages/parts/public-sources.ts';
import { frontMatter } from '../../support/campaign.js';
import { formsFor } from '../../support/form-steps.js';
import { city, club, plain, RECORD, SEAL_LINE, underSeal } from '../../support/gate.js';
import { marl, QUIET_START } from '../../support/rulesets/vanguard.js';

const LEAGUE = frontMatter(`
  rules: freeform
  rounds: 3
  ${SEAL_LINE}
  factions: { owls: { github: ana }, rams: { github: bea } }
  map: { places: { Mill: { owner: rams } } }`);
const WIN = [{ attacker: 'owls', defender: 'rams' }, 'mill', { result: 'owls' }];

/** Gives a function that fills a form in on the page as it is now, and one that sends what that gives. */
function playerIn(campaign) {
  async function fill(id, replies, viewer = 'public') {
    const { path, text } = formsFor(await campaign.history(viewer)).fill(id, replies, { sent: campaign.now() });
    return { address: `campaigns/c/${path}`, text };
  }
  async function send(letter, login) {
    const { outcome, reason, details, privately } = await campaign.take({ letter: await letter, login });
    return outcome === 'taken' ? outcome : [outcome, reason, ...details, ...privately].join(' ');
  }
  return { fill, send };
}

test("each of the organiser's forms makes a letter that the gate takes", async () => {
  const league = club({ 'campaign.md': LEAGUE, ...RECORD });
  const { fill, send } = playerIn(league);
  for (const [id, replies, login] of [
    ['1-dispatch', ['rams', { title: 'We wait', body: 'At the mill.' }], 'bea'],
    ['1-round-story', ['1', { title: 'Thaw', date: '2027-02-01', body: 'The ice went.' }]],
    ['1-round-story', ['1', { title: 'The thaw' }]],
    ['1-game', WIN, 'ana'],
    ['1-house-rule', ['win', { win: '5' }, '2']],
    ['1-house-rule', ['win', { win: '4' }, '2']],
    ['1-join', [{ name: 'Grey Pike', github: 'cai' }, '2']],
    ['1-leave', ['rams', '2']],
    ['1-link', ['owls']],
    ['1-close', ['yes']],
    ['2-game', [{ attacker: 'grey-pike', defender: 'owls' }, ':stop', { result: 'grey-pike' }], 'cai'],
    ['2-correct', ['1', '1-mill-owls-rams', 'withdraw']],
    ['2-close', ['yes']],
    ['3-close', ['yes']],
  ])
    expect(await send(fill(id, replies), login), id).toBe('taken');

  const { rounds, factions } = await league.history();
  expect(rounds[1]).toMatchObject({ title: 'The thaw', date: '2027-02-01' });
  expect(rounds[1].texts.map(({ body }) => body.trim())).toEqual(
    expect.arrayContaining(['The ice went.', 'At the mill.']),
  );
  expect(factions.get('owls').keyVersion).toBe(2);
  expect(await league.state()).toMatchObject({
    status: 'finished',
    factions: { 'grey-pike': { points: 4 }, owls: { points: 0 } },
  });
});

test("the organiser's forms change nothing that has been played since their page was made", async () => {
  const league = club({
    'campaign.md': LEAGUE.replace('factions:', 'fixtures: [{ between: [owls, rams] }]\nfactions:'),
    'rounds/1.md': frontMatter('open: true'),
    ...RECORD,
  });
  const { fill, send } = playerIn(league);
  const [postponement, ...late] = await Promise.all([
    fill('1-postpone', ['battle-owls-rams']),
    fill('1-house-rule', ['win', { win: '9' }, '1']),
    fill('1-join', [{ name: 'Pike' }, '1']),
    fill('1-leave', ['rams', '2']),
  ]);
  await league.take(plain('ana', 1, 'battle: { between: [owls, rams], winner: owls }'));
  expect(await send(postponement)).toMatch(/^refused This is not being asked for/);
  for (const round of [1, 2]) await send(fill(`${round}-close`, ['yes']));
  for (const letter of late) expect(await send(letter)).toMatch(/^refused That round is over/);
});

test('a finished campaign is unsealed by form', async () => {
  const campaign = club({ 'campaign.md': city({ more: SEAL_LINE }).replace('rules:', 'rounds: 1\nrules:'), ...RECORD });
  const { fill, send } = playerIn(campaign);
  await campaign.take(underSeal('red', 1, 'orders: { red: move B1 }'));
  await send(fill('1-pass-orders', ['others']));
  expect(await send(fill('1-unseal', ['yes']))).toBe('taken');
  expect([...campaign.files.values()].join()).toContain('red: move B1');
  expect(formsFor(await campaign.history()).ids).not.toContain('1-unseal');
});

test('what a withdrawal changes is foreseen', async () => {
  const games =
    'battles:\n- { between: [owls, rams], result: draw }\n- { at: Mill, between: [owls, rams], winner: owls }';
  const league = club({ 'campaign.md': LEAGUE, 'rounds/1.md': frontMatter(games) });
  const { history, voice } = formsFor(await league.history());
  expect(
    foresee(frontMattersOf((await league.load()).files), history.rules, '1-mill-owls-rams').map(voice.text),
  ).toEqual(['owls, Points: 4 → 1.', 'mill is now held by rams.']);
});

test('changed orders replace the old, and a form sent after its stage has closed changes nothing', async () => {
  const campaign = club({ 'campaign.md': city() });
  const { fill, send } = playerIn(campaign);
  expect(await send(fill('1-orders-red', ['move', 'A2', ':stop']), 'ana')).toBe('taken');
  expect(await send(fill('1-orders-red', ['move', 'B1', ':stop']), 'ana')).toBe('taken');
  const late = await fill('1-orders-blue', ['move', 'C2', ':stop']);
  expect(await send(fill('1-pass-orders', ['others']))).toBe('taken');
  expect(await send(late, 'bea')).toMatch(/^refused/);
  expect((await campaign.state()).factions).toMatchObject({ red: { at: 'B1' }, blue: { at: 'C1' } });
});

test("more losses than an opponent's secret unit has models are never taken", async () => {
  const campaign = club(marl({ 1: QUIET_START }));
  const { fill, send } = playerIn(campaign);
  const losses = (count) => ['list', 'done', 'heron', 'yes', 'done', 'secret', 'Warlord', 'lost', count, 'done', 'no'];
  expect(await send(fill('3-battle-boar-heron', losses('13'), 'heron'))).toMatch(/^refused.*cannot lose 13/);
});

test('a keyless site offers for a correction only the files that it has shown', async () => {
  const offered = async (files) => {
    const loaded = await club(files).load();
    return JSON.stringify(frontMattersOf(publicSources(loaded.files, loaded.replay)));
  };
  const town = {
    'campaign.md': city({ more: 'x-plan: a flood' }),
    'rounds/1.md': frontMatter('orders: { red: move A2, others: pass }'),
  };
  const hidden = {
    'rounds/2/red.md': frontMatter('orders: { red: move A3 }'),
    'rounds/2/ruling.md': frontMatter('rulings: [{ why: Surprise, faction: red, add: { points: 1 } }]'),
    'rounds/3.md': frontMatter('title: Later'),
  };
  expect(await offered({ ...town, ...hidden })).toBe(await offered({ ...town, 'campaign.md': city() }));
  expect(await offered(town)).toContain('move A2');
  expect(await offered({ ...town, 'campaign.md': city({ more: SEAL_LINE }) })).toBe('[]');
  expect(
    await offered({
      'campaign.md': frontMatter(
        'rules: freeform\nfactions: { a: {}, b: {} }\nmap: { places: { Mill: {}, Vault: { from: 3 } } }',
      ),
    }),
  ).toBe('[]');
});

test('a player writes their own faction’s story, and nobody else’s', async () => {
  const campaign = club({ 'campaign.md': city(), 'factions/Red.md': frontMatter('title: Reds # ours', 'Old.') });
  const { fill, send } = playerIn(campaign);
  const tell = (who, body, login) => send(fill('1-dispatch', [who, { body, isOurs: 'yes' }]), login);
  expect(await tell('red', 'We came by sea.', 'ana')).toBe('taken');
  expect(await tell('blue', 'We were here first.', 'bea')).toBe('taken');
  expect(await tell('blue', 'We are cowards.', 'ana')).toMatch(/^held/);
  const { lore, latest } = await campaign.history('public');
  expect(lore.map(({ subject, title, body }) => [subject, title, body.trim()]).sort()).toEqual([
    ['blue', undefined, 'We were here first.'],
    ['red', 'Reds', 'We came by sea.'],
  ]);
  expect(latest.texts).toEqual([]);
});
