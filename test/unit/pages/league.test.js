import { describe, expect, test } from 'vitest';
import { playAtRandom } from '../../../src/bot/play.ts';
import { chartsOf } from '../../../src/pages/charts/charts.ts';
import { leadOf } from '../../../src/pages/lead/lead.ts';
import { bracketOf } from '../../../src/pages/league/bracket.ts';
import { resultGrids } from '../../../src/pages/league/grid.ts';
import { titleList } from '../../../src/pages/league/titles.ts';
import { treeOf } from '../../../src/pages/league/tree.ts';
import { announcementOf } from '../../../src/pages/news/announcement.ts';
import { pagesOf } from '../../../src/pages/pages.ts';
import { battleRow } from '../../../src/pages/parts/battles.ts';
import { indexOf } from '../../../src/pages/parts/event-index.ts';
import { standingsOf } from '../../../src/pages/parts/standings.ts';
import { READY_CAMPAIGNS } from '../../../src/rulesets/freeform/like/index.ts';
import { frontMatter, roundFiles, RULE_SETS } from '../../support/campaign.js';
import { markupOf, pageAt, partsIn, viewOf, wordsOf } from '../../support/view.js';

const viewFrom = (setUp, ...rounds) =>
  viewOf({
    'campaign.md': frontMatter(`rules: freeform\n${setUp}`),
    ...roundFiles(rounds),
  });
const newsOf = (view, round) => leadOf(view, view.history.rounds[round]).map(view.voice.text);

const SEASON = `factions: { Owls: {}, Rams: {}, Kites: {}, Asps: {}, Pike: {} }
divisions:
  North: { factions: [owls, rams], round-robin: 1 }
  South: { factions: [kites, asps], round-robin: 1, ranking: [scored] }
titles: { <Top> scorer: [scored] }
fixtures:
  - { title: Semi, round: 2, between: [2nd of North, 1st of South] }
  - { title: <Final>, round: 3, between: [1st of North, winner of Semi], decides: true }`;
const ROUNDS = [
  'battles: [{ between: [owls, rams], winner: owls, score: { owls: 2, rams: 1 } }, { between: [kites, asps], winner: kites, score: { kites: 1, asps: 0 } }]',
  'battle: { fixture: Semi, result: draw, through: rams, score: { rams: 5, kites: 5 } }',
  'battle: { between: [owls, rams], winner: rams }',
];

describe('a season', () => {
  const view = viewFrom(SEASON, ...ROUNDS);

  test('a drawn game’s card says who went through', () => {
    expect(battleRow(view, indexOf(view).battlesIn.of(2)[0]).status).toBe('Drawn; Rams through');
  });

  test('shows divisions in place of the table, each by its own ranking and as it ended', () => {
    const groups = standingsOf(view).groups.map(({ heading, columns, rows }) => [
      `${heading}: ${columns[0].name}`,
      ...rows.map(({ rank, who, cells }) => `${rank} ${wordsOf(who)} ${cells[0].figure}`),
    ]);
    expect(groups).toEqual([
      ['North · final table: Points', '1 Owls 3', '2 Rams 0'],
      ['South · final table: Scored', '1 Kites 1', '2 Asps 0'],
      ['In no division: Points', '– Pike 0'],
    ]);
  });

  test('has divisions’ winners, titles and the final for news', () => {
    expect(newsOf(view, 1)).toEqual(
      expect.arrayContaining(['Owls finished top of North.', 'The title “<Top> scorer” went to Owls.']),
    );
    expect(newsOf(view, 2)).toContain('Semi was drawn, and Rams went through.');
    expect(newsOf(view, 3)).toContain('Rams won the deciding game, <Final>.');
  });

  test('draws a bracket that says where each faction will come from, and then who it was', () => {
    expect(wordsOf(bracketOf(viewFrom(SEASON)))).toMatch(/Semi2nd of North1st of South.*1st of NorthWinner of Semi/);
    expect(wordsOf(bracketOf(view))).toMatch(/SemiRams5Kites5Drawn; Rams through&lt;Final&gt;OwlsRams✓/);
  });

  test('gives each row of the grid its own score first, and each title its holders', () => {
    expect(wordsOf(resultGrids(view)[0][0][1])).toMatch(/Owls2–1Rams1–2$/);
    expect(wordsOf(titleList(view))).toMatch(/^&lt;Top&gt; scorerKitesRamsScored: 6$/);
  });

  test('keeps a fixture’s address once it is played', () => {
    const idsIn = (each) =>
      indexOf(each)
        .battlesIn.of(2)
        .map(({ id }) => id);
    expect(idsIn(viewFrom(SEASON, ROUNDS[0]))).toEqual(idsIn(view));
  });

  test('is announced a division at a time', () => {
    expect(announcementOf(view)).toContain(
      '**North (Points)**\n- Owls: 3\n- Rams: 0\n\n**South (Scored)**\n- Kites: 1',
    );
  });

  test('is told on the rules page', () => {
    const words = wordsOf(markupOf(pageAt(view, 'rules/')));
    expect(words).toContain('South: Kites and Asps. They all meet once, on one match day a round from round 1.');
    expect(words).toContain('Whoever wins “&lt;Final&gt;” wins the campaign');
  });
});

