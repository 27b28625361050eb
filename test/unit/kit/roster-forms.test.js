import { describe, expect, test } from 'vitest';
import { readFields, readScreen } from '../../../src/model/screen.ts';
import { frontMatter, play } from '../../support/campaign.js';
import { formsOf, withFile } from '../../support/form-steps.js';

const files = {
  'campaign.md': frontMatter(`rules: freeform
tracks: { credits: { start: 100, min: 0 }, xp: { of: units, min: 0 } }
options: { effects: [{ why: Survived, after: game, for: units, add: { xp: 1 } }] }
factions:
  owls: { units: { Hob: { xp: 6, marks: [Sword] }, Wren: {}, Pip: {} } }
  rams: { units: { Hob: {}, Grub: {} } }
map: { places: { Mill: { owner: owls } } }`),
  'rounds/1/a.md': frontMatter(
    'open: true\ndate: 2027-01-01\nlog: { owls: [{ unit: Pip, name: Pippin }, { unit: Pip, name: Pipe }] }',
  ),
};

const stateAfter = (id, replies, viewer = 'owls', start = files) =>
  play(withFile(start, formsOf(start, viewer).fill(id, replies))).state();

describe('the form for a game', () => {
  const opening = [{ defender: 'rams' }, 'mill'];

  test('takes the result, scores, earnings and both rosters', () => {
    const { factions, units } = stateAfter('1-game', [
      ...opening,
      { result: 'owls', 'score.owls': 7, 'score.rams': 2, '+credits.rams': 15 },
      { 'fielded.absent': 'owls/wren', 'units.owls/hob.+xp': 2, 'units.owls/hob.loses': 'Sword' },
      { 'units.rams/hob.fate': 'captor:owls', 'units.rams/grub.gains': 'Limp, left', 'units.rams/grub.misses': 1 },
    ]);
    expect(factions).toMatchObject({ owls: { points: 3, difference: 5 }, rams: { credits: 115 } });
    expect(units).toMatchObject({
      'owls/hob': { xp: 9, marks: [] },
      'owls/wren': { xp: 0 },
      'owls/pip': { xp: 1 },
      'rams/hob': { captor: 'owls' },
      'rams/grub': { status: 'resting', marks: ['Limp, left'] },
    });
  });

  test('asks nothing of the units of a game that does not count', () => {
    const { keys } = formsOf(files, 'owls').filed('1-game', [...opening, { result: 'result:void', 'score.owls': 1 }]);
    expect(keys.battle).toEqual({ at: 'mill', between: ['owls', 'rams'], result: 'void' });
  });
});

describe('the form for a log', () => {
  const { asks, voice } = formsOf(files, 'owls');
  const screen = asks('1-log');
  const faultOf = (entered) => voice.text(readScreen(screen, entered).faults[0][1]);
  const recruit = (name, price) => ({ recruits: ['1'], 'recruits.1.name': name, 'recruits.1.-credits': price });

  test('takes a whole log, whose income pays for the rest', () => {
    const entered = {
      ...recruit('Flit', '120'),
      'recruits.1.+xp': '2',
      income: ['1'],
      'income.1.+credits': '50',
      'units.owls/hob.+xp': '-6',
      'units.owls/hob.gains': 'Quick',
      'units.owls/wren.fate': 'retired',
      'stash.gains': ['Rope', 'Rope'],
      places: ['1'],
      'places.1.place': 'mill',
      'places.1.becomes.type': 'Mine',
      'places.1.-credits': '10',
    };
    expect(voice.text(screen.tally(readFields(screen.fields, entered).value))).toBe('Left: 20 Credits');
    expect(stateAfter('1-log', [entered])).toMatchObject({
      factions: { owls: { credits: 20, marks: ['Rope', 'Rope'] } },
      places: { mill: { type: 'Mine' } },
      units: {
        'owls/flit': { xp: 2 },
        'owls/hob': { xp: 0, marks: ['Sword', 'Quick'] },
        'owls/wren': { status: 'retired' },
      },
    });
  });

  test('refuses what replay would', () => {
    expect(faultOf({})).toBe('Nothing has been entered yet.');
    expect(faultOf(recruit('Flit', '101'))).toBe('That is 1 Credits more than there is to spend.');
    expect(faultOf({ 'units.owls/hob.+xp': '-7' })).toMatch(/least is .6/);
    for (const name of ['hob', 'Pippin']) expect(faultOf(recruit(name, '1'))).toContain(`“${name}” cannot be used`);
  });
});

test('the organiser’s ruling changes a unit, and adds one', () => {
  const rule = (...replies) => stateAfter('1-ruling', [...replies, 'start', 'Agreed'], 'organiser').units;
  expect(rule('unit', 'rams', 'rams/hob', { '+xp': 4 })).toMatchObject({
    'rams/hob': { xp: 4 },
    'owls/hob': { xp: 6 },
  });
  expect(rule('recruit', 'rams', { name: 'Tup', type: 'Scout' })['rams/tup'].type).toBe('Scout');
});

test('under other rules a game has the units’ screens, and a log counts at once until its faction has played', () => {
  const city = {
    'campaign.md': frontMatter(`rules: hex-city
factions: { rooks: { start: A1, units: { Hob: {} } }, moths: { start: D1 } }
map: { size: 4x1 }`),
    'rounds/1/a.md': frontMatter(`orders: { rooks: move B1, moths: pass }
rulings: [{ why: Held, when: start, place: B1, owner: moths }]`),
  };
  const replies = ['moths', 'yes', { 'units.rooks/hob.fate': 'dead' }];
  expect(stateAfter('1-battle-b1-moths-rooks', replies, 'rooks', city).units['rooks/hob'].status).toBe('dead');
  expect(stateAfter('1-log', [{ 'units.rooks/hob.gains': 'Medal' }], 'rooks', city).units['rooks/hob'].marks).toEqual([
    'Medal',
  ]);
});

test.each([
  ['its cost, if no price is given', '{ start: 100, min: 0 }', {}, 70],
  ['the price that is given', '{ start: 100, min: 0 }', { 'recruits.1.-credits': '0' }, 100],
  ['nothing, from a capped track that is no money', '{ start: 4, min: 0, max: 8 }', {}, 4],
])('a recruit takes %s', (_, credits, price, left) => {
  const start = {
    'campaign.md': frontMatter(`rules: freeform
tracks: { credits: ${credits}, cost: { of: units } }
factions: { owls: {}, rams: {} }`),
  };
  const entered = { recruits: ['1'], 'recruits.1.name': 'Hob', 'recruits.1.+cost': '30', ...price };
  expect(stateAfter('1-log', [entered], 'owls', start)).toMatchObject({
    factions: { owls: { credits: left } },
    units: { 'owls/hob': { cost: 30 } },
  });
});
