import { describe, expect, test } from 'vitest';
import { playAtRandom } from '../../../../src/bot/play.ts';
import { sightOf } from '../../../../src/engine/history.ts';
import { play, voiceFor } from '../../../support/campaign.js';
import { reach, round, rules } from '../../../support/rulesets/sub-sector.js';

const english = voiceFor(rules, 'en');

function phrasesIn(data) {
  if (typeof data !== 'object' || data === null) return [];
  return [...('say' in data ? [data] : []), ...Object.values(data).flatMap(phrasesIn)];
}

const latestOf = (campaign) => sightOf(campaign.history('public'), campaign.history('public').latest);
const battlesIn = ({ events }) => events.filter(({ type }) => type === 'battle').map(({ facts }) => facts);

function briefingAfter(...rounds) {
  const sight = latestOf(reach({}, ...rounds));
  return phrasesIn(rules.briefing(sight, battlesIn(sight)[0])).map(english.text);
}

describe('a briefing', () => {
  test('gives the defence to the side of the owner, even when it attacks', () => {
    const lines = briefingAfter(
      round('loyalist', '', 'rulings: [{ why: A treaty, place: Claim Rock, owner: ferrum }]'),
      round('traitor', 'noctis: Claim Rock'),
      round('loyalist', 'solis: Claim Rock, ruina: Claim Rock'),
    );
    expect(lines).toContainEqual(expect.stringMatching(/^1 extra Stratagem point for .*solis\./));
    expect(lines).toContain('Victory for traitor captures claim-rock.');
    expect(lines).toContain('Victory for loyalist keeps claim-rock, though it stays Occupied.');
  });

  test('gives no bonus on a neutral planet', () => {
    const lines = briefingAfter(round('loyalist', 'solis: Claim Rock, ruina: Claim Rock'));
    expect(lines).toContain('The planet is neutral, so neither side has a bonus.');
    expect(lines).toContain('Rugged: a fair amount of scenery, of mixed kinds');
  });

  test('tells which hex is at stake', () => {
    const lines = briefingAfter(
      round('traitor', 'noctis: Barley'),
      round('loyalist', 'solis: Barley A1, ruina: Barley'),
    );
    expect(lines).toContain('Victory for loyalist takes back the spaceport at A1, and frees barley.');
    expect(lines).toContain('Victory for traitor holds the spaceport at A1.');
  });
});

test('the chart shows owner, occupier, type and defence, and the surface who holds each hex', () => {
  const sight = latestOf(reach({}, round('traitor', 'noctis: Barley')));
  expect(rules.draw(sight).regions.find(({ id }) => id === 'barley')).toMatchObject({
    owner: 'ferrum',
    occupier: 'traitor',
    terrain: 'agri-world',
    pips: 0,
  });
  const { scene } = rules.panel(sight, { kind: 'place', id: 'barley' }).find(({ kind }) => kind === 'scene');
  expect(scene.regions.map(({ side }) => side)).toEqual(['traitor', 'loyalist', 'loyalist', 'loyalist']);
});

test.each(rules.starter.flags.variant.choices)('all that a campaign of %s shows has its words', (variant) => {
  const flags = { variant, surfaces: 'all', 'scorched-earth': 'yes', fortifying: 'yes' };
  const history = play(playAtRandom(rules, { seed: 3, flags, rounds: 8 })).history('public');
  const pages = [
    { kind: 'overview' },
    ...[...history.factions.keys()].map((id) => ({ kind: 'faction', id })),
    ...[...history.places.keys()].map((id) => ({ kind: 'place', id })),
  ];
  const shown = history.rounds.map((each) => {
    const sight = sightOf(history, each);
    const own = each.events.filter(({ type }) => `event.${type}` in rules.words.en);
    return [
      each.events,
      own.map(({ type, facts }) => ({ say: `event.${type}`, facts })),
      rules.draw(sight),
      pages.map((page) => rules.panel(sight, page)),
      battlesIn(sight).map((battle) => rules.briefing(sight, battle)),
    ];
  });
  const sections = rules.rulebook(history.setting, history.latest.options);
  const phrases = phrasesIn([shown, sections, sections.map(({ id, facts }) => ({ say: `rule.${id}`, facts }))]);
  for (const voice of ['en', 'ca', 'es'].map((language) => voiceFor(rules, language)))
    expect(phrases.filter((phrase) => !voice.has(phrase.say) || /NaN|[{}]/.test(voice.text(phrase)))).toEqual([]);
});

test('a faction’s page adds up its income, with an Occupied planet halved', () => {
  const sight = latestOf(reach({}, round('loyalist', 'solis: Spire')));
  const { rows } = rules.panel(sight, { kind: 'faction', id: 'noctis' }).find(({ kind }) => kind === 'table');
  expect(rows.map((row) => row.at(-1))).toEqual([500, 350, 850]);
});
