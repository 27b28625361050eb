import { describe, expect, test } from 'vitest';
import { frontMatter, play } from '../../support/campaign.js';

const SET_UP = frontMatter(`
  title: Test
  rules: hex-city
  options: { missions: [Vigil, Beacon] }
  factions:
    rooks: { archetypes: [seek-and-destroy], start: A1, player: [Ann, Bea] }
    moths: { archetypes: [seek-and-destroy], start: B1, player: Bea, name: Pale Moths }
    constructor: { archetypes: [seek-and-destroy], start: E1, leaves: 3 }
  map: { size: 5x2 }
`);
const ATTACK = 'orders: { rooks: move B1, others: pass }';
const campaign = (rounds) =>
  play({
    'campaign.md': SET_UP,
    ...Object.fromEntries(
      Object.entries(rounds).map(([name, keys]) => [
        `rounds/${name}.md`,
        keys.startsWith('---') ? keys : frontMatter(keys),
      ]),
    ),
  });

describe('names', () => {
  test('a player names a faction only if they play no other', () => {
    expect(
      campaign({ 1: 'orders: { Ann: pass }' })
        .state()
        .pending.map(({ faction }) => faction),
    ).toEqual(['moths', 'constructor']);
    expect(campaign({ 1: 'orders: { Bea: pass }' }).errors).toMatchObject([{ code: 'unknown-name' }]);
  });

  test('one key under two spellings is given twice', () => {
    const { errors } = campaign({
      1: `${ATTACK}\nbattle: { at: B1, winner: moths }\nchoices: { retreat rooks: A1, retreat Ann: A1 }`,
    });
    expect(errors).toMatchObject([{ code: 'given-twice' }]);
  });

  test.each(['draw', 'Others', 'organiser'])('no faction is called %s', (name) => {
    expect(play({ 'campaign.md': SET_UP.replace('Pale Moths', name) }).errors).toMatchObject([
      { code: 'bad-name', line: 7 },
    ]);
  });
});

describe('offered questions', () => {
  const offered = (rounds) =>
    campaign(rounds)
      .state()
      .offered.map(({ key }) => key);
  const fought = `${ATTACK}\nbattle: { at: B1, winner: moths }`;

  test('a die for a briefing is on offer until its game has an outcome', () => {
    expect(offered({ 1: ATTACK })).toEqual(['mission B1']);
    expect(offered({ 1: fought })).not.toContain('mission B1');
  });

  test('a default stays on offer into the next round, until a die or an outcome is written', () => {
    expect(offered({ 1: fought, 2: ATTACK })).toEqual(['retreat rooks', 'mission B1']);
    expect(offered({ 1: fought, 2: `${ATTACK}\nrolls: { mission B1: Vigil }` })).toEqual([]);
  });
});

describe('faults', () => {
  test('those that do not depend on each other are reported together, beyond the waiting round too', () => {
    const { errors } = campaign({
      1: 'orders: { rooks: move E2, moths: fly }',
      2: 'orders: { rooks: swim }',
      3: 'orders: { constructor: pass }',
      4: 'titel: Four',
    });
    expect(errors.map(({ file, code }) => `${file} ${code}`)).toEqual([
      'rounds/1.md illegal-order',
      'rounds/1.md unknown-verb',
      'rounds/2.md unknown-verb',
      'rounds/3.md not-playing',
      'rounds/4.md unknown-key',
    ]);
  });

  test('an illegal order does not make the results of its round strays', () => {
    expect(
      campaign({ 1: 'orders: { rooks: move C1, others: pass }\nbattle: { at: B1, winner: moths }' }).diagnostics,
    ).toMatchObject([{ code: 'illegal-order' }]);
  });

  test('the first contradiction of a correction offers a ruling instead', () => {
    const { errors } = campaign({
      1: 'orders: { others: pass }',
      2: 'orders: { rooks: move A1, others: pass }',
      3: 'orders: { rooks: move E2 }',
    });
    expect(errors).toMatchObject([
      { file: 'rounds/2.md', hint: expect.stringContaining('ruling in the current round') },
    ]);
  });

  test('an entry that fits no game of the waiting round is a warning', () => {
    expect(campaign({ 1: `${ATTACK}\nbattle: { at: c2, winner: moths }` }).diagnostics).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('"c2"') },
    ]);
  });

  test.each([
    ['{ why: Gift, place: A2 }', 'what happens to the place'],
    ['{ why: Gift, add: { points: 1 } }', 'who gets this'],
    ['{ why: Gift, faction: rooks, add: { pionts: 1 } }', 'pionts'],
    ['{ why: Gift, faction: rooks, waive: gravity }', 'gravity'],
    ['{ faction: rooks, add: { points: 1 } }', '"why" is missing'],
  ])('the ruling %s is refused', (ruling, words) => {
    expect(campaign({ 1: `rulings: [${ruling}]` }).errors).toMatchObject([{ message: expect.stringContaining(words) }]);
  });
});

test('a ruling may add to a leaver, and do nothing else to it', () => {
  const rounds = (effect) => ({
    1: 'orders: { others: pass }',
    2: 'orders: { others: pass }',
    3: `rulings: [{ why: Late, when: start, faction: constructor, ${effect} }]`,
  });
  expect(campaign(rounds('add: { points: 2 }')).state().factions.constructor).toMatchObject({ points: 3, at: null });
  expect(campaign(rounds('move: E2')).errors).toMatchObject([{ code: 'not-playing' }]);
});

describe('narrative', () => {
  const rounds = {
    '1/a-orders': frontMatter('title: By night\norders: { rooks: move B1 }', 'We go.'),
    '1/b-story': frontMatter('title: The first day\nphase: The siege'),
    '1/c-report': frontMatter('battle: { at: B1, winner: moths }', 'It went badly.'),
  };
  const kinds = (files, viewer) =>
    campaign(files)
      .history(viewer)
      .rounds[1].texts.map(({ kind }) => kind);

  test('a dispatch is its sender’s alone, and a report is held back, until the stage closes', () => {
    expect(kinds(rounds, 'public')).toEqual(['story']);
    expect(kinds(rounds, 'moths')).toEqual(['story']);
    expect(kinds(rounds, 'rooks')).toEqual(['dispatch', 'story']);
    expect(kinds({ ...rounds, 1: 'orders: { others: pass }' }, 'public')).toEqual([
      'story',
      'dispatch',
      'story',
      'report',
    ]);
  });

  test('a round takes its title from a story, and its phase from the last one given', () => {
    const history = campaign({ ...rounds, 1: 'orders: { others: pass }' }).history('public');
    expect(history.rounds.slice(1)).toMatchObject([
      { title: 'The first day', phase: 'The siege' },
      { title: undefined, phase: 'The siege' },
    ]);
  });
});
