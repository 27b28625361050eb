import { describe, expect, test } from 'vitest';
import { playAtRandom } from '../../../../src/bot/play.ts';
import { sightOf } from '../../../../src/engine/history.ts';
import { seeded } from '../../../../src/model/seeded.ts';
import { voiceOf } from '../../../../src/words/voice.ts';
import { play, RULE_SETS } from '../../../support/campaign.js';
import { campaign, drive, QUIET } from '../../../support/rulesets/planetary.js';

const rules = RULE_SETS.get('planetary');
const english = voiceOf('en', rules.words.en, () => undefined);

function briefingsOf(history) {
  const pending = history.latest.events.filter(({ type, facts }) => type === 'battle' && !facts.outcome);
  return pending.map(({ facts }) => rules.briefing(sightOf(history, history.latest), facts));
}
const ofKind = (blocks, wanted) => blocks.filter(({ kind }) => kind === wanted);
const rowsOf = ({ rows }) => rows.map((row) => row.map(english.text));
const termsOf = ({ terms }) => terms.map(({ label, amount }) => [english.text(label), amount]);

describe('a briefing', () => {
  const waiting = (missions) =>
    campaign(
      {
        factions: 'karn: {}, sull: { reserve: 6 }, teth: {}',
        hexes: `A1: { owner: karn }, B1: { terrain: forest }, C1: { owner: sull, installation: shield-generator },
          D1: { terrain: mountains }, F1: { owner: sull, installation: manufactorum }`.replace('\n', ''),
      },
      `
      preparation:
        karn: [raise: { army: Host, at: A1, strength: 9 }]
        sull: [raise: { army: Maw, at: C1, strength: 4 }]
        teth: pass
      offence: { karn: [attack: { army: Host, at: C1, missions: ${missions} }], others: pass }`,
    );

  test('gives the players the points, and the odds before and after', () => {
    const [blocks] = briefingsOf(waiting('major-battle').history('sull'));
    expect(ofKind(blocks, 'table').map(rowsOf)).toEqual([
      [
        ['Host', 'karn', '7', 'Attacks', '+5%'],
        ['Maw', 'sull', '6', '3+', '+0%'],
      ],
      [
        ['As things stand', '67%'],
        ['A win for karn', '83%'],
        ['A win for sull', '33%'],
      ],
    ]);
  });

  test('gives each player the terms of its own strength alone', () => {
    const [blocks] = briefingsOf(waiting('major-battle').history('sull'));
    expect(ofKind(blocks, 'sum').map(termsOf)).toEqual([
      [
        ['Strength', 4],
        ['Share of the reserve', 2],
      ],
    ]);
  });

  test.each(['public', 'teth'])('gives %s no figure', (viewer) => {
    const [blocks] = briefingsOf(waiting('major-battle').history(viewer));
    expect(ofKind(blocks, 'sum')).toEqual([]);
    expect(ofKind(blocks, 'table').map(rowsOf)).toEqual([
      [
        ['Host', 'karn'],
        ['Maw', 'sull'],
      ],
    ]);
  });

  test.each([
    ['kill-the-hq', ['open']],
    ['secure-retreat', ['forest']],
    ['cut-supply-lines', ['mountains', 'open']],
  ])('sets %s on the right ground', (mission, terrains) => {
    const [blocks] = briefingsOf(waiting(mission).history('public'));
    expect(ofKind(blocks, 'tool').map(({ context }) => context.terrain)).toEqual(terrains);
  });
});

