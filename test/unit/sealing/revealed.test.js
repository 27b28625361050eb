import { describe, expect, test } from 'vitest';
import { loadCampaign } from '../../../src/campaign/load.ts';
import { filesInMemory } from '../../../src/source/files.ts';
import { frontMatter } from '../../support/campaign.js';
import { city, club, plain, RECORD, SEAL_LINE, underSeal } from '../../support/gate.js';
import { sealed } from '../../support/secrets.js';

const SITE = { site: 'whole' };
const setUp = (red) => city({ more: SEAL_LINE, red });
const ordersOf = (round, moves) =>
  Object.entries(moves).map(([faction, move]) => underSeal(faction, round, `orders: { ${faction}: ${move} }`));
const awaited = async (campaign) => (await campaign.state()).pending.map((each) => each.faction ?? each.kind);

/** Red and blue have met at B1, and their game is awaited. */
async function revealed() {
  const campaign = club({ 'campaign.md': setUp(), ...RECORD });
  await campaign.takeAll(...ordersOf(1, { red: 'move B1', blue: 'move B1', green: 'pass' }));
  expect(await awaited(campaign)).toEqual(['battle']);
  return campaign;
}

/** Red has won at B1, and has marched on from there in round 2, which is over. */
async function marchedOn() {
  const campaign = await revealed();
  await campaign.take(plain('ana', 1, 'battle: { at: B1, winner: red }'));
  await campaign.takeAll(...ordersOf(2, { red: 'move C2', blue: 'pass', green: 'move E2' }));
  expect(await campaign.state()).toMatchObject({ round: 3, factions: { red: { at: 'C2' } } });
  return campaign;
}

const edit = ({ files }, pattern, change) => {
  const path = [...files.keys()].find((each) => pattern.test(each));
  files.set(path, change(files.get(path)));
};

describe('a replaced link', () => {
  test("leaves a thief's orders unplayed when the others' arrive", async () => {
    const campaign = club({ 'campaign.md': setUp(), ...RECORD });
    await campaign.takeAll(...ordersOf(1, { red: 'move A2' }));
    campaign.files.set('campaign.md', setUp('key-version: 2'));
    for (const from of ['blue', 'green'])
      campaign.files.set(`rounds/1/${from}.md`, await sealed(from, 1, `orders: { ${from}: pass }`));
    expect(await campaign.faults(SITE)).toEqual(['set-aside rounds/1/orders-red.md']);
    expect(await awaited(campaign)).toEqual(['red']);

    const again = [1, 2].map((version) => underSeal('red', 1, 'orders: { red: move B1 }', { version }));
    expect(await campaign.outcomes(...again)).toEqual(['refused', 'taken']);
    expect([await campaign.faults(), (await campaign.state()).factions.red.at]).toEqual([[], 'B1']);
  });

  test('by letter, takes with it what is still hidden, and cannot be brought back', async () => {
    const campaign = await marchedOn();
    await campaign.takeAll(...ordersOf(3, { red: 'pass' }));
    const replace = (version) =>
      underSeal('organiser', 0, `letter: set-up\nfactions: { red: { key-version: ${version} } }`);
    expect(await campaign.outcomes(replace(3), replace(2))).toEqual(['taken', 'refused']);
    expect([await campaign.faults(), await awaited(campaign)]).toEqual([[], ['red', 'blue', 'green']]);
  });

  test('keeps what the site has revealed, and nothing new from it counts', async () => {
    const campaign = await revealed();
    campaign.files.set('campaign.md', setUp('key-version: 2'));
    expect([await campaign.faults(SITE), await awaited(campaign)]).toEqual([[], ['battle']]);
    campaign.files.set(
      'rounds/1/orders-red.md',
      await sealed('red', 1, 'orders: { red: move B1 }', { body: 'Rude words' }),
    );
    expect(await campaign.faults(SITE)).toEqual(['revoked-link rounds/1/orders-red.md']);
  });

  test('cannot write into a round that is over', async () => {
    const campaign = await marchedOn();
    campaign.files
      .set('campaign.md', setUp('key-version: 2'))
      .set('rounds/1/late.md', await sealed('red', 1, 'title: Rude words'));
    expect(await campaign.faults(SITE)).toEqual(['revoked-link rounds/1/late.md']);
  });
});

