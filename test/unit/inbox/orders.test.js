import { describe, expect, test } from 'vitest';
import { openReply } from '../../../src/sealing/reply.ts';
import { frontMatter } from '../../support/campaign.js';
import { city, club, plain, RECORD, SEAL_LINE, underSeal } from '../../support/gate.js';
import { marl, SET_UP, SKIRMISH } from '../../support/rulesets/vanguard.js';
import { linkOf, newKey, sealed, setUp } from '../../support/secrets.js';

const open = (files = {}, more = '') => club({ 'campaign.md': city({ more }), ...files });
const secret = (files = {}) => open({ ...RECORD, ...files }, SEAL_LINE);
const orders = (faction, order, sent) => `${sent ? `sent: 2027-02-0${sent}\n` : ''}orders: { ${faction}: ${order} }`;
const awaited = async (campaign) =>
  (await campaign.state()).pending.map((each) => each.faction ?? each.key ?? each.kind);
const readReply = async ({ link }, from) => openReply(await linkOf(from), link.replace('briefing/#reply=', ''));
const CLASH = frontMatter('orders: { red: move B1, blue: move B1, green: pass }');

describe('orders', () => {
  test('replace older ones while the stage is open, and never after', async () => {
    const campaign = open();
    const [first, second, stale] = [
      ['move A2', 1],
      ['move B1', 3],
      ['pass', 2],
    ].map((each) => plain('ana', 1, orders('red', ...each)));
    const outcomes = await campaign.outcomes(first, second, second, first, stale);
    expect(outcomes).toEqual(['taken', 'taken', 'repeat', 'refused', 'refused']);
    expect([...campaign.files.keys()]).toEqual(['campaign.md', 'rounds/1/orders-red.md']);

    await campaign.takeAll(plain('bea', 1, orders('blue', 'move B1')), plain('cai', 1, orders('green', 'pass')));
    const late = [
      plain('ana', 1, orders('red', 'move A2', 5)),
      plain('ana', 1, orders('red', 'move B1', 5)),
      plain('ana', 2, orders('red', 'pass')),
    ];
    expect(await campaign.outcomes(...late)).toEqual(['refused', 'repeat', 'refused']);
    expect(await awaited(campaign)).toEqual(['battle']);
  });

  test('that come together are each judged, and each get their own file', async () => {
    const sent = [plain('ana', 1, orders('red', 'move B1')), plain('bea', 1, orders('blue', 'pass'))];
    const files = (await open().takeAll(...sent)).map(({ changes }) => [...changes.keys()]);
    expect(files).toEqual([['rounds/1/orders-red.md'], ['rounds/1/orders-blue.md']]);
    expect(await open().outcomes(sent[0], plain('bea', 1, orders('blue', 'move A3')))).toEqual(['taken', 'refused']);
    expect(await open().outcomes(plain('cai', 1, orders('blue', 'pass')), sent[0])).toEqual(['held', 'taken']);
  });

  test("replace an entry in a file that holds others' too", async () => {
    const campaign = open({ 'rounds/1.md': '---\norders:\n  Red: move A2\n  blue: pass # ill\n---\nSpring.\n' });
    await campaign.take(plain('ana', 1, orders('red', 'move B1')));
    expect(campaign.files.get('rounds/1.md')).toBe('---\norders:\n  blue: pass # ill\n---\nSpring.\n');
  });

  test.each([
    ["another's", 'ana', orders('blue', 'pass'), 'held'],
    ['a pass for the others', 'ana', 'orders: { red: pass, others: pass }', 'held'],
    ['a die', 'ana', 'rolls: { relocate red: A2 }', 'refused'],
    ['an illegal one', 'ana', orders('red', 'move E1'), 'refused'],
    ['a mistyped die', 'boss', 'rolls: { reloctae red: A2 }', 'refused'],
    ['a result before its game', 'ana', 'battle: { at: B1, between: [red, blue], winner: red }', 'refused'],
  ])('%s', async (_, login, yaml, outcome) => {
    const verdict = await open().take(plain(login, 1, yaml));
    expect([verdict.outcome, `${verdict.reason} ${verdict.details.join()}`]).toEqual([
      outcome,
      expect.not.stringContaining('E1'),
    ]);
  });

  test.each(['orders: { others: pass }', 'orders: { red: pass, blue: pass, green: pass }'])(
    '%s passes only the silent',
    async (yaml) => {
      const campaign = open();
      await campaign.takeAll(plain('ana', 1, orders('red', 'move B1')), plain('boss', 1, yaml));
      expect(await campaign.state()).toMatchObject({ round: 2, factions: { red: { at: 'B1' } } });
      expect(await campaign.outcomes(plain('boss', 1, `sent: 2027-02-01\n${yaml}`))).toEqual(['refused']);
    },
  );

  test('are sealed though they came plain, and their faults go to their sender alone', async () => {
    const campaign = secret();
    const [taken, refused] = await campaign.takeAll(
      plain('ana', 1, orders('red', 'move B1')),
      underSeal('blue', 1, orders('blue', 'move A3')),
    );
    expect(taken.changes.get('rounds/1/orders-red.md')).toMatch(/^---\nsealed: 1\nfrom: red\n/);
    expect(JSON.stringify({ ...refused, privately: [], link: '' })).not.toContain('A3');
    expect((await readReply(refused, 'blue')).join()).toContain('A3');
    await expect(readReply(refused, 'red')).rejects.toThrow();
  });

  test.each([
    ['cut', (text) => text.slice(0, 900)],
    ['altered', (text) => text.slice(0, 600) + text.slice(600).replace(/[a-y]/, 'z')],
    ["in another's name", (text) => text.replace('from: red', 'from: organiser')],
    ['for another round', () => sealed('red', 2, orders('red', 'pass'))],
    ['from a link that is not the current one', () => sealed('red', 1, orders('red', 'pass'), { version: 2 })],
    ['for another key', async () => sealed('red', 1, orders('red', 'pass'), { key: await newKey() })],
  ])('are refused with a seal that is %s', async (_, damage) => {
    const delivery = await underSeal('red', 1, orders('red', 'pass'));
    const letter = { ...delivery.letter, text: await damage(delivery.letter.text) };
    expect(await secret().outcomes({ ...delivery, letter })).toEqual(['refused']);
  });
});

