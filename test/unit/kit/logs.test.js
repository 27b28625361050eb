import { describe, expect, test } from 'vitest';
import { defineRules } from '../../../src/index.ts';
import { withUnits } from '../../../src/kit/with-units.ts';
import { frontMatter, play } from '../../support/campaign.js';
import { campaign } from '../../support/rulesets/freeform.js';

const GANGS = `
tracks:
  credits: { start: 10, min: 0, max: 100 }
  goals: 0
  conceded: { formula: against(goals) }
  xp: { of: units, min: 0, max: 9 }
factions:
  owls: { units: { Hob: {}, "Smoke, Jr": {} } }
  rams: { units: { Grub: {} } }`;

const withFiles = (files, setUp = GANGS) =>
  play({
    'campaign.md': frontMatter(`rules: freeform${setUp}`),
    ...Object.fromEntries(Object.entries(files).map(([name, yaml]) => [`rounds/1/${name}.md`, frontMatter(yaml)])),
  });
const told = ({ errors }) => errors.map(({ message, hint }) => `${message} ${hint}`).join('\n');

describe('the order of games and logs', () => {
  const GAME = 'battle: { between: [owls, rams], winner: owls, credits: { owls: 50 } }';
  const LOG = 'log: { owls: { add: { credits: -40 } } }';

  test('with no dates, a game comes before a log, whatever their files are called', () => {
    expect(withFiles({ a: LOG, b: GAME }).state().factions.owls.credits).toBe(20);
  });

  test('a log that overspends ahead of an undated game is told to date the game', () => {
    const played = withFiles({ a: `sent: 2027-02-06T10:00:00Z\n${LOG}`, b: GAME });
    expect(told(played)).toMatch(/rounds\/1\/b\.md.*"date"/);
    const dated = withFiles({ a: `sent: 2027-02-06T10:00:00Z\n${LOG}`, b: `date: 2027-02-05\n${GAME}` });
    expect(dated.state().factions.owls.credits).toBe(20);
  });

  test('a log counts while a listed game is awaited', () => {
    const played = withFiles({ a: 'battle: { between: [owls, rams] }', b: 'log: { owls: { recruit: Wren } }' });
    expect(played.state()).toMatchObject({ status: 'waiting', units: { 'owls/wren': { status: 'ready' } } });
  });
});

test("the story of a file with one faction's log alone is its dispatch", () => {
  const files = { a: 'log: { owls: { why: Rest } }', b: 'log: { owls: { why: Rest }, rams: { why: Rest } }' };
  expect(withFiles(files).history('public').latest.texts).toMatchObject([
    { kind: 'dispatch', subject: 'owls' },
    { kind: 'story' },
  ]);
});

test('a change is cut at a limit and told, and the postings still add up', () => {
  const played = campaign(
    GANGS,
    'battle: { between: [owls, rams], winner: owls, credits: { owls: 500 }, goals: { rams: 2 }, units: { Hob: { xp: 20 } } }',
  );
  const { events } = played.history().rounds[1];
  expect(events.filter(({ type }) => type.endsWith('limited')).map(({ facts }) => facts.limit)).toEqual([100, 9]);
  expect(events.find(({ facts }) => facts.track === 'credits').facts).toMatchObject({ amount: 90, total: 100 });
  expect(played.state().factions).toMatchObject({ owls: { conceded: 2 }, rams: { conceded: 0 } });
});

