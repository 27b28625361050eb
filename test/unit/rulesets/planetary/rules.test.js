import { describe, expect, test } from 'vitest';
import { frontMatter, play } from '../../../support/campaign.js';
import { campaign, filesOf, QUIET } from '../../../support/rulesets/planetary.js';

const PORT = 'A1: { owner: karn, installation: spaceport }';
const messages = ({ errors }) => errors.map(({ message }) => message);

describe('preparation', () => {
  const spies = {
    factions: 'karn: { reserve: 6, fleets: { Keel: 3 }, characters: { Vex: { covert: true } } }, sull: {}',
    hexes: `${PORT}, F1: { owner: sull, installation: power-station }`,
  };
  const round = (orders, rest = '') =>
    `preparation:\n  karn: [${orders}]\n  sull: [raise: { army: Maw, at: F1, strength: 4 }]\n${rest}`;

  test('lets the last attempt lapse, of either verb, when a mishap lowers the allowance', () => {
    const state = campaign(
      spies,
      round('scout Maw, sabotage F1, spy F1', 'rolls: { scout karn 1: 1, mishap karn 1: 1 }'),
    ).state();
    expect(state.factions.karn.reserve).toBe(5);
    expect(state.pending).toEqual([{ kind: 'roll', key: 'sabotage karn 1' }]);
  });

  test('takes a mishap from the fleet by choice, with the cargo that no longer fits', () => {
    const rest = 'rolls: { scout karn 1: 1, mishap karn 1: 1 }\nchoices: { mishap karn 1: fleet }';
    const state = campaign(spies, round('embark: { fleet: Keel, strength: 3 }, scout Maw', rest)).state();
    expect(state.fleets.keel).toMatchObject({ strength: 2, cargo: 2 });
    expect(state.factions.karn.reserve).toBe(3);
  });

  test.each([
    ['', ['power-station']],
    [', characters: Vex', []],
  ])('adds a character to the die unless it fought in a recon mission%s', (fought, disabled) => {
    const rest = `battles: [{ mission: recon, by: karn, winner: sull${fought} }]\nrolls: { sabotage karn 1: 5 }`;
    const state = campaign(spies, round('recon-mission Maw, sabotage: { at: F1, character: Vex }', rest)).state();
    expect(state.places.F1.disabled).toEqual(disabled);
  });

  test('keeps a 1 a blunder, whatever the character adds', () => {
    const orders = round('spy: { army: Maw, character: Vex }', 'rolls: { spy karn 1: 1, fate Vex: 3 }');
    const state = campaign({ ...spies, more: 'options: { character-bonus: 5 }' }, orders).state();
    expect(state.characters.vex.status).toBe('missing');
    expect(state.intelligence).toEqual([{ round: 1, to: 'sull', about: 'karn', reserve: 6 }]);
  });

  test('does not trouble a victim with a choice that has one answer, which would tell it of the spy', () => {
    const played = campaign(spies, round('spy Maw', 'rolls: { spy karn 1: 4 }'));
    expect(played.state({ as: 'karn' }).intelligence).toMatchObject([{ about: 'maw', characters: [] }]);
    expect(played.state({ as: 'sull' }).offered).toEqual([]);
  });

  test.each([
    ['scout Maw, scout Maw, scout Maw', 'over the allowance of 2'],
    ['spy F1, spy F1, sabotage F1', 'over the allowance of 2'],
    ['spy A1', "is not another faction's"],
    ['sabotage: { at: F1, part: manufactorum }', 'is not a hive city'],
    ['espionage-mission F1, sabotage-mission F1', 'is ordered already'],
    ['spy: { at: F1, character: Vex }, sabotage: { at: F1, character: Vex }', 'already on another attempt'],
    ['embark: { fleet: Keel, character: Vex }, spy: { at: F1, character: Vex }', 'Vex is not in the reserve'],
    ['embark: { fleet: Keel, strength: 4 }', 'has room for only 3'],
    ['embark: { fleet: Keel }', 'does not say what to move'],
    ['raise: { army: Reserves, at: A1, strength: 1 }', 'cannot be called "Reserves"'],
    ['raise: { army: b1, at: A1, strength: 1 }', 'that is a tile'],
  ])('refuses %s', (orders, cause) => {
    expect(messages(campaign(spies, round(orders)))).toEqual([expect.stringContaining(cause)]);
  });

  test.each(['at: B1, strength: 1', 'at: A1, strength: 11'])('does not report what follows from a raise %s', (keys) => {
    const orders = `preparation:\n  karn: [raise: { army: Host, ${keys} }, assign: { character: Vex, army: Host }]\n  sull: scout Host`;
    expect(campaign(spies, orders).errors).toHaveLength(1);
  });

  test('reports an order of the wrong shape while the stage still waits', () => {
    expect(messages(campaign(spies, 'preparation: { karn: scoot Maw }'))).toEqual([expect.stringContaining('scoot')]);
  });

  test('finds an illegal order beside one of the wrong shape', () => {
    const orders = round('raise: { army: Host, at: A1, strength: 11 }, spy A1');
    expect(messages(campaign(spies, orders))).toEqual(['"11"', '"A1"'].map((text) => expect.stringContaining(text)));
  });

  test('treats "constructor" as an ordinary name', () => {
    const state = campaign(spies, round('raise: { army: constructor, at: A1, strength: 2 }')).state();
    expect(state.armies.constructor).toMatchObject({ faction: 'karn', strength: 2 });
  });
});

