import { expect, test } from 'vitest';
import { playAtRandom } from '../../../src/bot/play.ts';
import { factionRef, sideRef } from '../../../src/model/phrase.ts';
import { bookPage } from '../../../src/pages/book.ts';
import { pagesOf } from '../../../src/pages/pages.ts';
import { chronicleOf } from '../../../src/pages/parts/chronicle.ts';
import { ledgersOf } from '../../../src/pages/parts/ledgers.ts';
import { recordsOf, talliesOf } from '../../../src/pages/parts/records.ts';
import { standingsOf } from '../../../src/pages/parts/standings.ts';
import { waitingOf } from '../../../src/pages/parts/waiting.ts';
import { placePage } from '../../../src/pages/place.ts';
import { frontMatter, RULE_SETS } from '../../support/campaign.js';
import { pageAt, partsIn, viewOf, wordsOf } from '../../support/view.js';

const FINISHED = {
  'campaign.md': frontMatter(`
    rules: freeform
    rounds: 3
    factions:
      Herons: { roster: "javascript:alert(1)" }
      Otters: { roster: "https://example.org/otters" }
      Eels: { leaves: 3 }
      Vermin: { guest: true }
    map: { size: 2x1, hexes: { A1: { name: Weir, owner: herons }, B1: { name: Mill } } }`),
  'rounds/1.md': frontMatter(`
    battles:
      - { at: Mill, between: [herons, otters], winner: otters, score: { herons: 4, otters: 9 } }
      - { between: [eels, vermin], result: draw }`),
  'rounds/2.md': frontMatter(`
    battles:
      - { at: Mill, between: [herons, otters], winner: herons }
      - { between: [herons, eels], result: void }`),
  'rounds/3.md': frontMatter(`
    battles: [{ between: [herons, otters], winner: otters }]
    rulings: [{ why: Painted, faction: herons, add: { points: 3 } }, { why: Tidy, faction: eels, add: { points: 4 } }]`),
  'rounds/4.md': frontMatter('title: Afterwards'),
};
const finished = viewOf(FINISHED, { repository: { name: 'club/wars', branch: 'main', folder: 'campaigns/the fen' } });

test('every round, faction, place and game has its page', () => {
  const paths = pagesOf(finished.site).map(({ path }) => path);
  expect(new Set(paths).size).toBe(paths.length);
  const wanted = ['rounds/0/', 'rounds/4/', 'factions/eels/', 'places/a1/', 'battles/1-b1-herons-otters/'];
  expect(paths).toEqual(expect.arrayContaining(wanted.map((path) => `fen/${path}`)));
  expect(pageAt(finished, 'rounds/4/').frame.title).toBe('Epilogue: Afterwards · fen');
});

test('the table tells changes and tie-breaks, and ranks neither guests nor leavers', () => {
  const [{ rows }] = standingsOf(finished, 3, { changes: true }).groups;
  expect(
    rows.map(({ rank, who, note, cells: [points] }) => [rank, wordsOf(who), points.figure, points.change, note]),
  ).toEqual([
    ['1', 'Herons', '6', '+3', 'Tie-break: Places'],
    ['2', 'Otters', '6', '+3', 'Tie-break: Places'],
    ['–', 'Eels', '5', '+4', 'Left in round 3'],
    ['–', 'Vermin', '1', undefined, 'Guest'],
  ]);
});

test('a score leads to its postings, and a posting to its rule and its line', () => {
  const [points] = standingsOf(finished).groups[0].rows[0].cells;
  const [ledger] = ledgersOf(finished, factionRef('herons'));
  expect(points.href).toBe(`/club/fen/factions/herons/#${ledger.anchor}`);
  expect(ledger.rows.map(({ amount, total }) => [amount, total])).toEqual([
    ['+3', '3'],
    ['+3', '6'],
  ]);
  expect(ledger.rows[1].why.html.match(/(?<=href=")[^"]*/g)).toEqual([
    '/club/fen/rules/#rulings',
    'https://github.com/club/wars/blob/main/campaigns/the%20fen/rounds/3.md?plain=1#L3',
  ]);
  expect(ledgersOf(viewOf(FINISHED), factionRef('herons'))[0].rows[1].why.html).not.toContain('github');
});

