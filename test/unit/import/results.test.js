import { describe, expect, test } from 'vitest';
import { playAtRandom } from '../../../src/bot/play.ts';
import { downloadsOf } from '../../../src/pages/downloads/downloads.ts';
import { frontMatter, play, RULE_SETS } from '../../support/campaign.js';
import { imported, xlsxOf, zipOf } from '../../support/import.js';
import { viewOf } from '../../support/view.js';

const LEAGUE = {
  'campaign.md': frontMatter(`
    rules: freeform
    tracks: { credits: 0 }
    factions: { Owls: , Rams: , gears: { name: "Rust, Smoke" }, sum: { name: "=Sum" } }
    map: { places: { Mill: } }`),
};
const table = (text, request, files = LEAGUE) => imported(files, 'games.csv', text, request);

/** Every game of a campaign, in a line each. */
function gamesOf({ files, faults }) {
  expect(faults).toBeUndefined();
  const events = play(files)
    .history()
    .rounds.flatMap(({ events }) => events);
  return events
    .filter(({ type }) => type === 'battle')
    .map(({ facts: { round, date, between, score, outcome } }) =>
      [round, date, between.join('/'), [...score.values()].join('-'), outcome?.winners.join('+') || outcome?.result]
        .filter(Boolean)
        .join(' '),
    );
}

const SEASON = 'Round,Date,Team 1,FT,Team 2\n1,2027-02-06,Owls,2-1,Rams\n2,2027-02-13,"Rust, Smoke",0-0,Owls\n';
const GAMES = ['1 2027-02-06 owls/rams 2-1 owls', '2 2027-02-13 gears/owls 0-0 draw'];

