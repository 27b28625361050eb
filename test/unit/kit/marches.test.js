import { describe, expect, test } from 'vitest';
import { sightOf } from '../../../src/engine/history.ts';
import { stateOf } from '../../../src/engine/state.ts';
import { frontMatter, play, roundFiles, voiceFor } from '../../support/campaign.js';
import { formsOf, withFile } from '../../support/form-steps.js';
import { club, plain, RECORD, SEAL_LINE, underSeal } from '../../support/gate.js';

/** Keep, Mill, Ford and Fen lie in a row, and Moor is beside Mill. */
function setUp({
  options = '',
  owls = 'Banner: { at: Keep }',
  rams = 'Host: { at: Ford }',
  pike = '',
  mill = '',
  more = '',
} = {}) {
  const side = (id) => (more.includes('sides') ? `side: ${id},` : '');
  return frontMatter(`rules: freeform\n${more}
options: { ${options.includes('marches') ? '' : 'marches: 1,'} ${options} }
factions:
  owls: { ${side('crown')} units: { ${owls} } }
  rams: { ${side('rebels')} units: { ${rams} } }
  pike: { ${side('crown')} units: { ${pike} } }
map:
  places:
    Keep: { owner: owls, links: [Mill] }
    Mill: { ${mill} links: [Ford, Moor] }
    Ford: { owner: rams, links: [Fen] }
    Fen: { owner: rams }
    Moor: { owner: pike }`);
}

const filesOf = (given, ...rounds) => ({
  'campaign.md': setUp(given),
  ...roundFiles(rounds),
});
const historyOf = (...all) => play(filesOf(...all)).history('public');
const stateAfter = (...all) => JSON.parse(JSON.stringify(stateOf(historyOf(...all), all.length - 1)));
const faultsOf = (...all) => play(filesOf(...all)).errors.map(({ file, message }) => `${file}: ${message}`);
const whereAll = (...all) => Object.values(stateAfter(...all).units).map(({ at }) => at);

const MEET = 'orders: { owls: { Banner: Mill }, rams: { Host: Mill }, others: pass }';
const meetWith = (...games) => `${MEET}\nbattles: [${games.map((game) => `{ ${game} }`).join(', ')}]`;
const AT_MILL = { kind: 'battle', at: 'mill', between: ['owls', 'rams'] };