test('the chronicle gives the winner’s score first', () => {
  const told = chronicleOf(finished, finished.history.rounds[1].events).flatMap(({ paragraphs }) =>
    paragraphs.map(wordsOf),
  );
  expect(told.join(' ')).toMatch(/Otters defeated Herons, 9–4\..*Eels and Vermin fought to a draw\./);
});

test('records count only the games that were fought', () => {
  expect([...talliesOf(finished, 'herons')]).toEqual([['otters', { played: 3, won: 1, drawn: 0, lost: 2 }]]);
  expect(recordsOf(finished).flatMap(({ lines }) => lines.map(wordsOf))).toEqual([
    'Herons held Weir for 3 rounds.',
    'Mill saw 2 battles.',
    'Eels: +4 Points in round 3.',
    'Otters won 2 games.',
    'Otters and Herons met 3 times: 2 to 1.',
  ]);
});

test('a record goes to all who share it, counts whole rounds, and tells of draws', () => {
  const draw = '{ at: Ford, between: [owls, rams], result: draw }';
  const campaign = viewOf({
    'campaign.md': frontMatter(`
      rules: freeform
      rounds: 2
      factions: { Owls: , Rams: }
      map: { places: { Mill: , Ford: , Weir: { owner: owls }, Tor: { owner: owls }, Fold: { owner: rams } } }`),
    'rounds/1.md': frontMatter(`battles: [{ at: Mill, between: [owls, rams], winner: owls }, ${draw}]`),
    'rounds/2.md': frontMatter(`battles: [{ at: Mill, between: [owls, rams], winner: rams, capture: false }, ${draw}]`),
  });
  expect(recordsOf(campaign).flatMap(({ lines }) => lines.map(wordsOf))).toEqual([
    'Owls held Weir and Tor for 2 rounds.',
    'Rams held Fold for 2 rounds.',
    'Mill saw 2 battles.',
    'Ford saw 2 battles.',
    'Owls: +4 Points in round 1.',
    'Rams: +4 Points in round 2.',
    'Owls and Rams won one game each.',
    'Owls and Rams met 4 times: 1 to 1, with 2 draws.',
  ]);
});

test('a roster is a link only if it is a web address', () => {
  const subtitle = (id) => pageAt(finished, `factions/${id}/`).frame.cover.subtitle.html;
  expect(subtitle('otters')).toContain('href="https://example.org/otters"');
  expect(subtitle('herons')).not.toContain('href');
});

test('a side’s ledger adds its own postings to its factions’ figures, and allies stand together', () => {
  const campaign = viewOf({
    'campaign.md': frontMatter(`
      rules: freeform
      sides: { North: {}, South: {} }
      factions: { a: { side: north }, b: { side: south }, c: { side: north } }`),
    'rounds/1.md': frontMatter(`
      battles: [{ between: [a, b, c], winner: north }]
      rulings: [{ why: Banner, side: north, add: { points: 1 } }]`),
  });
  const [{ total, rows }] = ledgersOf(campaign, sideRef('north'));
  expect([total, ...rows.map((row) => row.total)]).toEqual(['7', '1', '4', '7']);
  const { contenders } = partsIn(pageAt(campaign, 'battles/1-a-b-c/'), 'battles')[0].rows[0];
  expect(contenders.map(({ who, against }) => [against, wordsOf(who)].join(' ').trim())).toEqual([
    'a',
    'c',
    'against b',
  ]);
});

