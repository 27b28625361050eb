import { expect, test } from 'vitest';
import { chronicleOf } from '../../../src/pages/parts/chronicle.ts';
import { indexOf } from '../../../src/pages/parts/event-index.ts';
import { ledgersOf } from '../../../src/pages/parts/ledgers.ts';
import { standingsOf } from '../../../src/pages/parts/standings.ts';
import { contentsOf } from '../../../src/pages/rounds.ts';
import { frontMatter, play } from '../../support/campaign.js';
import { filesOf } from '../../support/rulesets/planetary.js';
import { exampleView, markupOf, pageAt, partsIn, viewOf, wordsOf } from '../../support/view.js';

const setUp = (more = '') =>
  frontMatter(`
    rules: freeform
    factions: { Herons: {}, Otters: {} }
    map: { size: 2x1, hexes: { A1: { name: Weir, owner: herons }, B1: { name: Mill } } }
    ${more}`);
const passagesIn = (view, round) =>
  new Map(
    chronicleOf(view, view.history.rounds[round].events).map(({ heading, paragraphs }) => [
      heading,
      paragraphs.map(wordsOf).join(' '),
    ]),
  );
const toldIn = (view, round) => [...passagesIn(view, round).values()].join(' ');
const timelineOf = (view, path) => partsIn(pageAt(view, path), 'timeline').flatMap(({ entries }) => entries);

const CHANGED = {
  'rounds/1.md': frontMatter('battle: { at: Mill, between: [herons, otters], winner: herons }'),
  'rounds/2.md': frontMatter(`
    options: { win: 5, capture: never, ranking: [wins, points], grades: { Rout: { win: 7 } } }
    battles: [{ between: [herons, otters], winner: otters }]
    rulings:
      - { why: Late, faction: herons, add: { points: -1 } }
      - { why: Flood, place: Weir, owner: otters }`),
};
const changed = viewOf({ 'campaign.md': setUp(), ...CHANGED });

test('an attack that nobody opposes is told in one piece', () => {
  const files = filesOf(
    { size: '4x1', hexes: 'A1: { owner: karn }, D1: { owner: sull }' },
    `preparation: { karn: [raise: { army: Host, at: A1, strength: 6 }], sull: [raise: { army: Wall, at: D1, strength: 6 }] }
offence: { karn: [attack: { army: Host, at: B1 }], sull: [attack: { army: Wall, at: C1 }] }`,
  );
  const passages = passagesIn(viewOf(files), 1);
  expect([...passages.keys()]).toEqual(['The muster', 'The armies march']);
  expect(passages.get('The armies march')).toBe(
    'karn sent Host from A1 against B1 and claimed it. sull sent Wall from D1 against C1 and claimed it.',
  );
});

test('a fight is told in one piece, from cause to consequence', () => {
  expect(passagesIn(exampleView('saltmarrow'), 3).get('The fight for Barracks')).toMatch(
    /ran into.*dice chose Beacon.*Lantern Watch defeated Pale Moths.*fortified.*Pale Moths fell back from Barracks to North Road\.$/,
  );
  expect(passagesIn(exampleView('saltmarrow'), 2).get('The fight for Cathedral')).toMatch(/took it from Lantern Watch/);
});

test('a ruling says whom it touched and by how much, on its round and among the rules', () => {
  const told = 'The organiser ruled: “Late”. Herons lost 1 point.';
  expect(toldIn(changed, 2)).toContain(`${told} The organiser ruled: “Flood”. Otters took Weir from Herons.`);
  expect(wordsOf(timelineOf(changed, 'rules/').find(({ what }) => what.html.includes('Late')).what)).toContain(told);
});

test('a house rule is told in words, with its old value', () => {
  expect(toldIn(changed, 2)).toContain('What a win gives: 5 points, instead of 3 points.');
  const spanish = toldIn(viewOf({ 'campaign.md': setUp('language: es'), ...CHANGED }), 2);
  expect(spanish).toContain('Cuándo toma el lugar quien gana: nunca (antes, siempre).');
  expect(spanish).toContain('Victorias y Puntos (antes, Puntos');
  expect(spanish).not.toMatch(/[{}[\]]|win|never|none/);
});

test('a Spanish planetary campaign names its prices and its default fleets in Spanish', () => {
  const passes = 'preparation: { others: pass }\noffence: { others: pass }';
  const view = viewOf({
    'campaign.md': frontMatter(`
      rules: planetary
      language: es
      factions: { Karn: {}, Sull: {} }
      map: { size: 2x1, hexes: { A1: { owner: karn }, B1: { owner: sull } } }`),
    'rounds/1.md': frontMatter(`options: { fog: false, costs: { recruit: 4 } }\n${passes}`),
  });
  expect(toldIn(view, 0)).toContain('Flota de Karn');
  expect(view.history.latest.state.fleets['karn-fleet'].name).toBe('Flota de Karn');
  expect(toldIn(view, 1)).toContain('un punto de reserva (4) (antes, un punto de reserva (3)).');
});

