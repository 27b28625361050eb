import { describe, expect, test } from 'vitest';
import { messagesOf, reach, round } from '../../../support/rulesets/sub-sector.js';

const LANDING = round('traitor', 'noctis: Barley');

describe('orders', () => {
  test.each(['Claim Rock', 'claim Claim Rock', '{ attack: claim-rock }', '{ planet: Claim Rock }'])(
    '%s goes to Claim Rock',
    (order) => {
      expect(reach({}, round('traitor', `ruina: ${order}`)).state().places['claim-rock'].owner).toBe('ruina');
    },
  );

  test.each([
    ['noctis: [Barley, Husk]', 'more than one order'],
    ['ruina: Spire', 'already holds'],
    ['noctis: Barley A2', 'is not Occupied'],
    ['noctis: Husk A1', 'has no surface'],
  ])('refuses %s', (orders, message) => {
    expect(messagesOf(reach({}, round('traitor', orders)).errors)).toEqual([expect.stringContaining(message)]);
  });

  test('an attacker that the variant fixes is not offered as a choice, and cannot be the other side', () => {
    const options = '{ variant: invasion, defenders: loyalist }';
    expect(reach({ options }).state()).toMatchObject({ attacker: 'traitor', chooser: null, offered: [] });
    expect(messagesOf(reach({ options }, round('loyalist')).errors)).toEqual([
      expect.stringContaining('"loyalist" cannot be the attacker'),
    ]);
  });
});

describe('battles', () => {
  const fought = (keys) =>
    reach({}, round('traitor', 'noctis: Husk, ferrum: Husk', `battles: [{ at: Husk, ${keys} }]`));

  test('a forfeit costs the attackers the choice, and needs no Honour', () => {
    const campaign = fought('winner: ferrum, forfeit: true');
    expect(campaign.warnings).toEqual([]);
    expect(campaign.state()).toMatchObject({ round: 2, attacker: null, chooser: 'loyalist' });
  });

  test('Honour counts in a void game', () => {
    expect(fought('result: void, honour: { Bob: 2 }').state().sides.traitor.honour).toBe(2);
  });

  test.each([
    ['{ solis: 1 }', '"solis" is not in this game'],
    ['{ noctis: 1, Bob: 2 }', 'given twice'],
  ])('refuses the Honour %s', (honour, message) => {
    expect(messagesOf(fought(`winner: noctis, honour: ${honour}`).errors)).toEqual([expect.stringContaining(message)]);
  });
});

describe('surfaces', () => {
  const barleyAfter = (...rounds) => reach({}, LANDING, ...rounds).state().places.barley;

  test('the first attacker in listed order says which hex is at stake', () => {
    const barley = barleyAfter(round('traitor', 'ruina: Barley A2, noctis: contest Barley 0201'));
    expect(barley.invaded).toEqual(['A1', 'B1']);
  });

  test('a planet is freed only when its last hex is taken back', () => {
    const rounds = [round('traitor', 'noctis: Barley B1'), round('traitor', 'solis: Barley A1')];
    expect(barleyAfter(...rounds)).toMatchObject({ occupied: true, invaded: ['B1'] });
    expect(barleyAfter(...rounds, round('loyalist', 'solis: Barley B1'))).toMatchObject({
      owner: 'ferrum',
      occupied: false,
      invaded: [],
    });
  });

  test.each([
    ['noctis: Barley', 'name a hex'],
    ['noctis: Barley A1', 'hold it already'],
    ['noctis: Barley C9', 'no such hex'],
    ['ferrum: Barley A2', 'do not hold it'],
  ])('refuses %s', (orders, message) => {
    expect(messagesOf(reach({}, LANDING, round('traitor', orders)).errors)).toEqual([expect.stringContaining(message)]);
  });
});

describe('scorched earth', () => {
  const options = '{ scorched-earth: true, fortifying: true }';
  const razing = (side, faction, planet, more) =>
    round(side, `${faction}: ${planet}`, more).replace('choices: {', `choices: { raze ${planet}: yes,`);

  test('a razed planet loses its own figures', () => {
    const { spire } = reach({ options }, razing('loyalist', 'solis', 'Spire')).state().places;
    expect(spire).toMatchObject({ owner: 'noctis', type: 'war', armoury: 100, defence: 1, occupied: false });
  });

  test('a surface does not come back when its planet is restored', () => {
    const first = razing('traitor', 'noctis', 'Barley', 'spending: { ferrum: restore Barley }');
    const { barley } = reach({ options }, first, LANDING).state().places;
    expect(barley).toMatchObject({ type: 'fortress', surface: false, occupied: true, invaded: [] });
  });
});

describe('spending', () => {
  const spending = (orders, options = '{ fortifying: true }') =>
    reach({ options }, round('traitor', '', `spending: { ${orders} }`));

  test('a gift can be spent by a faction that is listed before the giver', () => {
    const { factions } = spending('ferrum: spend 4800, solis: { give: { to: ferrum, armoury: 2000 } }').state();
    expect([factions.ferrum.armoury, factions.solis.armoury]).toEqual([0, 0]);
  });

  test('the form on offer counts a gift', () => {
    const { offered } = spending('solis: { give: { to: ferrum, armoury: 200 } }').history();
    expect(offered.find(({ by }) => by === 'ferrum').form.context.armoury).toBe(3000);
  });

  test.each([
    ['noctis: { give: { to: ruina, armoury: 1 } }', 'same player'],
    ['ferrum: { give: { to: ferrum, armoury: 1 } }', 'another playing faction'],
    ['ferrum: spend 0', 'too low'],
    ['ferrum: spend 2801', 'cost 2801 armoury in all, and it has 2800'],
    ['ferrum: fortify Spire', 'does not own'],
    ['ferrum: [restore Husk, fortify Husk]', 'defence is 3 already'],
    ['ferrum: restore Barley', 'only a ravaged world'],
  ])('refuses %s', (orders, message) => {
    expect(messagesOf(spending(orders).errors)).toEqual([expect.stringContaining(message)]);
  });

  test('fortifying needs its option', () => {
    expect(messagesOf(spending('ferrum: fortify Barley', '{}').errors)).toEqual([
      '"fortify Barley" cannot be carried out: it needs the option "fortifying".',
    ]);
  });
});

test('a domination in which both sides reach the goal level plays on', () => {
  const honour = (faction, amount) => `{ why: Deeds, faction: ${faction}, add: { honour: ${amount} } }`;
  // Each side's planets pay 9.
  const level = round('traitor', '', `rulings: [${honour('ferrum', 91)}, ${honour('ruina', 91)}]`);
  const ahead = round('traitor', '', `rulings: [${honour('ruina', 1)}]`);
  const campaign = reach({ options: '{ variant: domination }' }, level, ahead);
  expect(campaign.state({ round: 1 })).toMatchObject({ status: 'complete', sides: { loyalist: { honour: 100 } } });
  expect(campaign.state()).toMatchObject({ round: 2, status: 'finished', winners: ['traitor'] });
});

test('an illegal purchase hides only the debts that a gift in its place might have paid', () => {
  const spending = 'spending: { ferrum: fortify Anvil, solis: spend 9000, noctis: spend 9000 }';
  expect(messagesOf(reach({}, round('traitor', '', spending)).errors)).toEqual([
    expect.stringContaining('"fortify Anvil" cannot be carried out: it needs'),
    expect.stringContaining('"noctis" cannot pay'),
  ]);
});