test('waiting names who owes orders and what is held back, which has no page', () => {
  const campaign = viewOf({
    'campaign.md': frontMatter(`
      rules: hex-city
      factions: { Herons: { start: A1 }, Otters: { start: C3 }, Latecomers: { joins: 3 } }
      map: { size: 3x3 }`),
    'rounds/1.md': frontMatter('orders: { otters: move C2 }'),
    'rounds/2.md': frontMatter('title: Too soon'),
  });
  const { lists, notes } = waitingOf(campaign);
  expect(lists.map(({ heading, toDos }) => [heading, ...toDos.map(({ what }) => wordsOf(what))])).toEqual([
    ['Orders', 'Herons'],
  ]);
  expect(lists[0].toDos[0].form.href).toMatch(/^\/club\/fen\/forms\/#.*herons/);
  expect(notes.map(wordsOf)).toEqual(['Already in: Otters.', 'Round 2 is held back until this one is over.']);
  expect(pagesOf(campaign.site).filter(({ path }) => /rounds\/2|latecomers/.test(path))).toEqual([]);
  expect(waitingOf(finished)).toBeUndefined();
});

test('a tile’s page adds up the strengths that met there, once they are public', () => {
  const campaign = viewOf(playAtRandom(RULE_SETS.get('planetary'), { seed: 1, factions: 3, rounds: 3 }));
  const { round, facts } = campaign.history.rounds.flatMap(({ events }) => events).find(({ type }) => type === 'odds');
  const { entries } = partsIn(placePage(campaign, campaign.history.places.get(facts.place.id)), 'timeline').at(-1);
  const { what } = entries.find(({ when }) => wordsOf(when) === `Round ${round}`);
  expect(wordsOf(what)).toContain(`was ${facts.attack}.How it adds up`);
});

test('what a newcomer wins in its first round is a swing, and what it came with is not', () => {
  const games = (...pairs) =>
    frontMatter(`battles: [${pairs.map(([a, b]) => `{ between: [${a}, ${b}], winner: ${a} }`)}]`);
  const campaign = viewOf({
    'campaign.md': frontMatter(
      'rules: freeform\nrounds: 2\nfactions: { owls: {}, rams: {}, moles: { joins: 2, points: 20 } }',
    ),
    'rounds/1.md': games(['owls', 'rams']),
    'rounds/2.md': games(['moles', 'rams'], ['moles', 'owls']),
  });
  const swing = recordsOf(campaign).find(({ name }) => name === 'Biggest swing');
  expect(swing.lines.map(wordsOf)).toEqual([expect.stringMatching(/^moles: \+6 .* round 2/)]);
});

test('the places that a faction gives up by leaving are no swing', () => {
  const campaign = viewOf({
    'campaign.md': frontMatter(`
      rules: planetary
      rounds: 2
      factions: { karn: {}, sull: {}, vey: { leaves: 2 } }
      map: { size: 2x2, hexes: { A1: { owner: karn }, A2: { owner: sull }, B1: { owner: vey }, B2: { owner: vey } } }`),
    'rounds/1.md': frontMatter(`
      preparation: { others: pass }
      offence: { others: pass }
      consolidation: { others: pass }
      rulings: [{ why: A gift, place: A2, owner: karn }]`),
    'rounds/2.md': frontMatter(
      'preparation: { others: pass }\noffence: { others: pass }\nconsolidation: { others: pass }',
    ),
  });
  const swing = recordsOf(campaign).find(({ name }) => name === 'Biggest swing');
  expect(wordsOf(swing.lines[0])).toMatch(/^karn: \+1 .* round 1/);
});

test.each([...RULE_SETS.keys()])('every page of a %s campaign is plain data', (id) => {
  const { site } = viewOf(playAtRandom(RULE_SETS.get(id), { seed: 1, factions: 2, rounds: 4 }));
  for (const page of pagesOf(site).map(({ data }) => data())) expect(structuredClone(page)).toEqual(page);
});

test('the book has a prologue only if there is something to put in it', () => {
  const bookOf = (introduction) =>
    JSON.stringify(
      bookPage(viewOf({ 'campaign.md': frontMatter('rules: freeform\nfactions: { a: {}, b: {} }', introduction) })),
    );
  expect(bookOf('')).not.toContain('round-0');
  expect(bookOf('')).toContain('"#round-1"');
  expect(bookOf('Long ago.')).toContain('"#round-0"');
});

test('a deadline says how long a late stage has, where a round has stages', () => {
  const notesOf = (setUp) =>
    waitingOf(viewOf({ 'campaign.md': frontMatter(setUp), 'rounds/1.md': frontMatter('deadline: 2027-02-06') }))
      .deadlines.map(wordsOf)
      .join();
  expect(notesOf('rules: hex-city\nfactions: { a: { start: A1 }, b: { start: C1 } }\nmap: { size: 3x1 }')).toContain(
    'gets 48 hours',
  );
  expect(notesOf('rules: freeform\nfactions: { a: {}, b: {} }')).not.toContain('hours');
});