describe('nobody is hurried', () => {
  /** Blue has lost at D2, and may still choose its retreat at the start of round 3. */
  async function afterADefeat(more) {
    const files = {
      'rounds/1.md': frontMatter('orders: { red: pass, blue: move C2, green: move D3 }'),
      'rounds/2.md': frontMatter('orders: { red: pass, blue: move D2, green: move D2 }'),
    };
    const campaign = open(files, more);
    await campaign.take(plain('cai', 2, 'battle: { at: D2, winner: green }'));
    expect((await campaign.state()).offered).toMatchObject([{ key: 'retreat blue' }]);
    return campaign;
  }
  const retreat = (login, hex = 'C1') => plain(login, 2, `choices: { retreat blue: ${hex} }`);

  test('a retreat is not taken once the next orders are known, and holds up no result', async () => {
    const campaign = await afterADefeat();
    const next = [plain('bea', 3, orders('blue', 'pass')), plain('ana', 3, orders('red', 'pass'))];
    expect(await campaign.outcomes(...next, plain('cai', 3, orders('green', 'move C2')))).not.toContain('held');
    expect((await campaign.history('public')).offered).toEqual([]);
    expect((await campaign.state()).offered).toMatchObject([{ key: 'retreat blue' }]);
    const result = plain('cai', 3, 'battle: { at: C2, winner: green }');
    expect(await campaign.outcomes(retreat('bea'), result)).toEqual(['refused', 'taken']);
  });

  /** Noctis could still fortify Gloam with last round's income when the only attacker's orders come. */
  async function beforeAnAttack() {
    const campaign = club({
      'campaign.md': frontMatter(`
        rules: sub-sector
        patience: 1 day
        options: { fortifying: true }
        factions: { ferrum: { side: loyalist, github: ana }, noctis: { side: traitor, github: bea } }
        map:
          systems:
            Umbra: { Anvil: { type: forge, home: ferrum }, Gloam: { type: knight, home: noctis, armoury: 900, defence: 0 } }`),
      'rounds/1.md': frontMatter('choices: { attacker: loyalist }\norders: { others: pass }'),
      'rounds/2.md': frontMatter('choices: { attacker: loyalist }'),
    });
    const attack = plain('ana', 2, orders('ferrum', 'attack Gloam'), { arrived: campaign.now() });
    return [campaign, attack, plain('bea', 1, 'spending: { noctis: fortify Gloam }')];
  }

  test('orders that would close a choice wait for it, until patience runs out', async () => {
    const [campaign, attack, fortify] = await beforeAnAttack();
    const { outcome, mentions, until } = await campaign.take(attack);
    expect([outcome, mentions, Date.parse(until) - Date.parse(attack.arrived)]).toEqual(['held', ['bea'], 86_400_000]);
    campaign.wait(24);
    expect(await campaign.outcomes(attack, fortify)).toEqual(['taken', 'taken']);
  });

  test('or until its faction confirms, and then the choice is closed', async () => {
    const [campaign, attack, fortify] = await beforeAnAttack();
    expect(await campaign.outcomes({ ...attack, approvedBy: ['bea'] }, fortify)).toEqual(['taken', 'refused']);
  });

  test("a choice is its own faction's, and is made once", async () => {
    const campaign = await afterADefeat();
    const letters = [retreat('cai', 'C2'), retreat('bea', 'A1'), retreat('bea'), retreat('bea', 'C2')];
    expect(await campaign.outcomes(...letters)).toEqual(['held', 'refused', 'taken', 'refused']);
  });

  test('a retreat and the next orders from one page cannot stop the site', async () => {
    for (const order of [(a, b) => [a, b], (a, b) => [b, a]]) {
      const campaign = await afterADefeat();
      const letters = order(retreat('bea'), plain('bea', 3, orders('blue', 'move C3')));
      expect(await campaign.outcomes(...letters)).toEqual(['taken', 'refused']);
    }
  });
});