describe('orders', () => {
  test('are asked of those with an army, with no file, and nothing else is pending or counts meanwhile', () => {
    const given = { more: 'tracks: { gold: 0 }\nfixtures: [{ between: [owls, pike] }]' };
    const orders = ['owls', 'rams'].map((faction) => ({ kind: 'orders', stage: 'orders', faction }));
    expect(stateOf(historyOf(given)).pending).toEqual(orders);
    const round =
      'battle: { between: [rams, pike] }\nlog: { owls: [{ add: { gold: 1 } }, { add: { gold: 10 }, when: start }] }';
    expect(stateAfter(given, round)).toMatchObject({ pending: orders, factions: { owls: { gold: 10 } } });
    expect(play(filesOf(given, round)).diagnostics).toEqual([]);
  });

  test('pass through allies and neutral places, and may end on a foe', () => {
    const given = { options: 'marches: 2', more: 'sides: { crown: {}, rebels: {} }', mill: 'owner: pike,' };
    expect(whereAll(given, 'orders: { owls: { Banner: Ford }, rams: { Host: stay } }')).toEqual(['ford', 'ford']);
  });

  test.each([
    [{ options: 'marches: 3' }, 'owls: { Banner: Fen }', /Fen is not within 3 links of Keep/],
    [{ options: 'marches: 2', pike: 'Levy: { at: Mill }' }, 'owls: { Banner: Ford }', /Ford is not within 2/],
    [{ mill: 'impassable: true,' }, 'owls: { Banner: Mill }', /Mill is impassable/],
    [{ options: 'marches: 2', mill: 'from: 2,' }, 'owls: { Banner: Ford }', /Ford is not within 2/],
    [{}, 'owls: { Host: Mill }', /"Host" is not a unit of owls/],
    [{}, 'owls: { Banner: Mill, owls/Banner: Keep }', /has an order already/],
    [{ owls: 'Banner: { at: Keep }, Levy: {}' }, 'owls: { Levy: Mill }', /Levy is not on the map/],
    [{}, 'pike: { Levy: Mill }, others: pass', /no call for orders from "pike"/],
  ])('refuses %j with %s', (given, orders, fault) => {
    expect(faultsOf(given, `orders: { ${orders} }`)).toEqual([expect.stringMatching(fault)]);
  });

  test('are not asked for a captive, which stops no army', () => {
    const round =
      'rulings: [{ why: So, when: start, unit: Host, at: Mill, captor: owls }]\norders: { owls: { Banner: Mill } }';
    expect(stateAfter({}, round)).toMatchObject({ status: 'complete', places: { mill: { owner: 'owls' } } });
  });

  test('lapse pair by pair, as they were written', () => {
    const given = {
      mill: 'owner: owls,',
      owls: 'Banner: { at: Mill }',
      rams: 'Host: { at: Ford }',
      pike: 'Levy: { at: Mill }',
    };
    const round = 'orders: { owls: { Banner: Ford }, rams: { Host: Mill }, pike: { Levy: Ford } }';
    expect(whereAll(given, round)).toEqual(['mill', 'ford', 'ford']);
  });

  test('keep secret the story of a file that also musters', () => {
    const own = 'orders: { owls: { Levy: Mill } }\nlog: { owls: [{ recruit: Levy, at: Keep, when: start }] }';
    const history = play({ 'campaign.md': setUp(), 'rounds/1/owls.md': frontMatter(own, 'To the mill.') }).history(
      'public',
    );
    expect([history.latest.texts, history.latest.state.units['owls/levy'].at]).toEqual([[], 'keep']);
  });

  test('are given with a tap on the map for each army', () => {
    const files = filesOf({ owls: 'Banner: { at: Keep }, Levy: { at: Keep }' });
    const forms = formsOf(files, 'owls');
    const [id] = forms.ids;
    expect(forms.asks(id).among.map(({ place, label }) => place ?? label.id)).toEqual(['keep', 'mill']);
    expect(forms.filed(id, ['keep', 'keep']).keys).toEqual({ orders: { owls: 'pass' } });
    const after = withFile(files, forms.fill(id, ['keep', 'mill']));
    const { units } = play({ ...after, 'rounds/1/rams.md': frontMatter('orders: { rams: pass }') }).history().latest
      .state;
    expect(Object.values(units).map(({ at }) => at)).toEqual(['keep', 'mill', 'ford']);
  });

  test('go through the gate sealed, may be changed, and keep results waiting', async () => {
    const { outcomes, files, state } = club({ 'campaign.md': setUp({ more: SEAL_LINE }), ...RECORD });
    const result = () => plain(undefined, 1, 'battle: { at: Mill, between: [owls, rams], winner: owls }');
    const order = (faction, text) => underSeal(faction, 1, `orders: { ${faction}: ${text} }`);
    expect(await outcomes(order('owls', '{ Banner: Fen }'), order('owls', 'pass'), result())).toEqual([
      'refused',
      'taken',
      'refused',
    ]);
    expect(await outcomes(order('owls', '{ Banner: Mill }'))).toEqual(['taken']);
    expect([...files].filter(([path, text]) => path.startsWith('rounds/') && /Banner/.test(text))).toEqual([]);
    expect(await outcomes(order('rams', '{ Host: Mill }'), result())).toEqual(['taken', 'taken']);
    expect(await state('public')).toMatchObject({ round: 2, places: { mill: { owner: 'owls' } } });
  });
});

test('the gate judges a log that waits for orders at once, and lets none muster ahead of revealed marches', async () => {
  const { outcomes, state } = club({ 'campaign.md': setUp({ more: SEAL_LINE, mill: 'owner: pike,' }), ...RECORD });
  const log = (keys) => underSeal('pike', 1, `log: { pike: [{ recruit: Levy, ${keys} }] }`);
  expect(await outcomes(log('at: Keep'), plain(undefined, 1, MEET))).toEqual(['refused', 'taken']);
  expect(await outcomes(log('at: Mill, when: start'))).toEqual(['taken']);
  expect(await state('public')).toMatchObject({ pending: [AT_MILL], units: { 'pike/levy': { at: 'mill' } } });
});