describe('a revealed order', () => {
  test.each([
    ['by hand', (campaign) => edit(campaign, /game/, (text) => text.replace('winner: red', 'winner: blue'))],
    [
      'by letter',
      (campaign) =>
        campaign.take(plain('boss', 1, 'letter: correction\ngame: 1-b1-blue-red\nbattle: { winner: blue }')),
    ],
  ])('lapses when a result is corrected %s', async (_, correct) => {
    const campaign = await marchedOn();
    await correct(campaign);
    for (const step of [() => undefined, campaign.catchUp]) {
      await step();
      expect(await campaign.faults(SITE)).toEqual(['lapsed rounds/2/orders-red.md']);
      expect(await campaign.state()).toMatchObject({ round: 3, factions: { red: { at: 'A1' }, green: { at: 'E2' } } });
    }
    const { events } = (await campaign.history('public')).rounds[2];
    const told = events.filter(({ type }) => ['order-lapsed', 'passed'].includes(type));
    expect(told.map(({ type, facts }) => [type, [facts.who].flat().map(({ id }) => id)])).toEqual([
      ['order-lapsed', ['red']],
      ['passed', ['blue']],
    ]);
  });

  test('goes on lapsing once the campaign is unsealed and its key is gone', async () => {
    const campaign = await marchedOn();
    edit(campaign, /game/, (text) => text.replace('winner: red', 'winner: blue'));
    const unseal = () => underSeal('organiser', 0, 'letter: unsealing');
    expect(await campaign.outcomes(unseal(), plain('boss', 0, 'letter: set-up\nrounds: 2'), unseal())).toEqual([
      'refused',
      'taken',
      'taken',
    ]);
    const { diagnostics } = await loadCampaign(filesInMemory(campaign.files), {}, SITE);
    expect(diagnostics.map(({ code }) => code)).toEqual(['lapsed']);
  });

  const without =
    (pattern) =>
    ({ files }) =>
      files.delete([...files.keys()].find((path) => pattern.test(path)));

  test.each([
    ['it is deleted', without(/2\/orders-red/), 'taken-back'],
    ['the result before it is deleted', without(/game/), 'taken-back'],
    [
      'it is changed',
      async ({ files }) => files.set('rounds/2/orders-red.md', await sealed('red', 2, 'orders: { red: pass }')),
      'taken-back',
    ],
    ['it is cut', (campaign) => edit(campaign, /2\/orders-red/, (text) => text.slice(0, 500)), 'damaged-seal'],
    [
      'its hex is cut from the map',
      (campaign) => edit(campaign, /campaign/, (text) => text.replace('5x3', '5x3, holes: [C2]')),
      /illegal-order|unknown-name/,
    ],
  ])('stops the build if %s', async (_, change, code) => {
    const campaign = await marchedOn();
    await change(campaign);
    expect((await campaign.load(SITE)).replay.record).toBeUndefined();
    expect((await campaign.faults(SITE)).join()).toMatch(code);
  });

  test('may be renamed or unsealed', async () => {
    const campaign = await marchedOn();
    campaign.files.delete('rounds/2/orders-red.md');
    campaign.files.set('rounds/2.md', frontMatter('orders:\n  Red: move C2', 'A story.'));
    expect(await campaign.faults(SITE)).toEqual([]);
  });

  test.each([true, false])('is not taken back by a withdrawal, sealed or not: %s', async (isSealed) => {
    const campaign = isSealed ? await revealed() : club({ 'campaign.md': city() });
    if (!isSealed) await campaign.take(plain('boss', 1, 'orders: { red: move B1, blue: move B1, green: pass }'));
    await campaign.takeAll(
      plain('ana', 1, 'battle: { at: B1, winner: red }'),
      plain('boss', 2, 'orders: { others: pass, red: move C2 }'),
    );
    expect(await campaign.outcomes(plain('boss', 1, 'letter: withdrawal\ngame: 1-b1-blue-red'))).toEqual(['refused']);
  });
});

describe('the build goes on past', () => {
  test('a cut seal, which a new letter replaces', async () => {
    const text = await sealed('red', 1, 'orders: { red: move B1 }');
    const campaign = club({ 'campaign.md': setUp(), 'rounds/1/mine.md': text.slice(0, 1200) });
    expect(await campaign.faults(SITE)).toEqual(['set-aside rounds/1/mine.md']);
    await campaign.takeAll(...ordersOf(1, { red: 'move B1' }));
    expect([...campaign.files.keys()]).toEqual(['campaign.md', 'rounds/1/orders-red.md']);
  });

  test('a result for the next round, which a pull request’s check refuses without the key', async () => {
    const campaign = await revealed();
    const result = frontMatter('battle: { at: B1, between: [red, blue], winner: red }');
    const checked = async (path) =>
      (await loadCampaign(filesInMemory([...campaign.files, [path, result]]))).diagnostics.map(({ code }) => code);
    expect(await checked('rounds/1/game.md')).toEqual(['not-replayed']);
    expect(await checked('rounds/2/game.md')).toEqual(['not-replayed', 'result-too-early']);

    campaign.files.set('rounds/2/game.md', result);
    expect([await campaign.faults(SITE), await awaited(campaign)]).toEqual([
      ['set-aside rounds/2/game.md'],
      ['battle'],
    ]);
  });

  test('a mistyped die', async () => {
    const campaign = await revealed();
    campaign.files.set('rounds/1/game.md', frontMatter('battle: { at: B1, winner: red }\nrolls: { misson B1: Loot }'));
    expect((await campaign.state()).round).toBeGreaterThan(0);
  });
});
