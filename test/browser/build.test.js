import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { beforeAll, describe, expect, it } from 'vitest';
import { siteAddress } from '../../src/model/site-address.ts';
import { launchBrowser, noBrowser, serve } from '../support/browser.js';
import { frontMatter } from '../support/campaign.js';
import { chronicle, readFiles, ROOT, scratch } from '../support/command.js';
import { inRepository, plain, round, setUp } from '../support/story.js';

const SITE = 'https://example.org/our club/';
const BASE = '/our%20club/';
const TITLE = 'Mud & <b>"rain"</b> ]]> /_astro/ $&';

const FILES = {
  ...inRepository({
    'rounds/1.mdx': round(
      'Bitterns boomed.\n\n![The weir](weir.png)\n\n<Map />\n\n<Standings />\n\n<Battle at="A1" />\n\n#### Losses[^1]\n\n| | Lost |\n|-|-|\n| Herons | 4 |\n\n- [x] Paint\n\n[^1]: Roughly.',
    ),
    'rounds/1/title.md': frontMatter(`title: '${TITLE}'\ndate: 2027-03-28`),
    'rounds/weir.png': await plain(900, 600).png().toBuffer(),
    'rounds/4.md': '---\n---\nAn ambush.',
    'style.css': ':root { --accent: navy; }',
    'notes.txt': 'An ambush.',
  }),
  ...inRepository({ 'campaign.md': setUp('language: ca', 'Els aiguamolls.') }, 'Aiguamoll Vell'),
  'public/CNAME': 'example.org',
};

describe('a built site', () => {
  let folder, site;
  const textOf = (path) => String(site.get(path));
  const env = { GITHUB_REPOSITORY: 'our-club/wars', GITHUB_REF: 'refs/heads/trunk' };
  beforeAll(async () => {
    folder = scratch(FILES);
    symlinkSync(join(folder, 'campaigns/fen/notes.txt'), join(folder, 'public/notes.txt'));
    const built = await chronicle(folder, ['build', '--site', SITE], { ...env, TZ: 'UTC', LC_ALL: 'C' });
    expect(built).toMatchObject({ status: 0, stderr: '', stdout: expect.stringContaining('round 4 held back') });
    site = readFiles(join(folder, 'dist'));
  });

  it('is the same bytes from another folder, time zone, locale and cache', async () => {
    const other = scratch(Object.fromEntries(Object.entries(FILES).reverse()));
    const elsewhere = { TZ: 'Pacific/Kiritimati', LC_ALL: 'tr_TR.UTF-8', XDG_CACHE_HOME: scratch() };
    await chronicle(other, ['build', 'campaigns', '--site', SITE], { ...env, ...elsewhere });
    const again = readFiles(join(other, 'dist'));
    expect([...again.keys()]).toEqual([...site.keys()]);
    expect([...again].filter(([path, bytes]) => !bytes.equals(site.get(path))).map(([path]) => path)).toEqual([]);
  });

  it("has the public state, the club's own files, and nothing unreferenced or held back", async () => {
    const { stdout } = await chronicle(folder, ['state', 'campaigns/fen']);
    expect(JSON.parse(textOf('fen/state.json'))).toEqual(JSON.parse(stdout));
    expect([textOf('CNAME'), textOf('fen/style.css')]).toEqual(['example.org', FILES['campaigns/fen/style.css']]);
    expect([...site].filter(([, bytes]) => bytes.includes('An ambush')).map(([path]) => path)).toEqual([]);
  });

  it('links to the repository whose workflow built it', () => {
    expect(textOf('fen/factions/herons/index.html')).toContain('our-club/wars/blob/trunk/campaigns/fen/rounds/1.mdx');
  });

  it('lists every page but the 404 in its sitemap', () => {
    const listed = Array.from(textOf('sitemap.xml').matchAll(/<loc>(.*?)</g), ([, address]) => address);
    const pages = [...site.keys()].filter((path) => path.endsWith('index.html'));
    expect(listed.sort()).toEqual(pages.map((path) => new URL(path.replace('index.html', ''), SITE).href).sort());
  });

  describe.skipIf(noBrowser)('in a browser', () => {
    let page, server;
    const failures = [];
    beforeAll(async () => {
      const browser = await launchBrowser();
      server = await serve(join(folder, 'dist'), decodeURI(BASE));
      page = await (await browser.newContext({ viewport: { width: 390, height: 800 } })).newPage();
      page.on('response', (response) => response.ok() || failures.push(response.url()));
      return () => Promise.all([browser.close(), server.close()]);
    });

    it('shows a story with its picture and components, under the base path', async () => {
      await page.goto(`${server.url}fen/rounds/1/`);
      expect(await page.textContent('h1')).toBe(TITLE);
      await page.locator('.story img').scrollIntoViewIfNeeded();
      await page.locator('.story img').evaluate((picture) => picture.decode());
      expect(await page.locator('.story .embedded').count()).toBe(3);
      expect(await page.evaluate(async () => (await document.fonts.ready).size)).toBeGreaterThan(0);
      expect(failures).toEqual([]);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    });

    it('has a well-formed feed, in which text stays text', async () => {
      const items = await page.evaluate((xml) => {
        const all = new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('item, parsererror');
        return Array.from(all, (item) =>
          Object.fromEntries(Array.from(item.children, (c) => [c.tagName, c.textContent])),
        );
      }, textOf('fen/feed.xml'));
      expect(items.map(({ title }) => title)).toEqual(['Round 2 (under way)', `Round 1: ${TITLE}`, 'Prologue']);
      expect(items[1]).toMatchObject({
        link: `https://example.org${BASE}fen/rounds/1/`,
        pubDate: 'Sun, 28 Mar 2027 12:00:00 GMT',
        description: expect.stringMatching(/Bitterns boomed.*Grey Herons defeated otters/),
      });
    });

    it.each([
      ['fen', 'bittern', 'fen/rounds/1/'],
      ['aiguamoll-vell', 'aiguamolls', 'aiguamoll-vell/'],
    ])('searches %s in its own language', async (campaign, word, found) => {
      await page.goto(`${server.url}${campaign}/search/?q=${word}`);
      await page.waitForSelector('form.search li a');
      const addresses = await page.locator('form.search li a').evaluateAll((links) => links.map(({ href }) => href));
      expect(addresses).toContain(encodeURI(server.url + found));
    });
  });
});

describe('chronicle build', () => {
  it('refuses --site example.org', async () => {
    const built = await chronicle(scratch(inRepository({})), ['build', '--site', 'example.org']);
    expect(built).toMatchObject({ status: 2, stderr: expect.stringContaining('"example.org"') });
  });

  it.each([
    [undefined, '/', undefined],
    ['https://example.org', '/', 'https://example.org'],
    ['http://example.org:81/a/b?c', '/a/b/', 'http://example.org:81'],
    ['/club', '/club/', undefined],
  ])('takes --site %s', (typed, base, origin) => expect(siteAddress(typed)).toEqual({ base, origin }));

  it('uses a renderer that holds no path of the machine that compiled it', () => {
    expect(readFileSync(join(ROOT, 'lib/renderer/renderer.cjs'), 'utf8').includes(ROOT)).toBe(false);
  });
});