test('§ leads to the rule as it stood, and a past count of places to those held then', () => {
  const [{ rows }] = ledgersOf(changed, { ref: 'faction', id: 'herons' });
  expect(rows.map(({ why }) => /class="cite" href="([^"]*)/.exec(why.html)[1])).toEqual(
    expect.arrayContaining(['/club/fen/rules/1/#games', '/club/fen/rules/#rulings']),
  );
  const rules = (path) => wordsOf(markupOf(pageAt(changed, path)));
  expect([
    /3 points/.test(rules('rules/1/')),
    /5 points/.test(rules('rules/1/')),
    /5 points/.test(rules('rules/')),
  ]).toEqual([true, false, true]);

  const [{ columns, rows: table }] = standingsOf(changed, 1).groups;
  const { figure, href } = table[0].cells[columns.findIndex(({ name }) => name === 'Places')];
  const entry = timelineOf(changed, 'factions/herons/').find(({ id }) => href.endsWith(`#${id}`));
  expect([figure, wordsOf(entry.what)]).toEqual(['2', expect.stringContaining('2 places: Weir and Mill.')]);
});

test('a table starts with the columns that rank it, and marks those that are all zeros', () => {
  const [{ columns }] = standingsOf(changed).groups;
  expect(columns.slice(0, 2).map(({ name }) => name)).toEqual(['Wins', 'Points']);
  expect(columns.filter(({ isBlank }) => isBlank).map(({ name }) => name)).toEqual(['Draws']);
});

test('a pending game keeps its address, whatever is reported', () => {
  const listed = frontMatter(`
    battles:
      - { between: [herons, otters], title: First }
      - { between: [herons, otters], title: Second }`);
  const ids = (more) => {
    const view = viewOf({ 'campaign.md': setUp(), 'rounds/1/games.md': listed, ...more });
    return { view, ...Object.fromEntries(indexOf(view).battles.map(({ title, id }) => [title, id])) };
  };
  const pending = { First: '1-herons-otters', Second: '1-herons-otters-2' };
  expect(ids()).toMatchObject(pending);
  const report = frontMatter('battle: { between: [herons, otters], at: Mill, mission: Raid, winner: herons }');
  const reported = ids({ 'rounds/1/a.md': report });
  expect(reported).toMatchObject(pending);
  expect(pageAt(reported.view, 'battles/1-b1-raid-herons-otters/').frame.cover.title).toBe('First');
  const earlier = listed.replace('title: Second', 'title: Second, date: 2027-01-01, winner: otters');
  expect(ids({ 'rounds/1/games.md': earlier.replace('title: First', 'title: First, winner: herons') })).toMatchObject(
    pending,
  );
});

test('a fixture keeps its address, though another of its pair or an extra game is played first', () => {
  const fixtures = 'fixtures: [{ between: [herons, otters] }, { between: [herons, otters], title: Cup }]';
  const pendingAfter = (game) => {
    const round = frontMatter(
      `${fixtures}\nbattles: [${game && `{ between: [herons, otters], winner: herons, ${game} }`}]`,
    );
    const { battles } = indexOf(viewOf({ 'campaign.md': setUp(), 'rounds/1.md': round }));
    return battles.filter(({ outcome }) => !outcome).map(({ id }) => id);
  };
  expect(pendingAfter('')).toEqual(['1-herons-otters', '1-cup-herons-otters']);
  expect(pendingAfter('fixture: none')).toEqual(pendingAfter(''));
  expect(pendingAfter('fixture: Cup')).toEqual(['1-herons-otters']);
});

test('a fixture’s address leads to its game, though rounds were closed without it', () => {
  const view = viewOf({
    'campaign.md': setUp(),
    'rounds/1.md': frontMatter('fixtures: [{ between: [herons, otters], title: Cup }]\nclosed: true'),
    'rounds/2.md': frontMatter('closed: true'),
    'rounds/3.md': frontMatter('battle: { between: [herons, otters], winner: herons, title: At last }'),
  });
  const titles = [1, 2, 3].map((round) => pageAt(view, `battles/${round}-cup-herons-otters/`).frame.cover.title);
  expect(titles).toEqual(['At last', 'At last', 'At last']);
});

test('a planet’s history has its occupation and its razing', () => {
  const view = exampleView('the-harrow-stars');
  const historyOf = (id) =>
    timelineOf(view, `places/${id}/`)
      .map(({ what }) => wordsOf(what))
      .join(' ');
  expect(historyOf('sallow')).toContain('razed Sallow');
  expect(historyOf('orrery')).toContain('occupied Orrery');
});

test('a round that is all in its own file has that file’s title', () => {
  expect(contentsOf(exampleView('thistle-causeway'))[2].title).toBe('The short cut');
});

test('a renamed faction’s old name is met with how to rename one', () => {
  const { diagnostics } = play({
    'campaign.md': setUp(),
    'rounds/1.md': frontMatter('battle: { between: [Grey Herons of the Marsh, otters], winner: otters }'),
  });
  expect(diagnostics[0].hint).toMatch(/"Herons".*renamed.*"name:"/);
  expect(diagnostics[0].hint).not.toContain('comma');
});

test('the book has a chapter for each round, with its map, and its contents lead to them all', () => {
  const book = pageAt(exampleView('skerrow'), 'book/');
  const [{ entries }] = partsIn(book, 'contents');
  const chapters = book.body[0].parts.filter(({ attributes }) => attributes?.class === 'chapter').slice(1);
  expect(entries.map(({ href }) => href)).toEqual(chapters.map(({ attributes }) => `#${attributes.id}`));
  const rounds = chapters.filter(({ attributes }) => attributes.id.startsWith('round-'));
  expect(rounds.map((chapter) => partsIn(chapter, 'map').length)).toEqual([1, 1, 1, 1, 1]);
});
