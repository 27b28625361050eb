import { describe, expect, test } from 'vitest';
import { frontMatter } from '../../support/campaign.js';
import { formsFor } from '../../support/form-steps.js';
import { city, club, plain } from '../../support/gate.js';
import { setUp } from '../../support/secrets.js';

const freeform = (more = '', files = {}) =>
  club({
    'campaign.md': frontMatter(`
      rules: freeform
      rounds: 4
      organisers: [boss]
      tracks: { credits: { start: 100, min: 0 } }
      ${more}
      factions:
        owls: { github: ana, units: { Hob: { at: Mill } } }
        rams: { github: bea, units: { Grub: { at: Keep } } }
        pike: { github: cai }
      map: { places: { Mill: { owner: owls, credits: D6 }, Ford: { owner: pike, links: [Mill, Keep] }, Keep: {} } }`),
    ...files,
  });

const GAME = 'battle: { between: [owls, rams], winner: owls, credits: { owls: 5, rams: 2 } }';
const MARCHES = 'options: { marches: 1 }';

describe('a log that has to wait', () => {
  test.each([
    ['the result', 'blue'],
    ['the dice after it', 'red'],
  ])('is judged at once, and blocks neither %s nor its own other entries', async (_, winner) => {
    const campaign = club({
      'campaign.md': city({ red: 'units: { Hob: {} }' }).replace('C1', 'B1'),
      'rounds/1.md': frontMatter('orders: { red: "move B1, secure", others: pass }'),
    });
    const log = (entries) => plain('ana', 1, `log: { red: [${entries}] }`, { body: 'We rest.' });
    expect(
      await campaign.outcomes(
        log('{ unit: Nobody, gains: Rope }'),
        log('{ unit: Hob, gains: Rope }, { recruit: Wren }'),
        log('{ unit: Hob, gains: Lamp }'),
      ),
    ).toEqual(['refused', 'taken', 'taken']);
    const result = await campaign.take(
      plain('bea', 1, `battle: { at: B1, winner: ${winner}, units: { Hob: { fate: dead } } }`),
    );
    expect(result.outcome).toBe('taken');
    campaign.wait(49);
    await campaign.catchUp();
    expect(await campaign.state()).toMatchObject({
      round: 2,
      units: { 'red/hob': { status: 'dead', marks: [] }, 'red/wren': { status: 'ready' } },
    });
    expect([...campaign.files.values()].join()).toMatch(/x-withdrawn:[^]*Rope/);
  });

  test('tells nothing of hidden marches, gives way to them, and its faction is told', async () => {
    const campaign = freeform(MARCHES);
    const verdicts = await campaign.takeAll(
      plain('ana', 1, 'orders: { owls: { Hob: Ford } }'),
      plain('cai', 1, 'log: { pike: { place: Ford, becomes: { type: Mine } } }'),
      plain('bea', 1, 'orders: { rams: pass }'),
    );
    expect(verdicts.map(({ outcome }) => outcome)).toEqual(['taken', 'taken', 'taken']);
    expect(verdicts[2]).toMatchObject({ reason: expect.stringContaining('pike must send'), mentions: ['cai'] });
    expect((await campaign.state()).places.ford).toMatchObject({ owner: 'owls', type: null });
  });
});

test('a ruling about a unit that has since died holds the round’s last letter, and gives way to the organiser', async () => {
  const round = frontMatter(`
    rulings: [{ why: Painted, unit: Hob, gains: Banner }]
    battles: [between: [owls, rams]]`);
  const campaign = freeform('', { 'rounds/1.md': round });
  const fatal = (more) => plain('bea', 1, GAME.replace('credits:', 'units: { Hob: { fate: dead } }, credits:'), more);
  expect(await campaign.outcomes(fatal())).toEqual(['held']);
  expect(await campaign.outcomes(fatal({ approvedBy: ['boss'] }))).toEqual(['taken']);
});

test('a log counts once, whatever the chat adds to it', async () => {
  const campaign = freeform();
  const log = (body) => plain('ana', 1, 'sent: 2027-02-01T10:00:00Z\nlog: { owls: [add: { credits: -10 }] }', { body });
  expect(await campaign.outcomes(log(''), log('Did it arrive?'))).toEqual(['taken', 'repeat']);
  expect((await campaign.state()).factions.owls.credits).toBe(90);
});

