import { describe, expect, test } from 'vitest';
import { playAtRandom } from '../../../../src/bot/play.ts';
import { vanguard } from '../../../../src/rulesets/vanguard/index.ts';
import { frontMatter, play } from '../../../support/campaign.js';
import { marl, QUIET_START, SET_UP, SKIRMISH } from '../../../support/rulesets/vanguard.js';

const faults = (files) => play(files).errors.map(({ message, hint }) => `${message} ${hint}`);
const army = (sections) => marl({}, { heron: `armies: { heron: { ${sections} } }` });
const mainBattle = (keys, more = '') => marl({ 1: QUIET_START, 3: `battle: { ${keys} }\n${more}` });
const says = (pattern) => expect.stringMatching(pattern);

describe('the set-up', () => {
  test.each([
    ['three factions', SET_UP.replace('boar:', 'crow: {}, boar:'), /exactly two factions, not 3/],
    ['another length', `${SET_UP}\n  rounds: 3`, /"rounds" is 3/],
    ['a leaver', SET_UP.replace('player: Bob', 'leaves: 3'), /"boar" has "leaves"/],
    ['a map', `${SET_UP}\n  map: { size: 3x3 }`, /"map" is not a key/],
    ['no size', SET_UP.replace('size: 1500', ''), /"size" is missing/],
  ])('cannot have %s', (_, setUp, fault) => expect(faults(marl({}, { setUp }))).toEqual([says(fault)]));

  test('keeps its size', () => expect(faults(marl({ 1: 'options: { size: 900 }' }))).toEqual([says(/cannot change/)]));
});

describe('an army', () => {
  test('may fill every limit exactly', () =>
    expect(faults(army('vanguard: { A: 500 }, main: { constructor: 500 }, rearguard: { C: 500 }'))).toEqual([]));

  test('is refused with the figures, for all its faults at once', () =>
    expect(
      faults(army('vanguard: { A: 501, Ditch: { points: 0, fortification: yes } }, rearguard: { a: 1100 }')),
    ).toEqual(
      expect.arrayContaining([
        says(/vanguard is worth 501 points, but a third of 1500 allows 500 at most. Drop 1 /),
        says(/"Ditch" is a fortification in the vanguard/),
        says(/main body is empty/),
        says(/rearguard is worth 1100/),
        says(/The unit "a" is given twice/),
        says(/army is worth 1601 points, but "size" allows 1500/),
      ]),
    ));

  test('has no two items of one name', () =>
    expect(
      faults(
        army(
          'vanguard: { A: { points: 1, items: Horn } }, main: { B: { points: 1, items: horn } }, rearguard: { C: 1 }',
        ),
      ),
    ).toEqual([says(/The item "horn" is given twice/)]));

  test('cannot be passed', () =>
    expect(faults(marl({}, { heron: 'armies: { heron: pass }' }))).toEqual([says(/cannot pass/)]));
});

describe("a battle's entry", () => {
  test.each([
    ['losses: { heron: { Halberds: 31 } }', /cannot lose 31 models: it has 30/],
    ['arrived: { heron: Riders }, losses: { heron: { Riders: 8 } }', /cannot lose 8 models: it has 7/],
    ['losses: { heron: { Halbreds: 1 } }', /Did you mean "Halberds"/],
    ['wounds: { heron: { Marshal: 1 } }', /"Marshal" is not on the table.*"arrived"/],
    ['used: { heron: Flask }', /bearer is not on the table/],
    ['used: { heron: Horn }', /not an item of any unit that heron has/],
    ['used: { boar: [Horn, horn] }', /"horn" is given twice/],
    ['losses: { heron: { Knights: 1 }, Ann: { Knights: 1 } }', /"losses" for "Ann" is given twice/],
    ['arrived: { heron: Knights }', /"Knights" is not a reinforcement/],
    ['arrived: { heron: Caltrops }', /"Caltrops" is not a reinforcement/],
    ['arrived: { heron: Bowmen }, arrivals: { heron: { Bowmen: 1/1 } }', /arrival of "Bowmen" is given twice/],
    ['arrivals: { heron: { Bowmen: [2/1] } }', /starts at 1/],
    ['arrivals: { heron: { Bowmen: [1/1, 2/5] } }', /follows 1\/1, on which the unit arrived/],
    ['arrivals: { heron: { Bowmen: [1/7] } }', /"1\/7" is not an arrival roll/],
    ['recovered: { boar: 50 }', /belongs to the last battle/],
  ])('refuses %s', (keys, fault) => expect(faults(mainBattle(`winner: heron, ${keys}`))).toEqual([says(fault)]));

  test('is the only one of its round', () =>
    expect(faults(marl({ 1: 'battles: [{ winner: heron }, { winner: boar }]' }))).toEqual([says(/is one battle/)]));

  test('is sent on to round 3 when there is no second battle', () =>
    expect(faults(marl({ 1: QUIET_START, 2: 'battle: { winner: boar }' }))).toEqual([says(/rounds\/3\.md/)]));

  test('completes the listing of its game', () => {
    const files = { ...marl({ 1: 'battles: [{ date: 2027-02-06 }]' }), 'rounds/1/report.md': frontMatter(SKIRMISH) };
    expect(play(files).state().fought).toEqual([1]);
  });

  test("takes players' names, and rolls written as one line", () => {
    const { factions } = play(mainBattle('winner: Bob, arrivals: { Ann: { bowmen: "1/4, 2 / 2" } }')).state();
    expect(factions.boar.points).toBe(4 + 1 + 2);
  });
});

