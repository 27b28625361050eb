import fc from 'fast-check';
import { htmlToHast } from 'satteri';
import { describe, expect, it } from 'vitest';
import { elementsIn } from '../../../src/stories/tree.ts';
import { round, tell, tellRound } from '../../support/story.js';

describe('a Markdown story', () => {
  it.each([
    ['The <Regiment> held {x} <3', '<p>The &lt;Regiment> held {x} &lt;3</p>'],
    ['<Regiment>\n*held*', '<p>&lt;Regiment><br>\n<em>held</em></p>'],
    ['é😀 <Old Guard> and </Base> `<Regiment>`', '<p>é😀 &lt;Old Guard> and &lt;/Base> <code>&lt;Regiment></code></p>'],
    ['> a\n> <Unit> <B>b</B>', '<blockquote>\n<p>a<br>\n&lt;Unit> <b>b</b></p>\n</blockquote>'],
    ['<b onclick="x()" class="map" style="color:red">Bold</b><!-- note -->', '<p><b>Bold</b></p>'],
    ['</div></div>Still <i>inside', 'Still <i>inside</i>'],
    ['a\n\n---\n\nb', '<p>a</p>\n<hr>\n<p>b</p>'],
    ['- [x] paint', '<ul>\n<li>☑ paint</li>\n</ul>'],
  ])('shows %j', async (body, expected) => {
    const { html, faults } = await tellRound(body);
    expect([html.trim(), faults]).toEqual([expected, []]);
  });

  it('leaves out a script, and says so', async () => {
    const { html, faults } = await tellRound('Smoke.\n\n<div>\n<script>steal()</script></div>');
    expect(html).not.toMatch(/script|steal/);
    expect(faults).toEqual(['warning html-left-out 7']);
  });

  it('says that a component needs an .mdx file', async () => {
    const { html, faults } = await tellRound('<Standings />');
    expect([html, faults]).toEqual(['<p>&lt;Standings /></p>', ['warning bad-mdx 4']]);
  });

  it("fits its headings under the page's, skipping no level", async () => {
    const { html } = await tellRound('#### Dawn\n# Noon\n### Dusk\n# Noon', {}, { level: 3 });
    expect(html.match(/<h\d/g)).toEqual(['<h3', '<h3', '<h4', '<h3']);
    expect(new Set(html.match(/id="[^"]+"/g)).size).toBe(4);
  });

  it.each(['', '<b>!</b>'])('gives footnotes ids that no other story has %s', async (tag) => {
    const body = `Held[^1]${tag}\n\n[^1]: Barely.`;
    const files = { 'rounds/1.md': round(body), 'rounds/1/more.md': `---\n---\n${body}` };
    const told = await Promise.all(Object.keys(files).map((file) => tell(files, { file })));
    const page = told.map(({ html }) => html).join('');
    const ids = Array.from(page.matchAll(/id="([^"]+)"/g), ([, id]) => id);
    expect(new Set(ids).size).toBe(4);
    expect(Array.from(page.matchAll(/href="#([^"]+)"/g), ([, id]) => id).sort()).toEqual(ids.sort());
    expect(told[0].faults).toEqual([]);
  });

  it('keeps the alignment of a table, which scrolls by itself', async () => {
    const { html } = await tellRound('| a |\n|--:|\n| <b>1</b> |');
    expect(html).toMatch(/<div class="wide"[^>]* tabindex="0"><table>.*<td style="text-align: right">/s);
  });

  it('is summed up by its opening words', async () => {
    const { story } = await tellRound(
      `# Dawn\n\nAt [[Old Weir]][^1], *mud*.\n\n${'More rain. '.repeat(40)}\n\n[^1]: No.`,
    );
    expect(story.summary).toMatch(/^At Old Weir, mud\. More rain\. .{190,220}\w…$/);
  });

  it.each([
    ['quotations', `${'>'.repeat(100_000)} a`],
    ['lists', `${'- '.repeat(100_000)}a`],
    ['indented lists', Array.from({ length: 60 }, (_, depth) => `${'  '.repeat(depth)}- a`).join('\n')],
    ['emphasis', `${'*a '.repeat(20_000)}b${' c*'.repeat(20_000)}`],
    ['tags', '<div>'.repeat(90_000)],
    ['cells', `${'|a'.repeat(2000)}\n${'|-'.repeat(2000)}\n${'a\n'.repeat(20_000)}`],
    ['footnotes', `${'[^a]'.repeat(120_000)}\n\n[^a]: b`],
  ])('is refused with too many %s', async (_, body) => {
    const { diagnostics } = await tellRound(body);
    expect(diagnostics).toMatchObject([
      { severity: 'error', code: 'too-large', message: expect.stringContaining('50') },
    ]);
  });

  it('may nest 50 deep', async () => {
    expect((await tellRound(`${'>'.repeat(50)} a\n\n${'* '.repeat(60)}`)).faults).toEqual([]);
  });

  it.each(['md', 'mdx'])(
    'never gives a page anything that runs, from any mixture of marks in .%s',
    async (extension) => {
      const pieces = [
        ...[
          '<',
          '>',
          '"',
          '\n\n',
          '\n',
          ' ',
          '[a](',
          ')',
          '![',
          ']',
          '[[',
          ']]',
          '[^1]',
          '[^1]: ',
          '`',
          '*',
          '|',
          '<!--',
          '-->',
        ],
        ...[
          '<script>',
          '<svg>',
          '<img src=x onerror="y()" />',
          '<a href="',
          'javascript:y()',
          ' JaVa&#9;script:y()',
          '">z</a>',
        ],
        ...[
          '<div data-component="0">',
          '</div>',
          '<table>',
          '<Map />',
          '<style>',
          '<a data-name="A1" data-at="x">',
          '<Unit>',
        ],
      ];
      const bodies = fc
        .array(fc.constantFrom(...pieces), { maxLength: 14, size: 'max' })
        .map((parts) => parts.join(''));
      const check = async (body) => {
        const { html = '' } = await tell({ [`rounds/1.${extension}`]: round(body) });
        for (const { tagName, properties } of elementsIn(htmlToHast(html, { fragment: true }))) {
          expect(tagName).not.toMatch(/^(script|style|svg|img)$/);
          expect(Object.keys(properties).join(' ')).not.toMatch(/\b(on|data)/);
          expect(properties.href ?? '#').toMatch(/^(#|\/club\/|https?:\/\/)/);
        }
      };
      await fc.assert(fc.asyncProperty(bodies, check), { seed: 7, numRuns: 150 });
    },
  );
});