test('a tree marks the path taken, and its pending game has the briefing', () => {
  const view = viewFrom(
    `factions: { owls: {}, rams: {} }
scenarios:
  constructor: { next: { owls: "1", rams: Rout } }
  "1": { briefing: Hold the mill., next: { owls: victory, draw: constructor } }
  Rout: { next: { rams: victory } }`,
    'battle: { between: [owls, rams], winner: owls }',
  );
  const [{ html }] = treeOf(view);
  expect([html.match(/<g /g).length, html.match(/class="taken"/g).length]).toEqual([5, 1]);
  expect(html).toMatch(/class="visited".*constructor.*class="next".*>1</);
  expect(wordsOf(markupOf(pageAt(view, 'battles/2-owls-rams/')))).toContain('Hold the mill.');
});

test('a campaign that moves in has the same pages as from round 1, under its own numbers', () => {
  const files = (first) => ({
    'campaign.md': frontMatter(`
      rules: freeform
      first-round: ${first}
      factions: { owls: {}, rams: {} }
      map: { places: { Mill: { owner: rams, points: 1 }, Ford: { owner: owls, links: Mill } } }`),
    [`rounds/${first}.md`]: frontMatter(
      'options: { win: 4 }\nbattle: { at: Mill, between: [owls, rams], winner: owls }',
    ),
    [`rounds/${first + 1}.md`]: frontMatter(
      'options: { win: 5 }\nbattle: { at: Mill, between: [owls, rams], winner: rams }',
    ),
  });
  const withoutDigits = (first) =>
    pagesOf(viewOf(files(first)).site)
      .filter(({ path }) => !path.includes('forms'))
      .flatMap(({ path, data }) =>
        (path + JSON.stringify(data(), (key, value) => (key === 'map' ? Boolean(value) : value)))
          .replace(/\d+/g, '#')
          .split(/(?<=[>}])/),
      );
  expect(withoutDigits(5)).toEqual(withoutDigits(1));
  const view = viewOf(files(5));
  expect(partsIn(pageAt(view, ''), 'map')[0].map.timeline.last).toBe(3);
  expect(wordsOf(chartsOf(view)[0].table)).toMatch(/^RoundStart56/);
  expect(wordsOf(markupOf(pageAt(view, '')))).not.toMatch(/ound [1-4]/);
  expect(newsOf(viewOf(files(5)), 1)).toEqual(
    newsOf(viewOf(files(1)), 1).map((news) => news.replace('round 1', 'round 5')),
  );
  expect(standingsOf(viewOf(files(5)), 5, { changes: true }).groups[0].rows[0].cells[0].change).toBe('+5');
});

test.each(['league', 'tree'])('every page of a %s has its words in each language', (kind) => {
  const rules = { ...RULE_SETS.get('freeform'), starter: READY_CAMPAIGNS[kind] };
  for (const language of ['en', 'ca', 'es']) {
    const view = viewOf(playAtRandom(rules, { seed: 2, rounds: 30, adjust: (setUp) => ({ ...setUp, language }) }));
    for (const path of ['', 'fixtures/', 'standings/', 'rules/', 'book/'])
      expect(wordsOf(markupOf(pageAt(view, path)))).not.toMatch(/\bnone\b|undefined|NaN|Fixture over|[{}]/);
  }
});