test.each([
  ['log: { owls: { unit: Hob, add: { xp: -1 } } }', 'least is 0'],
  ['log: { owls: { add: { xp: 1 } } }', 'none is named'],
  ['log: { owls: { unit: Grub, gains: Rope } }', 'not a unit of owls'],
  ['log: { owls: { unit: rams/Grub, gains: Rope } }', 'ruling'],
  ['log: { owls: { unit: Hob, loses: Rope } }', 'no mark "Rope"'],
  ['log: { owls: { unit: Hob, captor: owls } }', 'its own'],
  ['log: { owls: [{ unit: Hob, name: Old Hob }, { recruit: hob }] }', 'has had a unit called "hob"'],
  ['rulings: { why: Stray, recruit: Fang, when: start }', 'which faction'],
  ['rulings: { why: All, faction: all, recruit: Fang }', 'for one faction'],
  ['battle: { between: [owls, rams], winner: owls, units: { Hob: { xp: 1 }, owls/Hob: { xp: 1 } } }', 'twice'],
  ['battle: { between: [owls, rams], winner: owls, fielded: Nobody }', 'not a unit'],
])('%s is a fault', (round, words) => {
  expect(told(campaign(GANGS, round))).toContain(words);
});

test('a unit comes back from the dead, and a name may have a comma', () => {
  const played = campaign(
    GANGS,
    'battle:\n  between: [owls, rams]\n  winner: rams\n  fielded: Smoke, Jr, Hob\n  units: { Hob: { fate: dead } }',
    'closed: true\nrulings: { why: Only stunned, unit: Hob, fate: back, add: { xp: 1, credits: -4 } }',
  );
  expect(played.state()).toMatchObject({
    units: { 'owls/hob': { status: 'ready', xp: 1 } },
    factions: { owls: { credits: 6 } },
  });
});

test('the total of several dice is within their range', () => {
  const setUp = `${GANGS}\noptions: { effects: { why: Luck, after: round, add: { goals: 2D6 } } }`;
  const rolled = (total) => campaign(setUp, `closed: true\nrolls: { Luck owls: ${total}, Luck rams: 2 }`);
  expect(told(rolled(1))).toContain('from 2 to 12');
  expect(rolled(12).state().factions.owls.goals).toBe(12);
});

describe("a club's own rules", () => {
  const SET_UP = frontMatter(
    'rules: ./ours.ts\nrounds: 1\ntracks: { xp: { of: units } }\nfactions: { owls: { units: { Hob: {} } } }',
  );
  const withRound = (rules, yaml) =>
    play({ 'campaign.md': SET_UP, 'rounds/1.md': frontMatter(yaml) }, { rules: withUnits(defineRules(rules)) });

  test('get units, and keep a state of their own shape', () => {
    const rules = {
      prepare: () => ({ state: new Map([['units', 7]]) }),
      round: (game) => game.post({ who: 'owls', track: 'points', amount: game.state.get('units'), why: 'Ours' }),
    };
    expect(withRound(rules, 'log: { owls: { unit: Hob, add: { xp: 2 } } }').state()).toMatchObject({
      factions: { owls: { points: 7 } },
      units: { 'owls/hob': { xp: 2 } },
    });
  });

  test('change no roster by a secret game', () => {
    const rules = { secrets: { lifted: () => false }, round: (game) => void game.battle({ between: ['owls'] }) };
    expect(told(withRound(rules, 'battle: { winner: owls, units: { Hob: { xp: 1 } } }'))).toContain(
      'rosters are public',
    );
  });

  test.each(['add: { points: 1 }', 'unit: Hob, at: none'])('take no log with %s', (entry) => {
    expect(withRound({ round() {} }, `log: { owls: { ${entry} } }`).errors).toMatchObject([{ file: 'rounds/1.md' }]);
  });
});

describe('naming a unit', () => {
  const withRound = (keys) =>
    play({
      'campaign.md': frontMatter(`rules: freeform
tracks: { credits: 0, xp: { of: units } }
factions: { owls: { units: { Hob: {} } }, rams: {} }`),
      'rounds/1.md': frontMatter(keys),
    });

  test('a game that names a recruit too soon says how to bring the log forward', () => {
    const { diagnostics } = withRound(`battle: { between: [owls, rams], winner: owls, units: { Wren: { xp: 1 } } }
log: { owls: [{ recruit: Wren }] }`);
    expect(diagnostics[0].hint).toContain('when: start');
  });
});
