import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { AxeBuilder } from '@axe-core/playwright';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { AWKWARD } from '../support/awkward.js';
import { launchBrowser, noBrowser, serve } from '../support/browser.js';
import { frontMatter } from '../support/campaign.js';
import { chronicle, readFiles, ROOT, scratch } from '../support/command.js';
import { USUAL } from '../support/usual.js';

const BASE = '/club/wars/';
const SITE = `https://example.org${BASE}`;
const PHONE = { width: 390, height: 844 };
const SLOW = 600_000;
/** `THOROUGH=1` checks each kind of page in every campaign, and not just in the one where it is largest. */
const { THOROUGH } = process.env;

const SOUGHT = {
  'campaigns/sought/campaign.md': frontMatter(`
    rules: freeform
    options: { ranking: [points, difference] }
    factions: { Żołnierze Północy: {}, 赤い竜の騎士団: {}, Knochenbrecher: {} }
    map: { size: 8x4 }`),
  'campaigns/sought/rounds/1.md': frontMatter(`
    battles:
      - { at: B2, between: [knochenbrecher, 赤い竜の騎士団], winner: knochenbrecher, mission: Smash and grab, score: { knochenbrecher: 9, 赤い竜の騎士団: 2 } }
      - { between: [knochenbrecher, Żołnierze Północy] }`),
};

const folder = scratch({ ...AWKWARD, ...USUAL, ...SOUGHT });
const out = join(folder, 'dist');
let files;
/** Each page's markup, by its address under the base. */
let pages;
/** The largest page of each kind in each campaign, but for the usual ones, which are here to be weighed. */
let samples;

const campaignOf = (path) => path.split('/')[0];
const isUsual = (path) => `campaigns/${campaignOf(path)}/campaign.md` in USUAL;
const kindOf = (path) => path.replace(/^[^/]+\//, '*/').replace(/^(\*\/[^/]+\/).+/, '$1*');

function largestBy(paths, keyOf, sizeOf = ({ length }) => length) {
  const sizes = new Map(paths.map((path) => [path, sizeOf(pages.get(path))]));
  const smallestFirst = paths.toSorted((a, b) => sizes.get(a) - sizes.get(b));
  return [...new Map(smallestFirst.map((path) => [keyOf(path), path])).values()];
}

beforeAll(async () => {
  cpSync(join(ROOT, 'campaigns'), join(folder, 'campaigns'), { recursive: true });
  const built = await chronicle(folder, ['build', '--site', SITE]);
  expect(built.status, built.output).toBe(0);
  files = readFiles(out);
  const markup = [...files].filter(([path]) => path.endsWith('.html'));
  pages = new Map(markup.map(([path, bytes]) => [path.replace(/index\.html$/, ''), String(bytes)]));
  samples = largestBy(
    [...pages.keys()].filter((path) => !isUsual(path)),
    (path) => `${campaignOf(path)} ${kindOf(path)}`,
  );
}, SLOW);

test('no link is broken under a base path', () => {
  const broken = [];
  let followed = 0;
  for (const [path, markup] of pages)
    for (const [, written] of markup.matchAll(/ (?:href|src|property="og:image" content)="([^"]*)"/g)) {
      const { origin, pathname, hash } = new URL(written.replaceAll('&amp;', '&'), SITE + path);
      if (origin !== new URL(SITE).origin) continue;
      const target = decodeURIComponent(pathname).slice(BASE.length);
      // The forms' script, not an element, answers to their anchors.
      const anchor = target.endsWith('/forms/') ? '' : decodeURIComponent(hash.slice(1));
      const exists = pathname.startsWith(BASE) && (pages.has(target) || files.has(target));
      if (!exists || (anchor && !String(pages.get(target) ?? files.get(target)).includes(` id="${anchor}"`)))
        broken.push(`${path}: ${written}`);
      followed++;
    }
  expect(broken.slice(0, 20)).toEqual([]);
  expect(followed).toBeGreaterThan(pages.size * 10);
});

