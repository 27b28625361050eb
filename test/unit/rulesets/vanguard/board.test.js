import { describe, expect, test } from 'vitest';
import { playAtRandom } from '../../../../src/bot/play.ts';
import { sightOf } from '../../../../src/engine/history.ts';
import { vanguard } from '../../../../src/rulesets/vanguard/index.ts';
import { play, voiceFor } from '../../../support/campaign.js';
import { marl, QUIET_START, SKIRMISH } from '../../../support/rulesets/vanguard.js';

const { text } = voiceFor(vanguard, 'en');

function latestSight(rounds, viewer = 'public') {
  const history = play(marl(rounds)).history(viewer);
  return sightOf(history, history.latest);
}

describe('the diagram', () => {
  const summary = ({ regions, arrows, markers }) => ({
    way: arrows.filter(({ style }) => style === 'way').map(({ through }) => through.join(' to ')),
    passed: regions.filter(({ faint }) => faint).map(({ id }) => id),
    forces: markers.map(({ region, faction, symbol }) => `${region}: ${faction} ${symbol}`),
  });

  test('shows the short way, with only the reinforcements that came', () => {
    const sight = latestSight({ 1: QUIET_START, 3: 'battle: { winner: heron, arrived: { boar: Slingers } }' });
    expect(summary(vanguard.draw(sight))).toEqual({
      way: ['vanguards to main', 'main to count'],
      passed: ['stray', 'retreat', 'chase'],
      forces: [
        'vanguards: heron vanguard',
        'vanguards: boar vanguard',
        'main: heron main',
        'main: boar main',
        'main: boar rearguard',
      ],
    });
  });

  test('follows a vanguard that split to chase and stray', () => {
    const sight = latestSight({ 1: `${SKIRMISH}\n  choices: { pursuit: Marshal }\n  rolls: { stray: 1 }` });
    expect(summary(vanguard.draw(sight))).toMatchObject({
      way: ['vanguards to stray', 'vanguards to chase'],
      forces: expect.arrayContaining(['stray: heron vanguard', 'stray: boar rearguard', 'chase: heron pursuers']),
    });
  });
});

describe('a briefing', () => {
  const briefed = (rounds, round, viewer) => vanguard.briefing(latestSight(rounds, viewer), { round });
  const rowsOf = (blocks) => blocks.flatMap(({ rows = [] }) => rows.map((row) => row.map(text).join(' | ')));

  test('gives the models, wounds and unused items of the units that its reader knows', () => {
    const known = ['Riders | 7 | ', 'Marshal | 1 | 1 wound and Flask', 'Raiders | 6 | '];
    const blocks = briefed({ 1: QUIET_START }, 3, 'public');
    expect(rowsOf(blocks)).toEqual(known);
    expect(blocks.map((block) => text(block.text ?? null)).join()).toMatch('have worn off');
    expect(rowsOf(briefed({ 1: QUIET_START }, 3, 'boar'))).toEqual(
      expect.arrayContaining([...known, 'Warlord | 1 | Horn']),
    );
  });

  test('has only the pursuing part of a unit in the retreat, and the fortifications', () => {
    const rounds = { 1: QUIET_START, 3: 'battle: { winner: boar }\nchoices: { pursuit: { Warlord: 1, Axemen: 4 } }' };
    expect(rowsOf(briefed(rounds, 4, 'heron'))).toEqual([
      'Bowmen | 20 | Fire Arrow',
      'Caltrops (fortification) | 1 | ',
      'Axemen | 4 | ',
      'Warlord | 1 | Horn',
    ]);
  });
});

test.each(['en', 'ca', 'es'])('every event is told in %s with no fact missing', (language) => {
  const voice = voiceFor(vanguard, language);
  for (let seed = 1; seed <= 20; seed++)
    for (const { events } of play(playAtRandom(vanguard, { seed })).history().rounds)
      for (const { type, facts } of events.filter((event) => vanguard.words.en[`event.${event.type}`]))
        expect(voice.say(`event.${type}`, facts)).toMatch(/^(?!.*(none|NaN|[{}]| {2})).+\.$/);
});