describe('a second account', () => {
  test('may give only its own figures, and is taken for a log that comes with it', async () => {
    const campaign = freeform();
    const own = GAME.replace('owls: 5, ', '');
    const letters = [own, own.replace('2', '3'), `${own}\nlog: { rams: [add: { credits: -10 }] }`];
    expect(await campaign.outcomes(plain('ana', 1, GAME))).toEqual(['taken']);
    expect(await campaign.outcomes(...letters.map((each) => plain('bea', 1, each)))).toEqual([
      'repeat',
      'held',
      'taken',
    ]);
    expect((await campaign.state()).factions.rams).toMatchObject({ credits: 92, played: 1 });
  });

  test('may name only the fixture', async () => {
    const campaign = freeform('fixtures: [{ title: Final, at: Keep, between: [owls, rams], decides: true }]');
    const final = (login, ending) => plain(login, 1, `battle: { fixture: Final, ${ending} }`);
    expect(
      await campaign.outcomes(
        plain('ana', 1, 'battle: { between: [owls, rams], result: draw }'),
        final('bea', 'result: draw'),
        final('bea', 'winner: rams'),
        final('cai', 'result: draw'),
      ),
    ).toEqual(['taken', 'repeat', 'held', 'held']);
  });

  test.each([
    ['at: Ford', 'at: Ford, between: [owls, rams]'],
    ['at: Ford, between: [owls, rams]', 'at: Ford'],
    ['at: Ford', 'between: [owls, rams]'],
  ])('of a meeting reported with "%s" may give "%s"', async (first, second) => {
    const orders = frontMatter('orders: { owls: { Hob: Ford }, rams: { Grub: Ford } }');
    const report = (login, keys) => plain(login, 1, `battle: { ${keys}, winner: owls }`);
    const campaign = freeform(MARCHES, { 'rounds/1.md': orders });
    expect(await campaign.outcomes(report('ana', first), report('bea', second))).toEqual(['taken', 'repeat']);
  });
});

test('a misspelt key, a game that is not awaited and a round past the last are refused', async () => {
  const [misspelt, late] = await freeform().takeAll(
    plain('ana', 1, GAME.replace('battle', 'battel')),
    plain(undefined, 5, 'options: { win: 4 }'),
  );
  expect(misspelt).toMatchObject({ outcome: 'refused', details: [expect.stringContaining('"battle"')] });
  expect(late.outcome).toBe('refused');
  const early = plain('ana', 1, 'battle: { at: B1, winner: red }');
  expect(await club({ 'campaign.md': city() }).outcomes(early)).toEqual(['refused']);
});

test('a plan for the next round does not have the dice for this one’s income rolled', async () => {
  const campaign = freeform('', { 'rounds/1.md': frontMatter('title: Thaw') });
  expect(await campaign.outcomes(plain(undefined, 2, 'title: Flood'))).toEqual(['taken']);
  expect(await campaign.state()).toMatchObject({ round: 1, pending: [] });
});

test('a log and a game that come together count in the order that they came, and `sent` is in whole seconds', async () => {
  const campaign = freeform();
  const arrived = '2027-02-06T11:00:00.750Z';
  const [log, game] = await campaign.takeAll(
    plain('ana', 1, 'log: { owls: [recruit: Wren] }', { arrived }),
    plain('ana', 1, 'battle: { between: [owls, rams], winner: owls, units: { Wren: { misses: 1 } } }', { arrived }),
  );
  expect([...log.changes.values()].join()).toContain('sent: 2027-02-06T11:00:00Z');
  expect(game.outcome).toBe('taken');
});

test('a result is not held for a secret choice, which would show that it is there', async () => {
  const round = frontMatter(`
    preparation:
      karn: [raise: { army: Host, at: A1, strength: 6 }]
      sull: [raise: { army: Wall, at: B1, strength: 2 }]
      vey: [raise: { army: Aid, at: C2, strength: 2 }, scout: Wall]
    rolls: { scout vey 1: 1, mishap vey 1: 1 }
    offence: { karn: [attack: { army: Host, at: B1 }], others: pass }
    choices: { join B1: none, reserves B1: no, missions B1: major-battle }`);
  const campaign = club({ 'campaign.md': setUp({ karn: 'github: ana' }), 'rounds/1.md': round });
  expect((await campaign.state()).offered).toMatchObject([{ key: 'mishap vey 1' }]);
  expect(await campaign.outcomes(plain('ana', 1, 'battle: { at: B1, winner: karn }'))).toEqual(['taken']);
});

test("a unit's story grows by its owner's letters, under any name that it has had", async () => {
  const campaign = freeform('', { 'rounds/1.md': frontMatter('open: true') });
  const { text } = formsFor(await campaign.history('owls')).fill('1-unit-story', ['Hob', { body: 'Born in a mill.' }]);
  const fromForm = (login) => ({ letter: { address: 'campaigns/c/rounds/1/story.md', text }, login });
  const about = (unit) => plain('ana', 1, `letter: unit-story\nauthor: owls\nunit: ${unit}`, { body: 'Lost an eye.' });

  expect(await campaign.outcomes(fromForm('bea'))).toEqual(['held']);
  expect(await campaign.outcomes(fromForm('ana'), fromForm('ana'))).toEqual(['taken', 'repeat']);
  await campaign.take(plain('ana', 1, 'log: { owls: [{ unit: Hob, name: Old Hob }] }'));
  expect(await campaign.outcomes(about('Grub'), about('Old Hob'))).toEqual(['refused', 'taken']);
  const { lore, receipts } = await campaign.history('owls');
  expect(lore.map(({ file, body }) => [file, body.trim()])).toEqual([
    ['units/owls/hob.md', 'Born in a mill.\n\nLost an eye.'],
  ]);
  expect(receipts).toContain(/^sent: (.*)/m.exec(text)[1]);
});

test("a player's list that has one game twice is held, as a rematch is", async () => {
  const game = '{ between: [owls, rams], winner: owls }';
  expect(await freeform().outcomes(plain('ana', 1, `battles: [${game}, ${game}]`))).toEqual(['held']);
});