describe('offence', () => {
  const far = {
    factions: 'karn: { characters: { Vex: {} } }, sull: { reserve: 5 }',
    hexes: `${PORT}, F1: { owner: sull }`,
  };
  const drop = (rest) => `
preparation: { karn: [embark: { fleet: karn-fleet, strength: 7, character: Vex }], sull: pass }
offence: { karn: [drop: { fleet: karn-fleet, strength: 7, army: Hammer, at: F1, characters: Vex, missions: secure-retreat }], sull: pass }
${rest}`;

  test('lifts the survivors of a failed drop that secured its retreat', () => {
    const rest = 'battles: [{ at: F1, winner: karn }]\nrolls: { secure-retreat F1: 2, wound F1 reserves: 1 }';
    const state = campaign(far, drop(rest)).state();
    expect(state.armies).toEqual({});
    expect(state.fleets['karn-fleet'].cargo).toBe(6);
    expect(state.characters.vex).toMatchObject({ status: 'fleet', with: 'karn-fleet' });
  });

  test('lets a void game change nothing, its dead included', () => {
    const rest = 'battles: [{ at: F1, result: void, characters-lost: Vex }]\nrolls: { wound F1 reserves: 4 }';
    const state = campaign(far, drop(rest)).state();
    expect(state.offensives.F1).toMatchObject({ attack: 5, defence: { reserves: 5 }, captured: true });
    expect(state.characters.vex.status).toBe('army');
  });

  test.each([
    ['mission: secure-retreat, winner: karn, by: sull', 'cannot be played by "sull"'],
    ['mission: secure-retreet, winner: karn', 'is not a mission of these rules'],
    ['winner: karn, strength: { karn: 1 }', '"strength" has no meaning'],
    ['winner: karn, characters-lost: Nobody', '"Nobody" is not a character'],
  ])('refuses the entry %s', (keys, cause) => {
    expect(messages(campaign(far, drop(`battles: [{ at: F1, ${keys} }]`)))).toEqual([expect.stringContaining(cause)]);
  });

  test.each(['24.5', '24%'])('takes casualties of %s as under a quarter', (lost) => {
    const rest = `choices: { missions F1: major-battle }\nbattles: [{ at: F1, winner: karn, casualties: { karn: ${lost} } }]`;
    expect(campaign(far, drop(rest)).state().pending).toEqual([{ kind: 'roll', key: 'major-battle F1' }]);
  });

  test('shows the report of a game that is still to be played', () => {
    const report = frontMatter('battle: { at: F1, result: postponed }', 'Next week.');
    const { texts } = play({ ...filesOf(far, drop('')), 'rounds/1/game.md': report }).history('public').latest;
    expect(texts.map(({ body }) => body)).toContain('Next week.');
  });

  test('refuses an illegal order while the stage still waits', () => {
    const orders = 'preparation: { others: pass }\noffence: { karn: [attack: { army: Host, at: B1 }] }';
    expect(messages(campaign(far, orders))).toEqual([expect.stringContaining('"Host"')]);
  });

  test.each([
    ['none', {}],
    ['Maw', { maw: 4 }],
  ])('lets an army that has left its tile defend it only as a joiner: %s', (joiners, defence) => {
    const state = campaign(
      { factions: 'sull: {}, karn: {}', hexes: 'A1: { owner: karn }, B1: { owner: sull }' },
      `
      preparation:
        karn: [raise: { army: Host, at: A1, strength: 4 }]
        sull: [raise: { army: Maw, at: B1, strength: 4 }]
      offence:
        karn: [attack: { army: Host, at: B1, missions: none }]
        sull: [attack: { army: Maw, at: C1 }]
      choices: { join B1: ${joiners}, reserves B1: no }
      rolls: { wound B1 Maw: 1 }`,
    ).state();
    expect(state.offensives.B1.defence).toEqual(defence);
  });

  test('takes a choice about the reserves of a neutral tile, which has none', () => {
    const played = campaign(
      far,
      `
      preparation: { karn: [raise: { army: Host, at: A1, strength: 3 }], sull: pass }
      offence: { karn: [attack: { army: Host, at: B1 }], sull: pass }
      consolidation: { others: pass }
      choices: { reserves B1: yes }`,
    );
    expect(played.state({ round: 1 }).offensives.B1).toMatchObject({ captured: true, defence: {} });
  });

  test('asks for no die where one defender cannot be wounded', () => {
    const state = campaign(
      { factions: 'karn: {}, sull: { reserve: 8 }', hexes: 'A1: { owner: karn }, B1: { owner: sull }' },
      `
      preparation:
        karn: [raise: { army: Host, at: A1, strength: 3 }]
        sull: [raise: { army: Maw, at: B1, strength: 7 }, raise: { army: Tail, at: B1, strength: 1 }]
      offence: { karn: [attack: { army: Host, at: B1, missions: none }], sull: pass }`,
    ).state();
    expect(state.offensives.B1).toMatchObject({ captured: false, defence: { maw: 7, tail: 1 } });
    expect(Object.keys(state.armies)).toEqual(['maw']);
  });

  test('refuses a tile that no path leads to', () => {
    const played = campaign(
      { size: '3x1, holes: B1', hexes: 'A1: { owner: karn }' },
      `
      preparation: { karn: [raise: { army: Host, at: A1, strength: 10 }], sull: pass }
      offence: { karn: [attack: { army: Host, at: C1 }], sull: pass }`,
    );
    expect(messages(played)).toEqual([expect.stringContaining('too far')]);
  });
});