test('every figure in a table of standings leads somewhere', () => {
  const tables = [...pages].filter(([path]) => kindOf(path) === '*/standings/');
  const cells = tables.flatMap(([, markup]) =>
    /<table class="standings">.*?<\/table>/s.exec(markup)[0].match(/<td class="figure">\s*[^–]/g),
  );
  expect(new Set(cells)).toEqual(new Set(['<td class="figure"><']));
  expect(pages.get('saltmarrow/standings/')).toContain('factions/rooks/#holdings">4<');
  expect(pages.get('skerrow/standings/')).toContain('factions/eelwives/#battles">');
});

test('the site carries the licence of each font, and of its scripts', () => {
  const notices = String(files.get('_astro/NOTICES.txt')).split(/^=== /m);
  const noticeOf = (name) => notices.find((notice) => notice.startsWith(`${name} `));
  const fonts = [...files.keys()].flatMap((path) => /^_astro\/(.*)-latin-.*woff2$/.exec(path)?.[1] ?? []);
  expect(fonts).not.toEqual([]);
  for (const font of fonts) expect(noticeOf(`@fontsource/${font}`)).toContain('SIL OPEN FONT LICENSE');
  expect(noticeOf('d3-zoom')).toContain('Copyright');
});

test('a link’s preview has its address, and a picture under 600 kB', () => {
  const tag = (name) => new RegExp(`property="og:${name}" content="([^"]*)`).exec(pages.get('skerrow/rounds/2/'))[1];
  expect([tag('url'), tag('image')]).toEqual([`${SITE}skerrow/rounds/2/`, `${SITE}skerrow/rounds/2/map.png`]);
  const heavy = [...files].filter(([path, bytes]) => path.endsWith('/map.png') && bytes.length >= 600_000);
  expect(heavy.map(([path]) => path)).toEqual([]);
});

