import { describe, expect, it } from 'vitest';
import { frontMatter } from '../../support/campaign.js';
import { setUp, tellRound } from '../../support/story.js';

const FILES = {
  'factions/herons.md': '---\n---\n## Our oath',
  'rounds/1/Skirmish.md': frontMatter('battle: { at: B1, between: [herons, otters], winner: otters }', 'Mud.'),
  'rounds/3.md': '---\ntitle: Later\n---\nHeld back. [Plans](plans.pdf)',
  'rounds/plans.pdf': 'secret',
  'lists/Army list.pdf': '%PDF',
  'lists/trap.html': '<script></script>',
};
const beside = { 'public/charter.pdf': '', 'src/pages/about.mdx': '', 'campaigns/Moor/campaign.md': setUp() };
const hrefIn = (html) => /href="([^"]*)"/.exec(html)?.[1];

describe('a link in a story', () => {
  it.each([
    ['[[old weir]]', '/club/fen/places/b2/'],
    ['[[The Grey Herons|them]]', '/club/fen/factions/herons/'],
    ['| a |\n|-|\n| [[otters\\|them]] |', '/club/fen/factions/otters/'],
    ['[a](../factions/Herons.MD#our-oath)', '/club/fen/factions/herons/#factions.herons.md-our-oath'],
    ['[a](1/skirmish.md)', '/club/fen/battles/1-b1-herons-otters/'],
    ['[a](../campaign.md)', '/club/fen/'],
    ['[a](/campaigns/fen/rounds/1.md)', '/club/fen/rounds/1/'],
    ['[a](/fen/standings)', '/club/fen/standings/'],
    ['[a](/fen/rules/#rulings)', '/club/fen/rules/#rulings'],
    ['[a](/fen/places/B2/)', '/club/fen/places/b2/'],
    ['[a](/rounds/1/)', '/club/fen/rounds/1/'],
    ['[a](/fen/feed.xml)', '/club/fen/feed.xml'],
    ['[a](/fen/)', '/club/fen/'],
    ['[a](/)', '/club/'],
    ['[a](/moor/)', '/club/moor/'],
    ['[a](../../Moor/campaign.md)', '/club/moor/'],
    ['<a href="/charter.pdf">a</a>', '/club/charter.pdf'],
    ['[a](/about/)', '/club/about/'],
    ['[a][list]\n\n[list]: ../lists/army%20list.pdf', '/club/fen/files/lists/Army%20list.pdf'],
    ['[a](www.example.org/x)', 'https://www.example.org/x'],
    ['<ann@example.org>', 'mailto:ann@example.org'],
  ])('%j leads to %s', async (body, href) => {
    const { html, faults } = await tellRound(body, FILES, { beside });
    expect([hrefIn(html), faults]).toEqual([href, []]);
  });

  it.each([
    '[[Old Wier]]',
    '[a](2.md)',
    '[a](/fen/rounds/9/)',
    '[a](/fen/factions/stoats/)',
    '[a](/nowhere/)',
    '[a](../../../../etc/passwd)',
    '[a](../lists/trap.html)',
    '[a](my list.pdf)',
    '[a](javascript:steal())',
    '<a href="data:text/html,a">a</a>',
  ])('%j loses its address, with a warning at its line', async (link) => {
    const { html, faults } = await tellRound(`First.\n\nThen\n${link}`, FILES, { beside });
    expect([hrefIn(html), faults]).toEqual([undefined, ['warning broken-link 7']]);
  });

  it('offers the nearest name', async () => {
    const { diagnostics } = await tellRound('[[Old Wier]]');
    expect(diagnostics[0].hint).toContain('Old Weir');
  });

  it('shows a held-back file as it would a missing one, and publishes nothing for it', async () => {
    const [held, missing] = await Promise.all([tellRound('[a](3.md)', FILES), tellRound('[a](3.md)')]);
    expect([held.html, held.documents]).toEqual([missing.html, []]);
  });

  it('is checked in a held-back file too', async () => {
    const { diagnostics } = await tellRound('', { 'rounds/4.md': '---\n---\n[[Nowhere]]' });
    expect(diagnostics).toMatchObject([{ file: 'rounds/4.md', line: 3, code: 'broken-link' }]);
  });
});

it('links a unit by its name, and asks whose it is where two have that name', async () => {
  const factions = 'factions: { herons: { units: { Hob: {}, Wren: {} } }, otters: { units: { Hob: {} } } }';
  const files = { 'campaign.md': frontMatter(`rules: freeform\n${factions}\nmap: { size: 2x2 }`) };
  const { html, diagnostics } = await tellRound('[[Wren]], [[otters/Hob|their Hob]], [[Hob]] and [[Wrem]].', files);
  expect(html.match(/units\/[^"]*/g)).toEqual(['units/herons/wren/', 'units/otters/hob/']);
  expect(diagnostics.map(({ hint }) => hint)).toEqual([
    'Write [[herons/hob|Hob]] or [[otters/hob|Hob]].',
    expect.stringContaining('wren'),
  ]);
  const own = await tellRound('', { ...files, 'factions/otters.md': '[[Hob]]' }, { file: 'factions/otters.md' });
  expect(own.html).toContain('units/otters/hob/');
});
