import { describe, expect, test } from 'vitest';
import { kindOf } from '../../../src/engine/kinds.ts';
import { board } from '../../../src/kit/board/board.ts';
import { linkedTo } from '../../../src/kit/board/sites.ts';
import { defineRules } from '../../../src/kit/define-rules.ts';
import { orders, verb } from '../../../src/kit/orders/feature.ts';
import * as takes from '../../../src/kit/orders/takes.ts';
import { refuse } from '../../../src/kit/orders/verb.ts';
import { frontMatter, play } from '../../support/campaign.js';
import { drive } from '../../support/rulesets/planetary.js';

const claim = verb({
  fields: { hex: takes.place() },
  check({ game, faction, earlier }, { hex }) {
    if (!linkedTo(game.setting, hex).some((next) => game.ownerOf(next) === faction)) refuse('it is out of reach');
    if (earlier.some(({ values }) => values.hex === hex)) refuse('it is claimed already', 'Claim it once.');
  },
  effect: ({ game, faction }, { hex }) => game.setOwner(hex, faction),
});

const pay = verb({
  fields: { to: takes.faction(), points: takes.amount({ min: 1 }) },
  check({ game, faction }, { points }) {
    if (points > game.figure(faction, 'points')) refuse('it has too few points');
  },
  effect: ({ game }, { to, points }) => game.post({ who: to, track: 'points', amount: points, why: 'Paid' }),
});

const march = verb({
  fields: {
    banner: takes.thing({
      among: ({ known }) => known.map((name) => ({ value: name, label: name })),
      find: ({ value }, { known }) => (known.includes(value) ? value : refuse('it has no such banner')),
    }),
    to: takes.place(),
  },
  effect: ({ game, faction }, { to }) => game.setOwner(to, faction),
});

function campaign(stage, round = 'title: One') {
  const rules = defineRules({
    id: 'test',
    features: [{ prepare: () => ({ tracks: [{ id: 'points' }] }) }, board, orders(stage)],
    join: (game) => game.post({ who: 'owls', track: 'points', amount: 700, why: 'Start' }),
  });
  const setUp = `
    title: Test
    rules: test
    factions: { owls: {}, rams: {} }
    map: { size: 5x1, hexes: { B1: { owner: owls }, E1: { owner: rams } } }`;
  const played = play({ 'campaign.md': frontMatter(setUp), 'rounds/1.md': frontMatter(round) }, { rules });
  function fill(...replies) {
    const { pending, names } = played.history('public');
    const { form } = pending.find(({ by }) => by === 'owls');
    return drive(kindOf(rules, form).compose(structuredClone(form.context), names), ...replies);
  }
  return { ...played, fill };
}
const values = ({ among }) => among.map(({ value }) => value);

describe('one verb, once a round', () => {
  const stage = { verbs: { claim }, most: 1 };

  test('has its effect once every faction has answered', () => {
    expect(campaign(stage, 'orders: { owls: claim C1 }').state().places.C1.owner).toBe(null);
    expect(campaign(stage, 'orders: { owls: claim C1, rams: pass }').state().places.C1.owner).toBe('owls');
  });

  test('is refused at its line, with what would be legal', () => {
    expect(campaign(stage, 'orders:\n  owls: claim D1').errors).toMatchObject([
      { line: 3, message: '"claim D1" cannot be carried out: it is out of reach.', hint: 'Use one of: A1, C1.' },
    ]);
    expect(campaign(stage, 'orders: { owls: [claim A1, claim C1] }').errors).toMatchObject([
      { message: expect.stringContaining('more than one order') },
    ]);
  });

  test('has a form of one question, which offers what the check passes', () => {
    expect(values(campaign(stage).fill().next)).toEqual(['A1', 'C1', ':stop']);
    expect(campaign(stage).fill('C1').result).toBe('claim C1');
    expect(campaign(stage).fill(':stop').result).toBe('pass');
  });
});

describe('several verbs', () => {
  const stage = { verbs: { claim, pay } };

  test('a form offers what earlier orders have left, and the whole range of an amount', () => {
    expect(values(campaign(stage).fill('claim', 'A1', 'claim').next)).toEqual(['C1']);
    expect(campaign(stage).fill('pay', 'rams').next).toMatchObject({ min: 1, max: 700 });
    expect(campaign(stage).fill('claim', 'A1', 'pay', 'rams', '5', ':stop').result).toEqual([
      'claim A1',
      { pay: { to: 'rams', points: 5 } },
    ]);
  });

  test('`resolve` gets every order, in listed order', () => {
    const seen = [];
    const resolve = (_, given) => seen.push(...given.map(({ faction, verb, values }) => [faction, verb, values]));
    campaign({ ...stage, resolve }, 'orders: { rams: claim D1, owls: { pay: { to: rams, points: 2 } } }');
    expect(seen).toEqual([
      ['owls', 'pay', { to: 'rams', points: 2 }],
      ['rams', 'claim', { hex: 'D1' }],
    ]);
  });
});

test('orders may be written as pairs', () => {
  const stage = { verbs: { march }, implied: 'march', pair: ['banner', 'to'], knows: () => ['First', 'March'] };
  expect(campaign(stage).fill('First', 'A1', 'March', 'C1', ':stop').result).toEqual({ First: 'A1', March: 'C1' });
  expect(campaign(stage, 'orders: { owls: { March: C1 }, rams: pass }').state().places.C1.owner).toBe('owls');
  expect(campaign(stage, 'orders: { owls: { Third: C1 } }').errors).toMatchObject([
    { message: '"Third: C1" cannot be carried out: it has no such banner.', hint: 'Use one of: First, March.' },
  ]);
});
