import { expect, it } from 'vitest';
import { chartsOf } from '../../../src/pages/charts/charts.ts';
import { frontMatter } from '../../support/campaign.js';
import { mapsFor } from '../../support/maps.js';

function charts(count, ...rounds) {
  const factions = Array.from({ length: count }, (_, index) => `f${index}: {}`).join(', ');
  const files = rounds.map((round, index) => [`rounds/${index + 1}.md`, frontMatter(round)]);
  const setUp = frontMatter(`rules: freeform\nfactions: { ${factions} }\nmap: { size: 3x3 }`);
  return chartsOf(mapsFor(new Map([['campaign.md', setUp], ...files])).campaign);
}
const win = (at) => `battles: [{ at: ${at}, between: [f1, f0], winner: f1 }]`;
const cells = ({ table }) => table.html.replace(/(<[^>]+>)+/g, ' ').trim();

it('charts nothing before anything has happened', () => {
  expect(charts(2)).toEqual([]);
});

it('charts score and territory, leader first, without the round that has only just opened', () => {
  const [score, territory] = charts(2, win('A1'), win('A2'));
  expect([score.title, territory.title]).toEqual(['Points, round by round', 'Places held, round by round']);
  expect(cells(score)).toBe('Round Start 1 2 f1 0 3 6 f0 0 0 0');
  expect(cells(territory)).toBe('Round Start 1 2 f1 0 1 2 f0 0 0 0');
});

it('names only the leaders of 40, none over another, and has them all in its table', () => {
  for (const { svg, table } of charts(40, win('A1'))) {
    const heights = Array.from(svg.html.matchAll(/<text x="24" y="([\d.]+)"/g), ([, y]) => Number(y));
    expect(heights.length).toBeGreaterThanOrEqual(8);
    expect(heights.length).toBeLessThan(13);
    for (const [index, y] of heights.slice(1).entries()) expect(y - heights[index]).toBeGreaterThan(16);
    expect(table.html.match(/scope="row"/g)).toHaveLength(40);
  }
});