describe('a ruling that waits for the end of its round', () => {
  const ruling = (effect) => plain('boss', 2, `rulings: [{ why: A truce, ${effect} }]`);

  test('is refused at once if it cannot apply', async () => {
    const postponed = 'battle: { at: B1, result: postponed }';
    const campaign = open({
      'rounds/1.md': CLASH,
      'rounds/1/game.md': frontMatter(postponed),
      'rounds/2.md': frontMatter(postponed),
    });
    const letters = ['place: B1, owner: green', 'faction: green, move: B1', 'faction: green, move: E1'].map(ruling);
    expect(await campaign.outcomes(...letters)).toEqual(['refused', 'refused', 'taken']);
  });

  test('holds the letter that makes it impossible, until the organiser gives it up', async () => {
    const campaign = open({ 'rounds/1.md': frontMatter('orders: { others: pass }') });
    const last = plain('ana', 2, orders('red', 'move A2'));
    await campaign.takeAll(ruling('faction: green, move: A2'), plain('boss', 2, 'orders: { blue: pass, green: pass }'));
    expect(await campaign.outcomes(last)).toEqual(['held']);
    expect(await campaign.outcomes({ ...last, approvedBy: ['boss'] })).toEqual(['taken']);
    expect(await campaign.state()).toMatchObject({ round: 3, factions: { red: { at: 'A2' }, green: { at: 'E3' } } });
  });
});