describe('a meeting', () => {
  test('holds up a closed round, and is pending once beside a listed game or a fixture that fits', () => {
    expect(stateAfter({}, `${MEET}\nclosed: true`).pending).toEqual([AT_MILL]);
    expect(stateAfter({}, meetWith('between: [rams, owls]')).pending).toEqual([AT_MILL]);
    const more = 'fixtures: [{ between: [rams, owls], mission: Raid }]';
    expect(stateAfter({ more }, MEET).pending).toEqual([{ ...AT_MILL, mission: 'Raid' }]);
    expect(stateAfter({ more }, meetWith('at: Mill, winner: rams'))).toMatchObject({
      status: 'complete',
      fixtures: [],
    });
  });

  test.each(['between: [rams, owls]', 'at: Mill', 'fixture: Final'])('is reported by a game with only %s', (keys) => {
    const given = { more: 'fixtures: [{ title: Final, between: [rams, owls] }]' };
    expect(stateAfter(given, meetWith(`${keys}, winner: rams`))).toMatchObject({
      status: 'complete',
      places: { mill: { owner: 'rams' } },
      units: { 'owls/banner': { at: 'keep' } },
    });
  });

  test('is not another game at its place, and is played after all though postponed', () => {
    expect(stateAfter({}, meetWith('at: Mill, between: [owls, pike], winner: pike')).pending).toEqual([AT_MILL]);
    const game = 'at: Mill, between: [owls, rams]';
    expect(whereAll({}, meetWith(`${game}, result: postponed`, `${game}, winner: owls`))).toEqual(['mill', 'ford']);
  });

  test('is not called among allies, of whom the first takes the place unless an ally holds it', () => {
    const given = { more: 'sides: { crown: {}, rebels: {} }', options: 'garrisons: true', pike: 'Levy: { at: Moor }' };
    const round = 'orders: { pike: { Levy: Mill }, owls: { Banner: Mill }, rams: pass }';
    expect(stateAfter(given, round).places.mill.owner).toBe('owls');
    expect(stateAfter({ ...given, mill: 'owner: pike,' }, round).places.mill.owner).toBe('pike');
    expect(stateAfter({ ...given, mill: 'owner: rams,' }, round).pending[0].between).toEqual(['owls', 'pike', 'rams']);
  });

  test('is drawn, and briefed with the armies on linked places', () => {
    const history = historyOf({ pike: 'Levy: { at: Moor }', rams: 'Host: { at: Ford }, Rear: { at: Fen }' }, MEET);
    const [sight, voice] = [sightOf(history, history.latest), voiceFor(history.rules)];
    const { markers, arrows } = history.rules.draw(sight);
    expect(markers.map(({ region }) => region)).toEqual(['mill', 'mill', 'fen', 'moor']);
    expect(arrows.map(({ through, style }) => `${through} ${style}`)).toEqual(['keep,mill attack', 'ford,mill attack']);
    const tables = history.rules
      .briefing(sight, { place: 'mill', between: ['owls', 'rams'] })
      .filter(({ rows }) => rows);
    expect(tables.slice(0, 2).map(({ rows }) => rows.map((row) => voice.text(row[1])))).toEqual([
      ['Banner', 'Host'],
      ['Levy'],
    ]);
  });
});

describe('falling back', () => {
  test.each(['result: void', 'result: played', 'winner: none'])(
    'after %s sends back those that marched in',
    (outcome) => {
      const given = { pike: 'Levy: { at: Mill }' };
      expect(whereAll(given, meetWith(`at: Mill, ${outcome}`))).toEqual(['keep', 'ford', 'mill']);
    },
  );

  test('spares a winner’s ally, and the dead', () => {
    const given = { more: 'sides: { crown: {}, rebels: {} }', pike: 'Levy: { at: Mill }' };
    expect(whereAll(given, meetWith('at: Mill, winner: pike, units: { Host: { fate: dead } }'))).toEqual([
      'mill',
      null,
      'mill',
    ]);
  });

  test('is not to a place that a foe has taken, or that an earlier one has been put down on', () => {
    const taken = `orders: { owls: { Banner: Mill }, rams: { Host: Mill }, pike: { Levy: Ford } }\nbattle: { at: Mill, winner: owls }`;
    expect(whereAll({ pike: 'Levy: { at: Fen }' }, taken)).toEqual(['mill', null, 'ford']);
    const given = { owls: 'Banner: { at: Keep }', rams: 'Host: { at: Keep }', pike: 'Levy: { at: Mill }' };
    const round = meetWith('at: Mill, winner: pike, takes: { none: Keep }');
    expect(whereAll(given, round)).toEqual(['keep', 'ford', 'mill']);
    expect(stateAfter(given, round).places.keep.owner).toBeNull();
  });
});

test.each([
  [{}, 'log: { owls: [{ unit: Banner, at: Keep, when: start }] }', /on the map already/],
  [{}, 'log: { owls: [{ unit: Banner, at: none, when: start }] }', /on the map already/],
  [{}, 'options: { capture: tally }', /1.md: With "marches"/],
  [{ options: 'marches: 0, capture: never' }, 'options: { marches: 1 }', /1.md: With "marches"/],
  [{ options: 'marches: 0' }, 'closed: true\norders: { owls: { Banner: Mill } }', /no call for orders/],
])('refuses %j with %s', (given, round, fault) =>
  expect(faultsOf(given, round)).toEqual([expect.stringMatching(fault)]),
);

test('with marches off, a log puts a unit anywhere', () => {
  expect(whereAll({ options: 'marches: 0' }, 'log: { owls: [{ unit: Banner, at: Fen }] }')).toEqual(['fen', 'ford']);
});

test('nobody is asked whether they are done while orders are awaited', () => {
  expect(formsOf(filesOf({}), 'owls').ids).toContain('1-orders-owls');
  expect(formsOf(filesOf({}), 'owls').ids).not.toContain('1-done');
});
