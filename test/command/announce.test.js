import fc from 'fast-check';
import { markdownToHast } from 'satteri';
import { expect, test } from 'vitest';
import { playAtRandom } from '../../src/bot/play.ts';
import { announcementOf } from '../../src/pages/news/announcement.ts';
import { plain } from '../../src/words/markdown.ts';
import { campaignAlone } from '../../src/pages/parts/campaign.ts';
import { frontMatter, play, RULE_SETS } from '../support/campaign.js';
import { chronicle, scratch } from '../support/command.js';

const league = (language) => ({
  'campaigns/war/campaign.md': frontMatter(`
    title: The War
    rules: freeform
    language: ${language}
    options: { win: 3 }
    factions: { rooks: { name: Rooks }, moths: { name: "@everyone" } }
  `),
  'campaigns/war/rounds/1.md': frontMatter('title: Rain\nbattles: [{ between: [rooks, moths], winner: rooks }]'),
  'campaigns/war/rounds/2.md': frontMatter('battle: { between: [rooks, moths] }'),
});

test('it tells the last round’s news, the table and who is awaited', async () => {
  const { stdout } = await chronicle(scratch(league('en')), ['announce', '--site', 'https://example.org/club']);
  expect(stdout.replaceAll('@\u200Beveryone', 'Moths')).toBe(`**The War · Round 1: Rain**

- Rooks defeated Moths.

**Standings (Points)**
- Rooks: 3
- Moths: 0

**Who we are waiting for · Round 2**
- The game between Rooks and Moths

https://example.org/club/war/rounds/1/
`);
});

test('it speaks the campaign’s language, and of any round that has been reached', async () => {
  const folder = scratch(league('ca'));
  expect((await chronicle(folder, ['announce', '--round', '2'])).stdout).toMatch(/^\*\*The War · Ronda 2\*\*/);
  expect(await chronicle(folder, ['announce', '--round', '3'])).toMatchObject({ status: 2, stdout: '' });
});

test('it does not tell orders that are still secret', async () => {
  const setUp = frontMatter(
    'title: City\nrules: hex-city\nfactions: { a: { start: A1 }, b: { start: C3 } }\nmap: { size: 3x3 }',
  );
  const sent = (orders) =>
    chronicle(scratch({ 'campaign.md': setUp, 'rounds/1.md': frontMatter(`orders: { a: ${orders} }`) }), ['announce']);
  const [one, other] = await Promise.all([sent('move B1'), sent('pass')]);
  expect(one.stdout).toContain('- Orders: b');
  expect(one.output).toBe(other.output);
});

test.each([...RULE_SETS])('in %s, every round fits in one message', (id, rules) => {
  const size = id === 'vanguard' ? {} : { factions: 24, rounds: 2 };
  const campaign = campaignAlone(id, play(playAtRandom(rules, { seed: 1, ...size })).history('public'));
  for (const round of campaign.history.rounds.slice(1)) {
    const text = announcementOf(campaign, round);
    expect(text.length).toBeLessThan(2000);
    expect(text).toMatch(/^- /m);
  }
});

test('any text stays text in a list, a table, a heading and bold', () => {
  const PIECES = [
    ...'\\`*_[]()<>|~&$#!+=-:. \nax1',
    '1.',
    '&amp;',
    '<b>',
    'http://a.org',
    'www.a.org',
    'a@b.org',
    '@ann',
  ];
  const tags = (node) => [...(node.tagName ? [node.tagName] : []), ...(node.children ?? []).flatMap(tags)];
  const words = (node) => node.value ?? (node.children ?? []).map(words).join('');
  const squeezed = (text) => text.replace(/[\s\u200B]/g, '');
  const frames = [
    (text) => `- ${text}`,
    (text) => `| ${text} |\n|---|`,
    (text) => `## ${text}`,
    (text) => `**${text}**`,
  ];
  const texts = fc.array(fc.constantFrom(...PIECES), { minLength: 1 }).map((pieces) => pieces.join(''));
  const staysText = fc.property(texts.filter(squeezed), fc.constantFrom(...frames), (text, frame) => {
    const tree = markdownToHast(frame(plain(text)));
    expect(tags(tree)).toEqual(tags(markdownToHast(frame('word'))));
    expect(squeezed(words(tree))).toBe(squeezed(text));
    expect(plain(text)).not.toMatch(/@\w|#\d/);
  });
  fc.assert(staysText, { seed: 1, numRuns: 2000 });
});

test('it tells what a ruling did, as well as why', async () => {
  const ruling = frontMatter('rulings: [{ why: Painted, faction: rooks, add: { points: 2 } }]');
  const { stdout } = await chronicle(scratch({ ...league('en'), 'campaigns/war/rounds/1/ruling.md': ruling }), [
    'announce',
  ]);
  expect(stdout).toMatch(/Rooks: \\?\+2 Points .*Painted/);
});
