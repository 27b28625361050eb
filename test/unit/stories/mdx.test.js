import { describe, expect, it } from 'vitest';
import { plain, round, tell } from '../../support/story.js';

const tellMdx = (body, files) => tell({ 'rounds/1.mdx': round(body), ...files });

describe('an MDX story', () => {
  it('places maps, standings and battles among its words', async () => {
    const { html, story, faults } = await tellMdx(
      'One.\n\n<Map round="1" focus="Old Weir" />\n\n<Standings />\n\n> <Battle at="a1" />\n\n{/* a note */}Two.',
    );
    expect(faults).toEqual([]);
    expect(html.replaceAll('\n', '')).toBe('<p>One.</p>[map][standings]<blockquote>[battles]</blockquote><p>Two.</p>');
    expect(story.parts.find(({ rows }) => rows).rows).toMatchObject([
      { href: '/club/fen/battles/1-a1-herons-otters/' },
    ]);
  });

  it('says so where no battle fits', async () => {
    expect((await tellMdx('<Battle at="B2" />')).html).toContain('No such battle');
  });

  it('names a faction, and quotes its dispatch', async () => {
    const { html, story } = await tellMdx(
      '<Faction id="herons" /> wrote:\n\n<Dispatch from="Otters">\n*Hold.*\n</Dispatch>',
    );
    expect(html).toMatch(/^<p><a class="chip" href="\/club\/fen\/factions\/herons\/">.*The Grey Herons.* wrote:<\/p>/);
    expect(html).toMatch(/<div class="letter".*factions\/otters\/.*<em>Hold\.<\/em>/s);
    expect(story.summary).toBe('The Grey Herons wrote: Hold.');
  });

  it('sets the pictures of a gallery side by side', async () => {
    const files = { 'rounds/a.png': await plain(8, 8).png().toBuffer() };
    const { html } = await tellMdx(
      '<Gallery>\n![One](a.png "First")\n![Two](a.png)\n<img src="a.png" />\n</Gallery>',
      files,
    );
    expect(html).toMatch(/^<div class="gallery">/);
    expect(html.match(/<figure /g)).toHaveLength(3);
    expect(html).toContain('<figcaption>First</figcaption>');
  });

  it('has its HTML sanitised', async () => {
    const { html } = await tellMdx('A <b onclick="x()" title=\'"><i>\'>b</b><br /> <a href="javascript:x()">c</a>');
    expect(html).toBe('<p>A <b title="&quot;><i>">b</b><br> c</p>');
  });

  it.each([
    ['import fs from "node:fs"', 'bad-mdx'],
    ['export const a = (globalThis.ran = true)', 'bad-mdx'],
    ['{globalThis.ran = true}', 'bad-mdx'],
    ['{/* a */ globalThis.ran = true /* b */}', 'bad-mdx'],
    ['<Map round={globalThis.ran = 1} />', 'bad-mdx'],
    ['<b {...a}>c</b>', 'bad-mdx'],
    ['<Mapp />', 'bad-mdx'],
    ['<constructor />', 'bad-mdx'],
    ['We <3 mud', 'bad-mdx'],
    ['<Gallery>', 'bad-mdx'],
    ['<Map focus="Z9" />', 'unknown-name'],
    ['<Map rond="1" />', 'unknown-key'],
    ['<Map round="two" />', 'bad-value'],
    ['<Faction />', 'missing-key'],
  ])('refuses %j at its line', async (line, code) => {
    const { faults } = await tellMdx(`Fine.\n\n${line}\n`);
    expect(faults).toEqual([`error ${code} 6`]);
    expect(globalThis.ran).toBeUndefined();
  });

  it.each([
    ['{', 200_000],
    ['<a b={', 30_000],
    ['{/*', 60_000],
    ['export const a = [\n\n', 10_000],
    ['{/* a */}', 20_000],
    ['www.a_', 30_000],
  ])('refuses %j, %i times over', async (piece, times) => {
    expect((await tellMdx(piece.repeat(times))).faults[0]).toMatch(/^error (bad-mdx|too-large) 4$/);
  });

  it('shows braces and statements that are not code', async () => {
    const { html, faults } = await tellMdx('\\{a} `{"b"}`\n\n```\nexport {"c"}\n```\n\nimports rose. {/* {d} */}');
    expect([html.replace(/<.*?>|\n/g, ''), faults]).toEqual(['{a} {"b"}export {"c"}imports rose. ', []]);
  });

  it('warns of a round that is yet to come', async () => {
    const { html, faults } = await tellMdx('<Standings round="7" />');
    expect([html.trim(), faults]).toEqual(['', ['warning bad-mdx 4']]);
  });
});
