import { expect, test } from 'vitest';
import { playAtRandom } from '../../../src/bot/play.ts';
import { leadOf } from '../../../src/pages/lead/lead.ts';
import { overviewPage } from '../../../src/pages/overview.ts';
import { chronicleOf } from '../../../src/pages/parts/chronicle.ts';
import { roundsPage } from '../../../src/pages/rounds.ts';
import { frontMatter, RULE_SETS } from '../../support/campaign.js';
import { markupOf, partsIn, viewOf, wordsOf } from '../../support/view.js';

const won = (winner, loser, more = '') => `{ between: [${winner}, ${loser}], winner: ${winner}${more} }`;
const round = (...games) => frontMatter(`battles: [${games.join(', ')}]`);
const FILES = {
  'campaign.md': frontMatter(`
    rules: freeform
    options: { ranking: [points] }
    factions: { Herons: {}, Otters: {}, Eels: {}, Voles: {} }
    map: { size: 2x1, hexes: { A1: { name: Weir, owner: herons }, B1: { name: Mill } } }`),
  'rounds/1.md': round(won('herons', 'voles'), won('otters', 'eels')),
  'rounds/2.md': round(won('herons', 'otters'), won('eels', 'voles')),
  'rounds/3.md': round(won('herons', 'eels', ', at: Mill')),
  'rounds/4.md': round(won('voles', 'herons', ', at: Weir')),
  'rounds/5.md': frontMatter('battles: [{ between: [otters, voles], at: Mill }]'),
};
const campaign = viewOf(FILES);
const leadIn = (view, number) => leadOf(view, view.history.rounds[number]).map(view.voice.text);

test('a round leads with a new leader, what changed hands, an upset and a streak', () => {
  expect(leadIn(campaign, 1)[0]).toBe('Herons and Otters shared the lead, with 3 points each.');
  expect(leadIn(campaign, 2)[0]).toBe('Herons took the lead from Otters, with 6 points.');
  expect(leadIn(campaign, 3)[0]).toBe('Herons made it 3 wins in a row.');
  expect(leadIn(campaign, 4)).toEqual([
    'Voles took Weir from Herons.',
    'Voles, 4th in the table, upset the leaders, Herons, at Weir.',
    'Voles ended a run of 3 wins by Herons.',
    'Herons stayed in the lead, with 9 points.',
  ]);
});

test('an upset goes by the places in a division', () => {
  const view = viewOf({
    'campaign.md': frontMatter(`
      rules: freeform
      factions: { A: { points: 30 }, B: { points: 20 }, C: { points: 10 }, X: { points: 3 }, Y: { points: 2 }, Z: {} }
      divisions: { North: [A, B, C], South: [X, Y, Z] }`),
    'rounds/1.md': round(won('z', 'x'), won('y', 'a')),
  });
  expect(leadIn(view, 1).filter((line) => /upset/.test(line))).toEqual(['Z, 3rd in the table, upset the leaders, X.']);
});

test('the front page leads with the last round that had news, and the list of rounds has each one’s', () => {
  expect(leadIn(campaign, 5)).toEqual([]);
  expect(wordsOf(markupOf(overviewPage(campaign)))).toMatch(/^The latest · Round 4.*Voles took Weir/);
  const [{ entries }] = partsIn(roundsPage(campaign), 'contents');
  expect(entries.map(({ numeral }) => numeral)).toEqual(['5', '4', '3', '2', '1', '']);
  expect(entries[1].lead).toMatch(/^Voles took Weir/);
});

test('the front page has what each faction owes, and what last happened to it', () => {
  const [{ factions }] = partsIn(overviewPage(campaign), 'own-faction');
  const [, otters, eels] = factions;
  expect(otters.toDos.map(({ what }) => wordsOf(what))).toEqual(['The game between Otters and Voles at Mill']);
  expect(wordsOf(otters.news)).toMatch(/^Round 2.*Herons defeated Otters/);
  expect([eels.toDos, wordsOf(eels.standing)]).toEqual([[], expect.stringContaining('Nothing is owed')]);
});

test('a death is news, and is told with its fight', () => {
  const view = viewOf({
    'campaign.md': frontMatter('rules: freeform\nfactions: { Herons: { units: { Hob: {} } }, Voles: {} }'),
    'rounds/1.md': round(won('voles', 'herons', ', units: { Hob: { fate: dead } }')),
  });
  expect(leadIn(view, 1)).toContain('Hob, of Herons, died.');
  const [fight] = chronicleOf(view, view.history.rounds[1].events);
  expect(wordsOf(fight.paragraphs[0])).toBe('Voles defeated Herons. Hob, of Herons, died.');
});

test('an event is news by its headline', () => {
  const view = viewOf({
    ...FILES,
    'words.md': frontMatter('words: { headline.defended: "Stop press: {sentence}" }'),
    'rounds/1.md': round(won('herons', 'voles', ', at: Weir')),
  });
  expect(leadIn(view, 1)).toContain('Stop press: Herons held on to Weir.');
});

test.each([...RULE_SETS.keys()])('a %s round is told in five sentences, and has nothing "by default"', (id) => {
  const view = viewOf(playAtRandom(RULE_SETS.get(id), { seed: 2, factions: id === 'vanguard' ? 2 : 4, rounds: 4 }));
  const leads = view.history.rounds.map(({ number }) => leadIn(view, number));
  expect(Math.max(...leads.map(({ length }) => length))).toBeLessThanOrEqual(5);
  expect(leads.at(-1)[0]).toMatch(/^The campaign ended/);
  const told = view.history.rounds.flatMap(({ events }) =>
    chronicleOf(view, events).flatMap(({ paragraphs }) => paragraphs),
  );
  expect([...leads.flat(), ...told.map(wordsOf)].filter((text) => /by default|\bnone\b|^$/.test(text))).toEqual([]);
});