test.each([
  ['tidy', SEASON],
  ['as UTF-16 with tabs', Buffer.from(`\uFEFF${SEASON.replace(/,(?! )/g, '\t').replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['under a title, with semicolons', `Winter league, 2027\n\n${SEASON.replace(/,(?! )/g, ';')};;;;\n`],
  ['with days as numbers, below a row of dashes', SEASON.replace('\n', '\n-,,-,-,-\n').replace('2027-02-06', '46424')],
  ['with spaces', SEASON.replace(/,(?! )/g, ', ')],
  [
    'with its columns reversed',
    'team 2,ft,team 1,date,round\nRams,2–1,Owls,Sat Feb 6 2027,1.0\nOwls,0 : 0,"Rust, Smoke",13 February 2027,R2',
  ],
  [
    'with a score a column, in Spanish',
    'Jornada;Fecha;Local;Visitante;Goles visitante;Goles local\n1;06/02/2027;Owls;Rams;1;2,0\n2;13/02/2027;Rust, Smoke;Owls;0;0',
  ],
  [
    'with armies beside the players, and months first',
    'Week,Day,Player 1,Army 1,VP 1,Player 2,Army 2,VP 2\n1,2/6/2027,Owls,Elves,2,Rams,Orcs,1\n2,2/13/2027,gears,Orcs,0,Owls,Elves,0',
  ],
  [
    'as a workbook',
    xlsxOf({
      Notes: [['Bring dice'], ['And a tape']],
      Games: [
        ['Winter league'],
        ['Round', 'Date', 'Home', 'HG', 'AG', 'Away'],
        [1, new Date('2027-02-06'), 'Owls', 2, 1, 'Rams'],
        [2, new Date('2027-02-13'), 'Rust, Smoke', 0, 0, 'Owls'],
      ],
    }),
  ],
])('a table %s gives the same games, and gives them once', async (_, content) => {
  const first = await table(content);
  expect(gamesOf(first)).toEqual(GAMES);
  expect((await table(SEASON, {}, first.files)).added).toEqual({});
});

describe('what is unclear', () => {
  const ODD = 'When,Us,Them,For,Against,Loot,Theirs\n2027-02-06,Owls,Rams,1,3,20,5';

  test('fails with the flag, which settles it', async () => {
    expect((await table(ODD)).faults).toMatchObject([{ line: 1, hint: expect.stringContaining('--columns date=Day') }]);
    const columns = 'date=When,faction=Us,faction=Them,score=For,score=Against,credits=Loot,credits=Theirs';
    const result = await table(ODD, { columns });
    expect(gamesOf(result)).toEqual(['1 2027-02-06 owls/rams 1-3 rams']);
    expect(play(result.files).state().factions).toMatchObject({ owls: { credits: 20 }, rams: { credits: 5 } });
  });

  test('is asked about, where there is someone to ask', async () => {
    const result = await table(ODD, { replies: ['1', '2', '3', '4'] });
    expect(result.asked[0].among[1]).toEqual({ value: '1', label: 'Us (Owls)' });
    expect(gamesOf(result)).toEqual(['1 owls/rams 1-3 rams']);
    expect(result.notes.at(-1).facts.columns).toEqual(['When', 'Loot', 'Theirs']);
  });

  test('a game between Team A and Team B is not taken for the headings', async () => {
    const files = { 'campaign.md': frontMatter('rules: freeform\nfactions: { Team A: , Team B: }') };
    const result = await table(
      'Us,Them,Tally\nTeam A,Team B,2-1\nTeam B,Team A,0-0',
      { replies: ['0', '1', '2'] },
      files,
    );
    expect(gamesOf(result)).toEqual(['1 team-a/team-b 2-1 team-a', '1 team-b/team-a 0-0 draw']);
  });

  test('a date is read as the user says', async () => {
    const text = 'Date,Winner,Loser\n3/4/27,Owls,Rams';
    expect(gamesOf(await table(text, { dates: 'month-first' }))).toEqual(['1 2027-03-04 owls/rams owls']);
    expect(gamesOf(await table(text, { replies: ['day-first'] }))).toEqual(['1 2027-04-03 owls/rams owls']);
  });

  test.each([
    ['Home,Away,Score\nOwls,Rams,1-0\nOwlz,Pike,1-0', 3, /"Owlz", "Pike"/],
    ['Date,Home,Away,Score\n03/04/2027,Owls,Rams,1-0', 2, /--dates/],
    ['Home,Away,Score\nOwls,Rams,02-Jan', 2, /into a date/],
    ['Home,Away,Home points,Away points\nOwls,Rams,3,0', 1, /hold the result/],
    ['Home,Away,HG,AG\nOwls,Rams,2,', 2, /lacks a score/],
    ['Home,Away,HG,AG\nOwls,Rams,"1,500",2', 2, /thousands/],
    ['Home,Away,Winner,Result\nOwls,Rams,Owls,draw', 2, /two different results/],
    ['Home,Away,Winner\nOwls,Rams,=Sum', 2, /not in this game/],
    ['Round,Home,Away,Score\n2,Owls,Rams,1-0\n,Rams,Owls,1-0', 3, /no round/],
    ['Home,Away,Score\nOwls,"Rams,1-0', 2, /quotes/],
    [Buffer.from('Home,Away,Score\nSønner,Rams,1-0', 'latin1'), 2, /UTF-8/],
    ['Home,Away,Score\n', 1, /no rows/],
    [
      xlsxOf({
        A: [
          ['Home', 'Away'],
          ['Owls', 'Rams'],
        ],
        B: [
          ['Home', 'Away'],
          ['Rams', 'Owls'],
        ],
      }),
      1,
      /--sheet/,
    ],
  ])('%#: is refused at line %2$i', async (content, line, words) => {
    const [fault] = (await table(content)).faults;
    expect([fault.line, `${fault.message} ${fault.hint}`]).toEqual([line, expect.stringMatching(words)]);
  });
});

describe('no two rows are one game, and no game is two', () => {
  const rows = (...lines) => ['Home,Away,Score', ...lines].join('\n');

  test('equal rows with no round are two games, and a table that grows adds only what is new', async () => {
    const first = await table(rows('Owls,Rams,1-0', 'Owls,Rams,1-0'));
    expect((await table(rows('Owls,Rams,1-0', 'Owls,Rams,1-0'), {}, first.files)).added).toEqual({});
    const grown = await table(rows('Owls,Rams,1-0', 'Owls,Rams,1-0', 'Owls,Rams,1-0'), { round: 1 }, first.files);
    expect(gamesOf(grown)).toEqual(Array(3).fill('1 owls/rams 1-0 owls'));
  });

  test('next week’s table may repeat a result of last week’s', async () => {
    const first = await table(rows('Owls,Rams,1-0', 'Owls,gears,2-2'));
    const next = await table(rows('Owls,Rams,1-0', 'Rams,gears,0-3'), {}, first.files);
    expect(gamesOf(next).slice(2)).toEqual(['2 owls/rams 1-0 owls', '2 rams/gears 0-3 gears']);
  });

  test('a game that was typed by hand is known, and another result for it is refused', async () => {
    const files = {
      ...LEAGUE,
      'rounds/1.md': frontMatter('battle: { at: Mill, between: [rams, owls], winner: owls }'),
    };
    expect((await table(rows('Owls,Rams,1-0'), { round: 1 }, files)).added).toEqual({});
    const { faults } = await table(rows('Owls,Rams,0-1'), { round: 1 }, files);
    expect(faults).toMatchObject([{ line: 2, message: expect.stringContaining('rounds/1.md') }]);
  });

  test('a row with no result is a game to play, or a postponed one if later rounds have been played', async () => {
    const season = (late, last) => `Round,Home,Away,Score\n1,Owls,Rams,${late}\n2,Owls,gears,1-0\n2,Rams,gears,${last}`;
    const first = await table(season('', ''));
    expect(gamesOf(first)).toEqual(['1 owls/rams postponed', '2 owls/gears 1-0 owls', '2 rams/gears']);
    expect((await table(season('', ''), {}, first.files)).added).toEqual({});
    const { factions } = play((await table(season('3-0', '1-1'), {}, first.files)).files).state();
    expect(Object.values(factions).map(({ points }) => points)).toEqual([6, 1, 1, 0]);
  });
});

describe('the site’s tables', () => {
  const downloads = (files) => new Map(downloadsOf(viewOf(files)).map((each) => [each.address, each.content()]));
  const results = (files) =>
    play(files)
      .history()
      .rounds.map(({ state: { factions, places } }) => JSON.stringify({ factions, places }));

  test('keep a name from being a formula, and import as they were exported', async () => {
    const files = {
      ...LEAGUE,
      'rounds/1.md': frontMatter(`
        battles:
          - { between: [sum, gears, rams], winner: [sum, gears], at: Mill, title: "@all, \\"now\\"", credits: { rams: -5 } }
          - { between: [owls, rams], winner: none, forfeit: true }
          - { between: [owls, rams], result: played, score: { owls: 1.5, rams: 4 }, takes: { owls: Mill } }`),
    };
    const site = downloads(files);
    expect(site.get('/club/fen/games.csv')).toContain(`1,'=Sum,,"Rust, Smoke",,Rams,,"'=Sum; Rust, Smoke"`);
    expect(site.get('/club/fen/standings.csv')).toMatch(/^\uFEFF.*Points.*\r\n1,"Rust, Smoke",3,.*\r\n1,'=Sum,3,/);
    const copy = await table(site.get('/club/fen/games.csv'));
    expect(results(copy.files)).toEqual(results(files));
    expect(downloads(copy.files)).toEqual(site);
  });

  test('have a file for each division', () => {
    const site = downloads({
      'campaign.md': frontMatter(`
        rules: freeform
        factions: { Owls: , Rams: , Pike: , Eels: }
        divisions: { North: { factions: [owls, rams] }, South: { factions: [pike, eels] } }`),
      'rounds/1.md': frontMatter('battle: { between: [pike, eels], winner: eels }'),
    });
    expect([...site.keys()]).toEqual(['games', 'division-1', 'division-2'].map((name) => `/club/fen/${name}.csv`));
    expect(site.get('/club/fen/division-2.csv')).toMatch(/\n1,Eels,3,.*\r\n2,Pike,0,.*\r\n$/);
  });

  test.each([1, 2, 3])('import to the same results for random campaign %i', async (seed) => {
    const files = Object.fromEntries(playAtRandom(RULE_SETS.get('freeform'), { seed, factions: 5, rounds: 4 }));
    const games = downloads(files).get('/club/fen/games.csv');
    const setUp = Object.fromEntries(Object.entries(files).filter(([path]) => !path.startsWith('rounds/')));
    expect((await table(games, {}, files)).added).toEqual({});
    expect(results((await table(games, {}, setUp)).files)).toEqual(results(files));
  });
});

test.each([
  ['a ZIP that unpacks to too much', () => zipOf({ 'xl/a.xml': ' '.repeat(21_000_000) }), /20 MB/],
  ['a cell far out', () => xlsxOf({ A: '<row r="900000"><c r="XFD900000"><v>1</v></c></row>' }), /million cells/],
  ['a row far down', () => xlsxOf({ A: '<row r="9e9"/>' }), /rows/],
  ['too many rows', () => `Home,Away\n${'a,b\n'.repeat(10_001)}`, /10000 rows/],
  ['deep XML', () => `<roster>${'<forces><force>'.repeat(40)}`, /nesting/],
  ['XML with entities', () => '<!DOCTYPE r [<!ENTITY a "aaaa">]><roster name="&a;"/>', /entity/],
  ['a ZIP cut short', () => xlsxOf({ A: [['Home']] }).slice(0, 300), /cannot be read/],
])('%s is refused', async (_, make, words) => {
  expect((await table(make())).faults).toMatchObject([{ message: expect.stringMatching(words) }]);
});