describe('planetary', () => {
  const ARMIES = `
    preparation:
      karn: [raise: { army: Host, at: A1, strength: 6 }]
      sull: [raise: { army: Wall, at: B1, strength: 2 }, raise: { army: Spare, at: B2, strength: 2 }]
      vey: [raise: { army: Aid, at: C2, strength: 2 }]`;
  const cinders = (files, more) =>
    club({ 'campaign.md': setUp({ more }).replace('C2:', 'B2: { owner: sull }, C2:'), ...RECORD, ...files });
  const attacked = (more, mission = '') =>
    cinders(
      {
        'rounds/1.md': frontMatter(
          `${ARMIES}\n    offence: { karn: [attack: { army: Host, at: B1, ${mission} }], others: pass }`,
        ),
      },
      more,
    );
  const choice = (from, key, value) => underSeal(from, 1, `choices: { ${key} B1: ${value} }`);

  test('orders are judged at once, by what their faction knows', async () => {
    const campaign = cinders();
    const raise = (strength) =>
      underSeal('karn', 1, `preparation: { karn: [raise: { army: Host, at: A1, strength: ${strength} }] }`);
    const early = underSeal('karn', 1, 'offence: { karn: pass }');
    expect(await campaign.outcomes(raise(99), raise(6), raise(98), early)).toEqual([
      'refused',
      'taken',
      'refused',
      'refused',
    ]);
  });

  test('each faction joins a defence with its own armies, and the result waits for all', async () => {
    const campaign = attacked();
    const result = await underSeal('karn', 1, 'battle: { at: B1, winner: karn }');
    const letters = [
      choice('sull', 'join', '[Aid]'),
      choice('sull', 'join', '[Spare]'),
      choice('sull', 'reserves', 'no'),
      result,
    ];
    expect(await campaign.outcomes(...letters)).toEqual(['held', 'taken', 'taken', 'held']);
    expect((await campaign.history('vey')).offered.find(({ slot }) => slot.key === 'join B1').anyOf).toEqual(['vey']);
    expect(await campaign.outcomes(choice('vey', 'join', 'Aid'), choice('vey', 'join', 'none'))).toEqual([
      'taken',
      'refused',
    ]);
    expect((await campaign.state()).pending[0].between).toEqual(['karn', 'sull', 'vey']);
    expect([...campaign.files.keys()].join()).not.toMatch(/join|B1/i);
  });

  test.each([
    ['', false],
    ['dice: by hand', true],
  ])('dice wait for choices, then for patience: "%s"', async (more, isLeft) => {
    const campaign = attacked(more, 'missions: none');
    const waitsForDice = async () => (await campaign.state()).pending.some(({ kind }) => kind === 'roll');
    await campaign.take(choice('sull', 'reserves', 'no'));
    await campaign.catchUp();
    expect(await waitsForDice()).toBe(true);
    const [{ key }] = (await campaign.state()).pending;
    expect(await campaign.outcomes(underSeal('karn', 1, `rolls: { ${key}: 6 }`))).toEqual(['held']);
    campaign.wait(48);
    await campaign.catchUp();
    expect([...campaign.files.keys()].some((path) => path.includes('dice'))).toBe(!isLeft);
  });

  test('no reply tells of a secret game, which counts once', async () => {
    const campaign = cinders({
      'rounds/1.md': frontMatter(ARMIES.replace('strength: 6 }', '$&, espionage-mission: B1')),
    });
    const report = (from, against) =>
      underSeal(from, 1, `battle: { between: [karn, ${against}], mission: espionage, by: karn, winner: karn }`);
    const verdicts = await campaign.takeAll(
      report('vey', 'sull'),
      report('karn', 'vey'),
      report('karn', 'sull'),
      report('sull', 'sull'),
    );
    expect(verdicts.map(({ outcome }) => outcome)).toEqual(['held', 'refused', 'taken', 'repeat']);
    const told = verdicts.map(({ reason, details, mentions, changes }) => [
      reason,
      details,
      mentions,
      [...changes.keys()],
    ]);
    expect(JSON.stringify(told)).not.toMatch(/karn|sull|espionage|game/i);
  });

  test('a secret game that is disputed is shown to its opponent alone, by a reply like any other', async () => {
    const campaign = cinders({
      'rounds/1.md': frontMatter(ARMIES.replace('strength: 6 }', '$&, espionage-mission: B1')),
    });
    const report = (from) => underSeal(from, 1, `battle: { mission: espionage, by: karn, winner: ${from} }`);
    const ruling = underSeal('vey', 1, 'rulings: [{ why: A gift }]');
    const [, disputed, other] = await campaign.takeAll(report('karn'), report('sull'), ruling);
    expect(await openReply(await linkOf('karn'), disputed.forConfirmers)).toContain('karn and sull: won by sull');
    await expect(openReply(await linkOf('vey'), disputed.forConfirmers)).rejects.toThrow();
    const seen = ({ reason, details, forConfirmers }) => [reason, details, forConfirmers.length];
    expect(seen(disputed)).toEqual(seen(other));
  });

  test('a confirmation that is not enough says so, and asks for none of its own', async () => {
    const [campaign, result] = [attacked(), await underSeal('karn', 1, 'battle: { at: B1, winner: karn }')];
    const confirmation = underSeal('sull', 1, `letter: confirmation\nof: "${(await campaign.take(result)).id}"`);
    expect((await campaign.takeAll(result, confirmation))[1]).toMatchObject({
      outcome: 'held',
      reason: expect.stringContaining('still waits for somebody else'),
      mayBeConfirmed: false,
    });
  });

  test('secret dice are rolled and sealed with the letter that calls for them', async () => {
    const campaign = cinders({ 'rounds/1.md': frontMatter('preparation: { sull: pass, vey: pass }') });
    const { changes } = await campaign.take(underSeal('karn', 1, 'preparation: { karn: [spy: { at: B1 }] }'));
    expect(changes.get('rounds/1/secret-dice.md')).toMatch(/^---\nsealed: 1\nfrom: organiser/);
  });
});

