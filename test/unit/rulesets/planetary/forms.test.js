import { describe, expect, test } from 'vitest';
import { playAtRandom } from '../../../../src/bot/play.ts';
import { startingFiles } from '../../../../src/club/start.ts';
import { kindOf } from '../../../../src/engine/kinds.ts';
import { groupBy } from '../../../../src/model/groups.ts';
import { nodeOf, startOf } from '../../../../src/model/node.ts';
import { stepAtRandom } from '../../../../src/model/random.ts';
import { seeded } from '../../../../src/model/seeded.ts';
import { MISSIONS, RAIDS } from '../../../../src/rulesets/planetary/nouns.ts';
import { play, RULE_SETS } from '../../../support/campaign.js';
import { campaign, drive } from '../../../support/rulesets/planetary.js';
import { newKey } from '../../../support/secrets.js';

const rules = RULE_SETS.get('planetary');
const SET_UP = {
  factions: 'karn: { reserve: 7, fleets: { Keel: 2 } }, sull: {}',
  hexes: 'A1: { owner: karn }, B1: { owner: karn }, F1: { owner: sull }',
};

function formOf(played, viewer) {
  const { pending, names } = played.history(viewer);
  const { form, blind } = pending.find(({ by }) => by === 'karn');
  const kind = kindOf(rules, form);
  return {
    blind,
    context: form.context,
    compose: () => kind.compose(form.context, names),
    judge: (answer) => kind.judge(nodeOf(answer, startOf('form')), form.context, names),
  };
}
const values = ({ among }) => among.map(({ value }) => value);

describe("a faction's own form", () => {
  const form = formOf(campaign(SET_UP), 'karn');

  test('offers only its own tiles, and no more strength than is left', () => {
    const { prompts, next } = drive(form.compose(), 'raise', 'Host', 'B1', '4', 'raise', 'Spear', 'A1');
    expect(values(prompts[2])).toEqual(['A1', 'B1']);
    expect(prompts[3]).toMatchObject({ min: 1, max: 7 });
    expect(next).toMatchObject({ min: 1, max: 3 });
  });

  test('asks again for a name that is taken', () => {
    expect(drive(form.compose(), 'raise', 'Keel').next.label).toEqual({ say: 'ask.another-name' });
  });

  test('skips the steps in which nothing can be done', () => {
    expect(drive(form.compose(), ':stop').result).toBe('pass');
  });

  test('judges in full, and leaves its context as it was', () => {
    const before = structuredClone(form.context);
    const raise = (army, strength) => ({ raise: { army, at: 'A1', strength } });
    expect(() => form.judge([raise('Host', 4), raise('Spear', 4)])).toThrow('which has 3 by then');
    expect(form.judge([raise('Host', 4), raise('Spear', 3)]).orders).toHaveLength(2);
    expect(form.context).toEqual(before);
  });

  test('counts upkeep before it offers anything to buy', () => {
    const played = campaign(SET_UP, 'preparation: { others: pass }\noffence: { others: pass }');
    // 4 for tiles and 4 for the fleet, less 2 of upkeep, buys two recruits at 3.
    expect(drive(formOf(played, 'karn').compose(), ':stop', 'recruit').next).toMatchObject({ min: 1, max: 2 });
  });
});

describe('the form for everyone else', () => {
  const form = formOf(campaign(SET_UP), 'sull');

  test('holds nothing, and checks shape alone', () => {
    expect(form).toMatchObject({ blind: true, context: null });
    const { result } = drive(form.compose(), 'raise', 'Host', 'F1', '9', ':stop');
    expect(result).toEqual([{ raise: { army: 'Host', at: 'F1', strength: 9 } }]);
    expect(form.judge(result)).toHaveLength(1);
    expect(() => form.judge([{ raise: { army: 'Host' } }])).toThrow('is missing');
  });

  test.each(['preparation', 'offence', 'consolidation'])('always writes %s of the right shape', (stage) => {
    const kind = kindOf(rules, { kind: `blind-${stage}` });
    const { names } = campaign(SET_UP).history();
    const random = seeded(1);
    const answers = Array.from({ length: 20 }, () => stepAtRandom(kind.compose(null, names), random));
    for (const answer of answers.filter((each) => each !== 'pass'))
      expect(kind.judge(nodeOf(answer, startOf('form')), null, names)).toHaveLength(
        (answer.split?.(', ') ?? answer).length,
      );
  });
});

test('bots give every order and play every mission', () => {
  const texts = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((seed) => [...playAtRandom(rules, { seed }).values()]).join('');
  const verbs = `raise reinforce assign disembark embark recall demobilise scout recon-mission spy sabotage
    espionage-mission sabotage-mission attack drop scrap hive disband recruit expand build bribe`.split(/\s+/);
  expect(verbs.filter((verb) => !new RegExp(`[-{,:] ${verb}:? `).test(texts))).toEqual([]);
  expect([...MISSIONS, ...RAIDS].filter((mission) => !texts.includes(`mission: ${mission}\n`))).toEqual([]);
});

test('bots play on through joiners and leavers', () => {
  const adjust = ({ factions, ...setUp }) => ({
    ...setUp,
    factions: { ...factions, a: { ...factions.a, leaves: 3 }, b: { ...factions.b, joins: 2 } },
  });
  for (const seed of [1, 2])
    expect(play(playAtRandom(rules, { seed, factions: ['a', 'b', 'c'], adjust })).state().status).toBe('finished');
});

test.each([2, 3, 4, 5, 6, 7, 8, 9, 12, 30])('the starter gives each of %i factions the same start', (count) => {
  const factions = Array.from({ length: count }, (_, index) => `Army ${index}`);
  const { hexes } = rules.starter.make({ factions, flags: {}, random: seeded(count) }).setUp.map;
  for (const faction of factions) {
    const held = Object.values(hexes).filter(({ owner }) => owner === faction);
    expect(held.map(({ installation }) => installation).sort()).toEqual(['manufactorum', 'power-station', 'spaceport']);
  }
});

test('which character is covert follows from the key, and neither from the seed nor from what the public sees', async () => {
  const factions = Array.from({ length: 40 }, (_, index) => `Army ${index}`);
  const plan = { rules, starter: rules.starter, title: 'T', language: 'en', factions, flags: {}, seed: 1 };
  const [one, other] = [startingFiles(plan, await newKey()), startingFiles(plan, await newKey())];
  expect(one.get('map.md')).toBe(other.get('map.md'));
  expect(one.get('forces.md')).not.toBe(other.get('forces.md'));
  const characters = Object.values(play(one).state({ as: 'organiser' }).characters);
  const pairs = [...groupBy(characters, ({ faction }) => faction).values()];
  expect(new Set(pairs.map((pair) => pair.map(({ covert }) => covert).join()))).toEqual(
    new Set(['true,false', 'false,true']),
  );
});