describe('an illegal pursuit', () => {
  const afterSkirmish = (force) => marl({ 1: `${SKIRMISH}\n  choices: { pursuit: ${force} }` });
  const afterBattle = (force) => mainBattle('winner: heron', `choices: { pursuit: ${force} }`);

  test.each([
    [afterSkirmish, '{ Riders: 5 }', /worth 100 points, less than the 120/],
    [afterSkirmish, '{ Riders: 8 }', /cannot send 8 models: it has 7/],
    [afterSkirmish, '[Knights]', /"Knights" is not among/],
    [afterBattle, 'Knights', /worth 320 points, but half of the 620 left on the table allows 310/],
    [afterBattle, '{ Knights: 6, Halberds: 1 }', /"Halberds" \(speed 4\).*"Knights" \(speed 7\).*280 points.*310/],
    [afterBattle, 'none', /must send at least one model/],
    [afterBattle, '{ Knights: 0 }', /at least one model/],
  ])('gives the figures, and a force that can be pasted (%#)', (campaign, force, fault) => {
    const [message] = faults(campaign(force));
    expect(message).toMatch(fault);
    expect(faults(campaign(/"pursuit: (\{.*\})"/.exec(message)[1]))).toEqual([]);
  });
});

test('a unit split by both pursuits counts as three parts, each rounded down', () => {
  const heron =
    'armies: { heron: { vanguard: { Riders: { points: 500, models: 7, speed: 9 } }, main: { Pikes: 100 }, rearguard: { Bows: 10 } } }';
  const rounds = {
    1: 'battle: { winner: heron, losses: { boar: { Raiders: 9 } } }\nchoices: { pursuit: { Riders: 2 } }\nrolls: { stray: 3 }',
    3: 'battle: { winner: heron, arrived: { heron: Riders } }\nchoices: { pursuit: { Riders: 3 } }',
    4: 'battle: { winner: heron, losses: { heron: { Riders: 2 } }, recovered: { heron: 5 } }',
  };
  const { units, counted, count } = play(marl(rounds, { heron })).state().factions.heron;
  expect(units.riders).toMatchObject({ models: 5, pursuers: 3 });
  expect(counted.map(({ label, amount }) => [label.say, amount])).toEqual([
    ['counted.chased', 142],
    ['counted.held', 142],
    ['counted.held', 100],
    ['counted.unused', 10],
    ['counted.last-battle', 71],
    ['counted.recovered', 5],
  ]);
  expect(count).toBe(470);
});

test('bots reach every branch', () => {
  const seen = new Set();
  for (let seed = 1; seed <= 150; seed++) {
    const { rounds } = play(playAtRandom(vanguard, { seed })).history();
    for (const { type, facts } of rounds.flatMap(({ events }) => events))
      seen.add(`event.${type}`).add(facts.why?.say).add(facts.edge?.say).add(facts.verdict);
    for (const { counted } of Object.values(rounds.at(-1).state.factions))
      for (const { label } of counted) seen.add(label.say);
  }
  const branches = Object.keys(vanguard.words.en).filter((key) => /^(event|why|edge|counted)\./.test(key));
  expect([...branches, 'decisive', 'close', 'draw'].filter((branch) => !seen.has(branch))).toEqual([]);
});

describe('names of units and items', () => {
  const heron = `armies:
  heron:
    vanguard: { Łowcy: { points: 200, models: 10, items: [Røg, 🔥] }, Pikes 🐉: { points: 200, models: 10 } }
    main: { Pikes 🦊: 100 }
    rearguard: { Bowmen: 100 }`;
  const skirmish = (keys, more = '') => marl({ 1: `battle: { winner: heron, ${keys} }\n${more}` }, { heron });

  test('match in plain letters, and emoji tell them apart', () => {
    const keys = 'losses: { heron: { Lowcy: 3, Pikes 🐉: 1 }, boar: { Raiders: 14 } }, used: { heron: [Rog] }';
    const { units } = play(skirmish(keys, 'choices: { pursuit: { lowcy: 2 } }')).state().factions.heron;
    expect(units).toMatchObject({
      łowcy: { models: 7, pursuers: 2, itemNames: ['🔥'] },
      'pikes-u1f409': { models: 9 },
      'pikes-u1f98a': { models: 1 },
    });
  });

  test('two spellings of one are refused', () =>
    expect(faults(skirmish('losses: { heron: { Lowcy: 3, Łowcy: 1 } }'))).toEqual([says(/"Łowcy" is given twice/)]));
});