describe('a result that would reveal a secret', () => {
  const road = () => club({ ...marl({}, { setUp: `${SET_UP}\n  ${SEAL_LINE}` }), ...RECORD });

  test('is held alike, whether or not it fits the secret', async () => {
    const guesses = ['Raiders: 9', 'Raiders: 99', 'Ghosts: 1'].map((loss) =>
      underSeal('heron', 1, SKIRMISH.replace('Raiders: 9', loss)),
    );
    const replies = (await road().takeAll(...guesses)).map(({ outcome, reason, privately, link }) => ({
      outcome,
      reason,
      privately,
      link,
    }));
    expect(replies).toEqual(Array(3).fill({ ...replies[0], outcome: 'held', link: undefined }));
  });

  test('is shown to whoever may confirm it, casualties and all, but for rolls that stay secret', async () => {
    const held = await road().take(underSeal('heron', 1, `${SKIRMISH}\n    arrivals: { boar: { Slingers: 1/4 } }`));
    expect(held).toMatchObject({ outcome: 'held', details: [] });
    for (const reader of ['boar', 'organiser'])
      expect((await openReply(await linkOf(reader), held.forConfirmers)).slice(1)).toEqual([
        expect.stringMatching(/: won by .*heron/i),
        'losses: { heron: { Riders: 3 }, boar: { Raiders: 9 } }',
        'wounds: { heron: { Marshal: 1 } }',
      ]);
  });

  test('is taken once both players have sent it', async () => {
    expect(await road().outcomes(underSeal('heron', 1, SKIRMISH), underSeal('boar', 1, SKIRMISH))).toEqual([
      'taken',
      'repeat',
    ]);
  });
});

test('dice that hold up the set-up are rolled with no letter', async () => {
  const campaign = club({ 'campaign.md': city().replace('start: A1, ', '') });
  await campaign.catchUp();
  expect(await awaited(campaign)).toEqual(['red', 'blue', 'green']);
});

test("a player sends the die that is rolled at their game's table", async () => {
  const campaign = open({ 'rounds/1.md': CLASH }, 'options: { missions: [Loot, Raid] }');
  const letters = [plain('cai', 1, 'rolls: { mission B1: Loot }'), plain('ana', 1, 'rolls: { mission B1: Raid }')];
  expect(await campaign.outcomes(...letters)).toEqual(['held', 'taken']);
});