describe('the battlefield generator', () => {
  const ground = { terrain: 'urban', faces: ['ruins', 'ruins', 'hill', 'hill', 'hill', 'building'] };
  const regionsOf = (context, seed, ...replies) =>
    drive(rules.tools.battlefield({ ...ground, ...context }, seeded(seed)), ...replies).result[0].scene.regions;
  const seeds = Array.from({ length: 100 }, (_, index) => index + 1);
  const empty = { installation: null, owner: null };

  test('fills about half the squares, by the faces of the die', () => {
    const pieces = seeds.flatMap((seed) => regionsOf(empty, seed, '6x4', 'no').flatMap(({ symbols }) => symbols));
    expect(pieces.length / 2400).toBeCloseTo(0.5, 1);
    expect(pieces.filter((piece) => piece === 'hill').length / pieces.length).toBeCloseTo(0.5, 1);
  });

  test("draws a club's own piece with a plain symbol", () => {
    const regions = regionsOf({ ...empty, faces: ['Lava Pool'] }, 1, '6x4', 'yes', '1');
    expect(regions.flatMap(({ symbols }) => symbols)).toEqual(['scenery']);
  });

  test('uses no more pieces than the club owns', () => {
    const pieces = regionsOf(empty, 1, '8x6', 'yes', '2', '0', '1').flatMap(({ symbols }) => symbols);
    expect(pieces.sort()).toEqual(['building', 'ruins', 'ruins']);
  });

  test.each([
    ['karn', { x: 210, y: 60 }],
    [null, { x: 210, y: 150 }],
  ])('puts the installation of %s in its place', (owner, centre) => {
    const site = regionsOf({ installation: 'spaceport', owner }, 1, '6x4', 'no').at(-1);
    expect(site).toMatchObject({ symbols: ['spaceport'], shape: { centre } });
  });
});

test('a support account is shown term by term, to its owner alone', () => {
  const played = campaign({ hexes: 'A1: { owner: karn, installation: hive-city }' }, QUIET, QUIET);
  const accounts = (viewer) => {
    const history = played.history(viewer);
    return ofKind(rules.panel(sightOf(history, history.rounds[2]), { kind: 'round' }), 'sum');
  };
  expect(accounts('public')).toEqual([]);
  expect(accounts('karn').map(termsOf)).toEqual([
    [
      ['In store', 4],
      ['1 tile', 2],
      ['1 manufactorum with power', 2],
      ['10 points of fleet free to forage', 20],
      ['The hive city at A1', -5],
      ['Upkeep of fleets', -10],
      ['Left over, with room for only 4', -9],
    ],
  ]);
});

test('every phrase of a campaign, its pages and its forms has a message that can be read in each language', () => {
  const phrases = new Map();
  function gather(value) {
    if (typeof value !== 'object' || value === null) return;
    if (typeof value.say === 'string') phrases.set(value.say, value);
    Object.values(value).forEach(gather);
  }
  const listening = (kind) => ({
    ...kind,
    *compose(context, names) {
      const steps = kind.compose(context, names);
      let step = steps.next('');
      for (; !step.done; step = steps.next(yield step.value)) gather(step.value);
      return step.value;
    },
  });

  for (const seed of [1, 2, 3]) {
    const files = [
      ...playAtRandom({ ...rules, kinds: rules.kinds.map(listening) }, { seed, rounds: 4, layout: 'split' }),
    ];
    const history = play(new Map(files)).history();
    for (const round of history.rounds) {
      const sight = sightOf(history, round);
      const pages = [
        { kind: 'round' },
        { kind: 'standings' },
        { kind: 'faction', id: 'free-holds' },
        { kind: 'place', id: 'B1' },
      ];
      gather([rules.draw(sight), pages.map((page) => rules.panel(sight, page))]);
      gather(round.events.map(({ type, facts }) => (type === 'battle' ? facts.name : { say: `event.${type}`, facts })));
    }
    gather(
      rules
        .rulebook(history.setting, history.latest.options)
        .map(({ id, ...rest }) => ({ say: `rule.${id}`, ...rest })),
    );
    const games = files.flatMap(([, text], index) => (text.includes('battle:') ? index : []));
    for (const index of games.slice(0, 8)) gather(briefingsOf(play(new Map(files.slice(0, index))).history()));
  }

  const general =
    /^(answer|result|played|pick)\.|^ask\.(winner|played)$|^event\.(owner|posting|rolled|chose|passed|finished)$/;
  const own = [...phrases.values()].filter(({ say }) => !general.test(say));
  expect(own.length).toBeGreaterThan(250);
  for (const [language, messages] of Object.entries(rules.words)) {
    const voice = voiceOf(language, messages, () => undefined);
    expect(own.map(({ say }) => say).filter((key) => !voice.has(key))).toEqual([]);
    expect(
      own.map(voice.text).filter((text) => /\bnone\b(?!\.)|NaN|undefined|\{/.test(text) && text.length < 200),
    ).toEqual([]);
    for (const key of Object.keys(messages)) expect(() => voice.say(key, {}), key).not.toThrow();
  }
});