test('no page shows a value that went missing', () => {
  const faulty = [...pages].filter(([, markup]) =>
    /undefined|\[object |NaN/.test(markup.replace(/<script.*?<\/script>/gs, '')),
  );
  expect(faulty.map(([path]) => path)).toEqual([]);
});

describe.skipIf(noBrowser)('in a browser', { timeout: SLOW }, () => {
  let browser, server;
  beforeAll(async () => ([browser, server] = await Promise.all([launchBrowser(), serve(out, BASE)])), SLOW);
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  /** Opens each page on a phone, and gathers what `inspect` finds wrong with it. */
  async function faultsIn(paths, options, inspect) {
    const context = await browser.newContext({ viewport: PHONE, ...options });
    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', ({ message }) => faults.push(`${page.url()}: ${message}`));
    page.on('request', (request) => request.url().startsWith(server.url) || faults.push(`asked for ${request.url()}`));
    page.on('response', (response) => response.ok() || faults.push(`missed ${response.url()}`));
    for (const path of paths) {
      await page.goto(server.url + path);
      for (const fault of await inspect(page, path)) faults.push(`${path}: ${fault}`);
    }
    await context.close();
    return faults;
  }

  async function open(path, options = {}) {
    const page = await browser.newPage({ viewport: PHONE, ...options });
    await page.goto(server.url + path);
    return page;
  }

  const unfold = (page) => page.$$eval('details', (all) => all.forEach((details) => (details.open = true)));

  async function violations(page, rules) {
    await unfold(page);
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'], ...rules });
    return (await axe.analyze()).violations.map(({ id, nodes }) => `${id} at ${nodes[0].html.slice(0, 150)}`);
  }

  test('axe finds no violation on any kind of page', async () => {
    const everyKind = largestBy(samples, kindOf);
    const everyCampaign = samples.filter((path) => kindOf(path) === '*/');
    const rules = { rules: { 'target-size': { enabled: true } } };
    const paths = THOROUGH ? samples : new Set([...everyKind, ...everyCampaign]);
    expect(await faultsIn(paths, {}, (page) => violations(page, rules))).toEqual([]);
  });

  test.each(['light', 'dark'])('every theme has enough contrast in the %s', async (colorScheme) => {
    const themeOf = (path) => /data-theme="(\w+)"/.exec(pages.get(path))[1];
    const rounds = largestBy(
      [...pages.keys()].filter((path) => path.endsWith('/rounds/1/') && campaignOf(path) !== 'crowd' && !isUsual(path)),
      themeOf,
    );
    expect(rounds.map(themeOf).sort()).toEqual(['grim', 'parchment', 'plain']);
    // Axe cannot measure text on a pattern, so the covers are made plain.
    const contrast = async (page) => {
      await page.addStyleTag({ content: '* { --tooling: none !important } .cover::after { content: none }' });
      return violations(page, { runOnly: ['color-contrast'] });
    };
    expect(await faultsIn(rounds, { colorScheme }, contrast)).toEqual([]);
  });

  test('nothing scrolls sideways at 390 pixels', async () => {
    async function overflow(page) {
      await unfold(page);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      return width > PHONE.width ? [`${width} pixels wide`] : [];
    }
    const awkward = samples.filter((path) => ['crowd', 'held'].includes(campaignOf(path)));
    const paths = THOROUGH ? samples : new Set([...largestBy(samples, kindOf), ...awkward]);
    expect(await faultsIn(paths, {}, overflow)).toEqual([]);
  });

  test('every kind of page reads with scripts off, and shows no control that needs them', async () => {
    async function unreadable(page) {
      const [title, text] = await Promise.all([page.innerText('h1'), page.innerText('main')]);
      const dead = await page
        .locator('select, input:not([type=radio]), button:not(.map-legend *)')
        .filter({ visible: true })
        .count();
      return [title === '' && 'no title', text.length < 40 && 'no text', dead > 0 && 'dead controls'].filter(Boolean);
    }
    expect(await faultsIn(largestBy(samples, kindOf), { javaScriptEnabled: false }, unreadable)).toEqual([]);
    const round = await open('saltmarrow/rounds/2/', { javaScriptEnabled: false });
    for (const part of ['.map-drawing', '.story', '.chronicle', '.standings'])
      expect(await round.locator(part).first().isVisible(), part).toBe(true);
  });

  test('a round’s page is within 25 kB gzipped, 8 kB of it script, and does not shift', async () => {
    async function excess(page, path) {
      await page.waitForLoadState('networkidle');
      const { fetched, shift } = await page.evaluate(() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: 'layout-shift', buffered: true });
        return {
          fetched: performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
          shift: observer.takeRecords().reduce((sum, { value }) => sum + value, 0),
        };
      });
      const weigh = (paths) => paths.reduce((sum, each) => sum + gzipSync(files.get(each)).length, 0);
      const parts = fetched.map((each) => each.slice(BASE.length)).filter((each) => /\.(css|js|json|svg)$/.test(each));
      // Generated scenery is a picture, fetched once for the whole campaign, and has a budget of its own.
      const scenery = parts.filter((each) => /ground-/.test(each) && files.get(each).includes('id="p0"'));
      const [all, script] = [
        weigh([`${path}index.html`, ...parts.filter((each) => !scenery.includes(each))]),
        weigh(parts.filter((each) => each.endsWith('.js'))),
      ];
      return [
        all > 25_000 && `${all} bytes`,
        weigh(scenery) > 45_000 && `${weigh(scenery)} of scenery`,
        script > 8000 && `${script} of script`,
        shift > 0.001 && `shifts by ${shift}`,
      ].filter(Boolean);
    }
    const rounds = [...pages.keys()].filter((path) => kindOf(path) === '*/rounds/*' && campaignOf(path) !== 'crowd');
    const heaviest = largestBy(rounds, campaignOf, (markup) => gzipSync(markup).length);
    expect(heaviest.filter(isUsual)).toHaveLength(5);
    expect(await faultsIn(heaviest, {}, excess)).toEqual([]);
  });

  test('battles are filtered, and the filter is kept in the address', async () => {
    const page = await open('saltmarrow/battles/');
    const shown = () => page.locator('.battles > li').filter({ visible: true }).allInnerTexts();
    const all = await shown();
    await page.selectOption('[name=faction]', { label: 'Ash Rooks' });
    expect(await shown()).toEqual(all.filter((game) => game.includes('Ash Rooks')));
    await page.selectOption('[name=round]', '2');
    await page.reload();
    expect(await shown()).toEqual([expect.stringMatching(/Round 2.*Ash Rooks/s)]);
    expect(await page.innerText('[role=status]')).toBe('Games shown: 1');
  });

  test('search finds a story in its own campaign alone, under the base path', async () => {
    const page = await open('saltmarrow/search/');
    await page.fill('[name=q]', 'clapper');
    await page.locator('.search li a', { hasText: 'The bell stops' }).click();
    await page.waitForURL(`${server.url}saltmarrow/rounds/2/`);
    await page.goto(`${server.url}held/search/?q=clapper`);
    await page.getByText('Nothing was found.').waitFor();
  });

  test('search finds a game by its heading or mission, a bare hex, and names in any alphabet', async () => {
    const sought = {
      'fight for B2': 'The fight for B2',
      smash: 'The fight for B2',
      G4: 'G4',
      竜: '赤い竜の騎士団',
      騎士: '赤い竜の騎士団',
      zolnierze: 'Żołnierze Północy',
    };
    const page = await open('sought/');
    for (const [words, title] of Object.entries(sought)) {
      await page.goto(`${server.url}sought/search/?q=${words}`);
      await page.locator('.search [role=status]:not(:empty)').waitFor();
      await expect.poll(() => page.locator('.search li a').allTextContents(), { message: words }).toContain(title);
    }
  });

  test('the front page keeps the reader’s faction, and leads with what it owes', async () => {
    const page = await open('sought/');
    await page.getByLabel('Your faction').selectOption('Knochenbrecher');
    await page.reload();
    const card = page.locator('.own-faction [data-faction]').filter({ visible: true });
    expect(await card.innerText()).toMatch(/1st of 3.*Report the result.*Knochenbrecher claimed B2/s);
    await page.goto(`${server.url}skerrow/`);
    expect(await card.count()).toBe(0);
  });

  test('on a phone the table keeps names whole, its tie-break in sight and its heading over the names', async () => {
    const page = await open('sought/standings/');
    const boxOf = (selector) => page.locator(`.standings ${selector}`).first().boundingBox();
    const [name, tieBreak] = [await boxOf('.chip > :text("Knochenbrecher")'), await boxOf('th:text("Difference")')];
    expect(name.height).toBeLessThan(30);
    expect(tieBreak.x + tieBreak.width).toBeLessThan(PHONE.width);
    expect(await page.isVisible('th:text("Draws")')).toBe(false);
    await page.$eval('.scrolls', (table) => table.scrollTo(500, 0));
    expect((await boxOf('.who')).x).toBe((await boxOf('[scope=row]')).x);
  });

  test('the book fits the width of an A5 sheet, and no map is taller than one', async () => {
    const sheet = { width: 446, height: 665 };
    const faults = await faultsIn(['skerrow/book/', 'the-harrow-stars/book/'], { viewport: sheet }, async (page) => {
      await page.emulateMedia({ media: 'print' });
      return page.$$eval('.book :is(figure, table, .battles > li)', (all) =>
        all
          .filter((each) => each.getBoundingClientRect().right > innerWidth + 1 || each.offsetHeight > innerHeight)
          .map(({ className }) => className),
      );
    });
    expect(faults).toEqual([]);
  });

  test('a briefing prints black on white, without the site around it', async () => {
    const page = await open('saltmarrow/battles/4-e4-hounds-rooks/', { colorScheme: 'dark' });
    await page.emulateMedia({ media: 'print' });
    expect(await page.isVisible('.briefing .values')).toBe(true);
    expect(await page.locator('nav ul, .button').filter({ visible: true }).count()).toBe(0);
    const colours = await page.evaluate(() => [
      getComputedStyle(document.querySelector('h1')).color,
      getComputedStyle(document.documentElement).backgroundColor,
    ]);
    expect(colours).toEqual(['rgb(0, 0, 0)', 'rgb(255, 255, 255)']);
  });
});
