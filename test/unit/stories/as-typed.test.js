import { describe, expect, it } from 'vitest';
import { plain, tellRound } from '../../support/story.js';

const LONG = 'The herons came down to the weir at low water, and found it';
const PNG = await plain(400, 200).png().toBuffer();
const flat = (html) => html.replaceAll('\n', ' ').replaceAll('> <', '><').trim();
const cellsIn = (html) => Array.from(html.matchAll(/<td>(.*?)<\/td>/g), ([, cell]) => cell.replace(/<.*?>/g, ''));

describe('a story as people write it', () => {
  it.each([
    [
      'Hob runs\n**Wren** shoots\n*Tam*\n*falls*',
      '<p>Hob runs<br><strong>Wren</strong> shoots<br><em>Tam</em><br><em>falls</em></p>',
    ],
    [`${LONG} held\nby otters.`, `<p>${LONG} held by otters.</p>`],
    [`${LONG} “held.”\nThey left.`, `<p>${LONG} “held.”<br> They left.</p>`],
    ['a  \nb<br>\nc', '<p>a<br> b<br> c</p>'],
    ['- a\n  b\n- c\n\t- d', '<ul><li>a<br> b</li><li>c <ul><li>d</li></ul></li></ul>'],
    ['~300 at 12~18, ~~won~~ `~a~`', '<p>~300 at 12~18, <del>won</del><code>~a~</code></p>'],
    ['2*D6 and 3*D6, *or D3*2 more*', '<p>2*D6 and 3*D6, <em>or D3*2 more</em></p>'],
    ['[a](https://example.org/~ann/~b)', '<p><a href="https://example.org/~ann/~b">a</a></p>'],
    ['[General]: Hildegund\n[Points]: 1.500', '<p>[General]: Hildegund<br> [Points]: 1.500</p>'],
    ['See [it].\n\n[it]: https://example.org\n[//]: # (hidden)', '<p>See <a href="https://example.org">it</a>.</p>'],
    ['\tDawn *came*.\n\n\tNoon.', '<p>Dawn <em>came</em>.</p><p>Noon.</p>'],
    ['```\n\ta\n%%b%% ||c||\n```', '<pre><code>\ta %%b%% ||c|| </code></pre>'],
    ['**勝者：**青軍は**「旗」**を', '<p><strong>勝者：</strong>青軍は<strong>「旗」</strong>を</p>'],
    ['また、**青軍**。**赤軍**も', '<p>また、<strong>青軍</strong>。<strong>赤軍</strong>も</p>'],
    ['> [!WARNING]\n> Fog.', '<aside class="aside" role="note"><p class="kind">Warning</p><p> Fog.</p></aside>'],
    ['One %%a%% two%%b\n\nc%% three.\n%%d%%\nFour, 100%% so.', '<p>One two three.<br> Four, 100%% so.</p>'],
    ['We don`t %%a%% won`t', '<p>We don<code>t won</code>t</p>'],
    [
      '[![Film](https://example.org/a.jpg)](https://example.org/b)',
      '<p><a href="https://example.org/b"><span>Film</span></a></p>',
    ],
  ])('shows %j', async (body, expected) => {
    expect(flat((await tellRound(body)).html)).toBe(expected);
  });

  it('keeps a spoiler out of its summary', async () => {
    const { html, story } = await tellRound('> [!NOTE]\n> It was ||the *cook*||, or a || b.');
    expect(html).toMatch(/<label class="spoiler"><input [^>]*><span>the <em>cook<\/em><\/span><\/label>, or a \|\| b/);
    expect(story.summary).toBe('It was …, or a || b.');
  });

  it('leaves out a note that is never closed, and keeps the lines of faults', async () => {
    const { html, faults } = await tellRound('%%a\nb%%\n\n[[Nowhere]] %%The spy is\n\nHob.');
    expect([flat(html), faults]).toEqual(['<p>Nowhere</p>', ['warning bad-layout 7', 'warning broken-link 7']]);
  });

  it('drops no cell of a table', async () => {
    const rows = ['| a | b |', '|-|-|', '| [[herons|the foe]] | `x|y` |', '| ||Hob|| | 2 | 3 |', '|4||5|'];
    const { html, faults } = await tellRound(rows.join('\n'));
    expect([cellsIn(html), faults]).toEqual([['', 'the foe', 'x|y', '', 'Hob', '2', '3', '4', '', '5'], []]);
  });

  it('links to a heading, and to a file by its name', async () => {
    const files = { 'places/old-weir.md': '## The flood', 'lists/ours.pdf': '' };
    const { html, faults } = await tellRound(
      '[[Old Weir#The flood]] [[ours.pdf|list]] ![[herons]] [[#End]]\n\n# End',
      files,
    );
    expect(Array.from(html.matchAll(/href="(.*?)".*?>(.*?)</g), ([, href, words]) => `${words}: ${href}`)).toEqual([
      'Old Weir › The flood: /club/fen/places/b2/#places.old-weir.md-the-flood',
      'list: /club/fen/files/lists/ours.pdf',
      'herons: /club/fen/factions/herons/',
      'End: #rounds.1.md-end',
    ]);
    expect(faults).toEqual([]);
  });

  it.each([
    ['![[hob.png|200]]', '', 200],
    ['![[Hob.png|Hob|200x50]] <b>!</b>', 'Hob', 200],
    ['![[hob.png]]', '', 400],
    ['![Hob|200](hob.png)', 'Hob', 200],
    ['![2027](hob.png)', '2027', 400],
    ['| a |\n|-|\n| ![[hob.png|200]] |', '', 200],
    ['| a |\n|-|\n| ![Hob|200](hob.png) |', 'Hob', 200],
    [`![Hob|200](data:image/png;base64,${PNG.toString('base64')})`, 'Hob', 200],
  ])('shows picture %#, wherever it lies', async (body, alt, width) => {
    const { html, faults } = await tellRound(body, { 'attachments/hob.png': PNG });
    expect(html).toMatch(
      new RegExp(`<img src="/club/fen/pictures/[^>]* alt="${alt}"[^>]* width="${width}" height="${width / 2}"`),
    );
    expect(faults).toEqual([]);
  });

  it('takes the nearer of two pictures of one name, and never guesses', async () => {
    expect((await tellRound('![[a.png]]', { 'rounds/1/a.png': PNG, 'rounds/2/a.png': PNG })).faults).toEqual([]);
    expect((await tellRound('![[a.png]]', { 'x/a.png': PNG, 'y/a.png': PNG })).faults).toEqual([
      'warning bad-picture 4',
    ]);
  });
});
