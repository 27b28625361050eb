import { describe, expect, test } from 'vitest';
import { leadOf, leadText } from '../../../src/pages/lead/lead.ts';
import { announcementOf } from '../../../src/pages/news/announcement.ts';
import { changedUnits } from '../../../src/pages/news/effects.ts';
import { frontMatter, play } from '../../support/campaign.js';
import { exampleView, markupOf, pageAt, partsIn, viewOf, wordsOf } from '../../support/view.js';

const wordsAt = (view, path) => wordsOf(markupOf(pageAt(view, path)));
const ledgersAt = (view, path) => partsIn(pageAt(view, path), 'ledgers')[0].ledgers;

describe('in a campaign with units', () => {
  const view = exampleView('lanternside');
  const { rounds } = view.history;

  test('a faction’s page has its roster, its stash, its captives and then its fallen', () => {
    expect(wordsAt(view, 'factions/eels/')).toMatch(
      /The roster.*ElverBoss · NotoriousXP17.*Cask of oil ×2.*Gaffer Slag.*The fallenNan Gullet.*Died fighting Clinker Boys/s,
    );
  });

  test('a unit’s page has its story, its deeds and its ledgers', () => {
    const page = pageAt(view, 'units/eels/elver/');
    expect(partsIn(page, 'articles')[0].articles[0].story.summary).toMatch(/^She was hired/);
    expect(wordsOf(partsIn(page, 'timeline')[0].entries[1].what)).toBe(
      'Elver gained Head for heights. Elver rose to Blooded. +5 XP',
    );
    expect(ledgersAt(view, 'units/eels/elver/').map(({ rows }) => rows.at(-1).total)).toEqual(['17', '30']);
  });

  test('a title calls a unit’s track by its name, and the book says whose each unit’s story is', () => {
    const titled = viewOf({
      'campaign.md': frontMatter(`rules: freeform
tracks: { xp: { of: units, name: XP } }
titles: { Veteran: { of: units, ranking: [xp] } }
factions: { owls: { units: { Hob: { xp: 3 }, Pip: {} } }, rams: {} }`),
      'rounds/1.md': frontMatter('battle: { between: [owls, rams], winner: owls }'),
    });
    expect(wordsAt(titled, 'standings/')).toContain('XP: 3');
    expect(wordsAt(view, 'book/')).toContain('Elver, of ');
  });

  test('a formula’s figure shows its terms filled in', () => {
    expect(wordsOf(ledgersAt(view, 'factions/saints/').at(-1).working)).toBe(
      'sum(cost) + 5 * sum(xp) = 220 + 5 × 29sum(cost)220sum(xp)29',
    );
  });

  test('deaths, captures and new levels are news', () => {
    expect(leadText(view, leadOf(view, rounds[1]))).toContain('Bobbin was captured by Clinker Boys.');
    expect(leadText(view, leadOf(view, rounds[3]))).toContain('Brother Soot, of Tallow Saints, died.');
    expect(announcementOf(view, rounds[2])).toContain('Elver, of Eel Wives, rose to Blooded.');
    expect(markupOf(pageAt(view, 'rounds/3/')).html).toContain('href="/club/fen/units/saints/brother-soot/"');
  });

  test('a comparison has the units’ figures', () => {
    const [before, after] = [1, 2].map((number) => ({ campaign: view, round: rounds[number] }));
    expect(changedUnits(before, after)).toContainEqual(['Elver (Eel Wives): XP', '3', '8']);
  });

  test('the rules tell tracks and effects in sentences, and the book has the fallen', () => {
    expect(wordsAt(view, 'rules/')).toMatch(
      /Renown starts at 0, and stops at 10.*each fighter that fought adds 1 to its XP/s,
    );
    expect(wordsAt(view, 'book/')).toMatch(/Mother Wick.*The fallenTallow SaintsBrother Soot/s);
  });
});

test('brackets stay where a formula needs them', () => {
  const view = viewOf({
    'campaign.md': frontMatter(`rules: freeform
tracks: { a: -2, b: { formula: "10 - (a - 1) * max(a, 3) / (2 * 2)" } }
factions: { owls: {}, rams: {} }`),
  });
  expect(view.history.workings('owls', 'b').filledIn).toBe('10 − ((−2) − 1) × max((−2), 3) ÷ (2 × 2)');
});

test('a round’s chronicle does not grow with its units', () => {
  function chronicleWith(count) {
    const each = (keys) => Array.from({ length: count }, (_, index) => `U${index}: ${keys}`).join(', ');
    const view = viewOf({
      'campaign.md': frontMatter(`rules: freeform
tracks: { credits: 50, xp: { of: units, max: 5, levels: { 0: Raw, 5: Old } } }
factions: { owls: { units: { ${each('{}')} } }, rams: {} }`),
      'rounds/1.md':
        frontMatter(`battle: { between: [owls, rams], winner: owls, units: { ${each('{ xp: 9, gains: Scar }')} } }
log: { owls: [{ unit: all, fate: retired, add: { credits: -7 } }] }`),
    });
    return wordsAt(view, 'rounds/1/');
  }
  const told = chronicleWith(900);
  expect(told).toMatch(/Xp of U0, U1, U2 and 897 more stopped at its limit of 5.*owls spent 7 Credits/s);
  expect(told.length).toBe(chronicleWith(200).length);
});

test('a unit’s story is found by any of its names, waits for a recruit, and is otherwise a fault', () => {
  const faultsWith = (path) =>
    play({
      'campaign.md': frontMatter('rules: freeform\nfactions: { owls: { units: { Hob: {} } }, rams: {} }'),
      'rounds/1.md': frontMatter('open: true\nlog: { owls: [{ unit: Hob, name: Old Hob }] }'),
      'rounds/2.md': frontMatter('log: { owls: [{ recruit: Wren }] }'),
      [path]: 'A story.',
    }).diagnostics.map(({ code }) => code);
  for (const name of ['hob', 'Old Hob', 'wren']) expect(faultsWith(`units/owls/${name}.md`)).toEqual([]);
  for (const path of ['owls/hub', 'rams/hob', 'hob']) expect(faultsWith(`units/${path}.md`)).toEqual(['unread-file']);
});