describe('consolidation', () => {
  const start = 'preparation: { others: pass }\noffence: { others: pass }';

  test('lets a bribe lapse unpaid once an earlier one has bought the tile', () => {
    const played = campaign(
      {
        hexes: 'A1: { owner: karn }, B1: { installation: manufactorum }, C1: { owner: sull, installation: spaceport }',
      },
      `${start}\nconsolidation: { karn: bribe B1, sull: bribe B1 }`,
    );
    expect(played.state().places.B1.owner).toBe('karn');
    expect(played.state().factions.sull.stored).toBe(1);
    expect(played.history('sull').rounds[1].events.filter(({ type }) => type === 'lapsed')).toHaveLength(1);
  });

  test('lets a bribe lapse on a tile that was scrapped and built again', () => {
    const state = campaign(
      {
        hexes: 'A1: { owner: karn }, B1: { owner: sull, installation: manufactorum }',
        more: 'options: { bribes-held: { manufactorum: 1 } }',
      },
      `${start}\nconsolidation: { karn: bribe B1, sull: [scrap B1, build: { at: B1, installation: manufactorum }] }`,
    ).state();
    expect(state.places.B1.owner).toBe('sull');
  });

  test('lets an order to disband lapse when a mutiny has destroyed the army', () => {
    const state = campaign(
      { hexes: 'A1: { owner: karn, installation: hive-city }' },
      `
      preparation: { karn: [raise: { army: Host, at: A1, strength: 2 }], sull: pass }
      offence: { others: pass }
      consolidation: { karn: [hive: { at: A1, support: 0 }, disband: { army: Host, by: 1 }], sull: pass }
      rolls: { mutiny A1: 3 }`,
    ).state();
    expect(state).toMatchObject({ round: 2, places: { A1: { owner: null } } });
    expect(state.armies).toEqual({});
  });
});

describe('options', () => {
  const hexes = 'A1: { owner: karn }';

  test('of a round change only the prices that it gives', () => {
    const played = campaign(
      { hexes, more: 'options: { costs: { recruit: 1 } }' },
      `${QUIET}\noptions: { costs: { expand: 2 } }`,
    );
    expect(played.history().latest.options.costs).toMatchObject({ recruit: 1, expand: 2, spaceport: 12 });
  });

  test.each([
    ['reserve-share: { 1: 0.5 }', 'not a whole number or a fraction'],
    ['reserve-share: { 1: 1/0 }', 'not a whole number or a fraction'],
    ['losses: []', 'has 0 entries'],
    ['rough-terrain: [hill, hill]', 'has 2 entries'],
  ])('refuse %s', (option, cause) => {
    expect(messages(campaign({ hexes, more: `options: { ${option} }` }))).toEqual([expect.stringContaining(cause)]);
  });

  test("take a club's own scenery beside ours", () => {
    const more = 'options: { rough-terrain: [Lava Pool, Ruin, Tank Traps, hill, hill, hill] }';
    const pieces = campaign({ hexes, more }).history().latest.options['rough-terrain'];
    expect(pieces.slice(0, 3)).toEqual(['Lava Pool', 'ruins', 'tank-traps']);
  });

  test('lift the fog from earlier rounds too, but not from a stage that waits', () => {
    const played = campaign(
      { hexes },
      QUIET,
      'options: { fog: false }\npreparation: { karn: [raise: { army: Host, at: A1, strength: 2 }] }',
    );
    expect(played.state({ as: 'public', round: 0 }).factions.karn.reserve).toBe(10);
    expect(JSON.stringify(played.history('public').rounds)).not.toContain('Host');
  });
});

describe('the set-up', () => {
  test.each([
    ['karn: { characters: { Vex: {} } }, sull: { fleets: { vex: 3 } }', 'that is a character'],
    ['karn: { fleets: { Sull: 3 } }, sull: {}', 'that is a faction'],
  ])('refuses a name that is taken: %s', (factions, cause) => {
    expect(messages(campaign({ factions, hexes: '' }))).toEqual([expect.stringContaining(cause)]);
  });

  test("keeps a joiner's names for it", () => {
    const played = campaign(
      { factions: 'karn: {}, sull: {}, teth: { joins: 2, characters: { Vex: {} } }', hexes: PORT },
      'preparation: { karn: [raise: { army: Vex, at: A1, strength: 1 }], sull: pass }',
    );
    expect(messages(played)).toEqual([expect.stringContaining('that is a character')]);
  });
});
