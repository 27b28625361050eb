import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { launchBrowser, noBrowser, serve } from '../support/browser.js';
import { frontMatter } from '../support/campaign.js';
import { chronicle, scratch } from '../support/command.js';

const STORY = 'It rained.\n\n'.repeat(60);
const FILES = {
  'campaigns/fen/campaign.md': frontMatter(
    'rules: freeform\nfactions: { orks: {}, guard: {}, eldar: { joins: 2 } }\nmap: { size: 10x8, hexes: { C3: { name: Old Weir, owner: guard, points: 2 } } }',
    STORY,
  ),
  'campaigns/fen/rounds/1.md': frontMatter(
    'title: The weir falls\nbattles: [{ at: C3, between: [orks, guard], winner: orks }]',
    STORY,
  ),
  'campaigns/fen/rounds/2.md': frontMatter(
    'battles: [{ at: E5, between: [orks, guard], winner: guard }, { at: H8, between: [eldar, orks], winner: eldar }]',
  ),
  'campaigns/void/campaign.md': frontMatter(
    'rules: freeform\nfactions: { orks: {}, guard: {} }\nmap: { systems: { Vess: { Kor: { owner: orks }, Tal: ice } } }',
  ),
};

const NAMES = ['Gallows', 'Whispering', 'Saint Orm’s', 'Old', 'Черная'].flatMap((first) =>
  ['Crossing', 'Marches', 'Fen', 'Cathedral', 'Mill', 'Harbour Road'].map((last) => `${first} ${last}`),
);
const linked = NAMES.map(
  (name, at) => `${name}: { points: 1, links: [${[NAMES[at - 1], NAMES[at - 5]].filter(Boolean)}] }`,
);
const hexes = NAMES.map((name, at) => `${'ABCDEF'[at % 6]}${Math.floor(at / 6) + 1}: { name: ${name}, type: mine }`);
const systems = [0, 5, 10, 15, 20, 25].map(
  (at) => `S${at}: { ${NAMES.slice(at, at + 5).map((name) => `${name}: ice`)} }`,
);
/** Boards of 30 places, which is the most that keep every name legible. */
const FULL_BOARDS = {
  ...Object.fromEntries(
    ['land', 'city', 'stars', 'plain'].map((look) => [look, `look: ${look}, places: { ${linked} }`]),
  ),
  hexes: `hexes: { ${hexes} }`,
  systems: `systems: { ${systems} }`,
};
for (const [id, map] of Object.entries(FULL_BOARDS))
  FILES[`campaigns/${id}/campaign.md`] = frontMatter(
    `rules: freeform\nfactions: { orks: {}, guard: {} }\nmap: { ${map} }`,
  );

const scaleOf = (map) =>
  map.locator('.map-drawing').evaluate((drawing) => new DOMMatrix(getComputedStyle(drawing).transform).a);

/** Each layer's elements as markup, in no particular order. */
const partsOf = (map) =>
  map
    .locator('[data-layer]:not(defs)')
    .evaluateAll((layers) => layers.map(({ children }) => Array.from(children, (part) => part.outerHTML).sort()));

async function slideTo(map, round) {
  await map.getByRole('slider').fill(String(round));
  await map.locator(round > 0 ? `.map-still[href$="/${round}/"]` : '.map-still:not(:text("Round"))').waitFor();
}

describe.skipIf(noBrowser)('a map in Chromium', () => {
  let browser, site;

  beforeAll(async () => {
    const folder = scratch(FILES);
    expect(await chronicle(folder, ['build', '--draft', '--site', 'https://example.org/club/'])).toMatchObject({
      status: 0,
    });
    [site, browser] = await Promise.all([serve(join(folder, 'dist'), '/club/'), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  async function open(path, options) {
    const context = await browser.newContext({
      viewport: { width: 390, height: 800 },
      hasTouch: true,
      isMobile: true,
      ...options,
    });
    const page = await context.newPage();
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    await page.goto(`${site.url}fen/${path}`);
    return { page, fetched, map: page.locator('figure.map').first() };
  }

  it('shows a place’s details on a tap, and opens its page on a second', async () => {
    const { page, map } = await open('rounds/1/');
    const place = map.getByRole('link', { name: 'Old Weir (C3): orks' });
    await place.tap();
    expect(await map.locator('.map-card').innerText()).toMatch(/Old Weir.*orks.*Taken by orks from guard/s);
    expect((await new AxeBuilder({ page }).include('figure.map').analyze()).violations).toEqual([]);
    await place.tap();
    await page.waitForURL('**/club/fen/places/c3/');
  });

  it('shows before and after with scripts off', async () => {
    const { map } = await open('rounds/1/', { javaScriptEnabled: false });
    const holders = () =>
      map.locator('.map-drawing g[data-of]:visible').evaluateAll((parts) => parts.map((part) => part.dataset.of));
    expect(await holders()).toEqual(['orks']);
    await map.getByLabel('Before', { exact: true }).check();
    expect(await holders()).toEqual(['guard']);
  });

  it('tells of a tapped place as it was before the round, when Before is chosen', async () => {
    const { map } = await open('rounds/1/');
    await map.getByLabel('Before', { exact: true }).check();
    await map.getByRole('link', { name: 'Old Weir (C3): guard' }).tap();
    expect(await map.locator('.map-card').innerText()).not.toContain('orks');
    await map.locator('summary').tap();
    expect(await map.getByRole('row', { name: 'Old Weir' }).innerText()).toMatch(/^Old Weir \(C3\)\s+guard/);
  });

  it('never covers a tapped place with its card', async () => {
    const { map } = await open('rounds/1/');
    for (const id of ['A1', 'C3', 'E4', 'F4', 'E5', 'J8']) {
      const place = map.locator(`[data-place][href$="/${id.toLowerCase()}/"]:visible`);
      await place.dispatchEvent('click');
      const [own, card] = [await place.boundingBox(), await map.locator('.map-card').boundingBox()];
      expect(card.y >= own.y + own.height || card.y + card.height <= own.y, id).toBe(true);
    }
  });

  it('fades nobody for a faction that has yet to join', async () => {
    const { map } = await open('');
    await map.getByRole('button', { name: 'eldar' }).tap();
    await slideTo(map, 1);
    expect(await map.locator('[data-dim]').count()).toBe(0);
    await slideTo(map, 2);
    expect(await map.locator('[data-dim]').count()).toBeGreaterThan(0);
  });

  it('asks again for a timeline that failed, and finds its round after Back', async () => {
    const { page, map } = await open('');
    await page.route('**/timeline.json', (route) => route.abort(), { times: 1 });
    await Promise.all([page.waitForEvent('requestfailed'), map.getByRole('slider').dispatchEvent('focusin')]);
    await slideTo(map, 0);
    const place = map.getByRole('link', { name: 'Old Weir (C3): guard' });
    await place.tap();
    await place.tap();
    await page.waitForURL('**/places/c3/');
    await page.goBack();
    await place.waitFor();
    expect(await map.getByRole('slider').inputValue()).toBe('0');
  });

  it('asks again for the code of zooming, if that failed', async () => {
    const { page, map } = await open('');
    await page.route('**/zoom.*.js', (route) => route.abort(), { times: 1 });
    await Promise.all([page.waitForEvent('requestfailed'), map.dispatchEvent('pointerover')]);
    await map.getByRole('button', { name: 'Zoom in' }).tap();
    await expect.poll(() => scaleOf(map)).toBeGreaterThan(1);
  });

  it.each(Object.keys(FULL_BOARDS))('letters 30 places of %s at 11 px or more, none over another', async (id) => {
    const { page, map } = await open(`../${id}/`);
    await page.evaluate(() => document.fonts.ready);
    const names = await map.locator('.map-drawing [paint-order] > text').evaluateAll((texts) =>
      texts.map((text) => ({
        ...text.getBoundingClientRect().toJSON(),
        words: text.textContent,
        size: parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a,
      })),
    );
    const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(names.length).toBeGreaterThanOrEqual(30);
    expect(names.filter((name) => name.size < 11 || names.some((other) => overlap(name, other)))).toEqual([]);
  });

  it('takes a tap on a province, whose outline is in the shared ground', async () => {
    const { map } = await open('../land/');
    await map.getByRole('link', { name: 'Old Fen' }).tap();
    expect(await map.locator('.map-card').innerText()).toContain('Old Fen');
  });

  it('prints a star chart on white', async () => {
    const { page, map } = await open('../void/');
    await page.emulateMedia({ media: 'print' });
    const paper = await map.locator('.map-view').evaluate((view) => getComputedStyle(view).backgroundColor);
    const ink = await map
      .getByText('Kor', { exact: true })
      .first()
      .evaluate((name) => getComputedStyle(name).fill);
    expect([paper, ink]).toEqual(['rgb(255, 255, 255)', 'rgb(0, 0, 0)']);
  });

  it('picks out a faction from the legend', async () => {
    const { map } = await open('');
    const faded = () => map.locator('[data-dim]').evaluateAll((parts) => parts.map((part) => part.dataset.of));
    await map.getByRole('button', { name: 'orks' }).tap();
    expect(new Set(await faded())).toEqual(new Set(['guard', 'eldar']));
    await map.getByRole('button', { name: 'orks' }).tap();
    expect(await faded()).toEqual([]);
  });

  it('fetches the timeline only when asked, slides through it and plays it', async () => {
    const { map, fetched } = await open('');
    expect(fetched.join()).not.toMatch(/timeline\.json|zoom/);
    await map.getByRole('slider').fill('0');
    await map.getByRole('link', { name: 'Old Weir (C3): guard' }).tap();
    expect(await map.locator('.map-card').innerText()).toMatch(/Old Weir.*guard/s);
    await map.getByRole('button', { name: 'Play the campaign' }).tap();
    await map.getByRole('link', { name: 'Round 1: The weir falls' }).waitFor();
    await map.getByRole('link', { name: 'Old Weir (C3): orks' }).waitFor();
  });

  it('slides without making again what the page drew, and comes back to the same map', async () => {
    const { map } = await open('');
    const [drawn, place] = [await partsOf(map), await map.locator('[href$="/c3/"][data-place]').elementHandle()];
    await slideTo(map, 0);
    expect(await place.evaluate((link) => link.isConnected && link.textContent)).toBe('Old Weir (C3): guard');
    await slideTo(map, 1);
    await map.getByRole('slider').press('End');
    await expect.poll(() => partsOf(map)).toEqual(drawn);
  });

  it('keeps places and rows in step when a place was chosen before the timeline came', async () => {
    const { map } = await open('');
    await map.getByRole('link', { name: 'Old Weir (C3): orks' }).dispatchEvent('click');
    await slideTo(map, 0);
    const names = (selector) => map.locator(selector).allTextContents();
    const places = (await names('[data-place] title')).map((title) => title.split(':')[0]);
    expect(places).toHaveLength(80);
    await expect.poll(() => names('tbody th')).toEqual(places);
  });

  it('has the table follow the slider at once if it is open, and on a tap if it is not', async () => {
    const { page, map } = await open('');
    const holder = () => map.locator('tr:has-text("Old Weir") td').first().textContent();
    await slideTo(map, 1);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await slideTo(map, 0);
    await map.locator('summary').dispatchEvent('click');
    expect(await holder()).toBe('guard');
    await slideTo(map, 1);
    expect(await holder()).toBe('orks');
  });

  it('zooms with two fingers, and leaves one to the page unless it is zoomed', async () => {
    const { page, map } = await open('rounds/1/');
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const middle = async () => {
      const { x, y, width, height } = await map.locator('.map-view').boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    async function dragUp() {
      const start = await middle();
      await touch('touchStart', start);
      for (const up of [30, 60, 90]) await touch('touchMove', { ...start, y: start.y - up });
      await touch('touchEnd');
    }
    await map.getByRole('button', { name: 'Zoom in' }).tap();
    await expect.poll(() => scaleOf(map)).toBeGreaterThan(1);
    await map.getByRole('button', { name: 'Show the whole map' }).tap();

    const { x, y } = await middle();
    await touch('touchStart', { x: x - 10, y });
    await touch('touchStart', { x: x - 10, y }, { x: x + 10, y });
    for (const apart of [30, 50]) await touch('touchMove', { x: x - apart, y }, { x: x + apart, y });
    await touch('touchEnd');
    await expect.poll(() => scaleOf(map)).toBeGreaterThan(1);

    const drawingTop = async () => (await map.locator('.map-drawing').boundingBox()).y;
    const [top, still] = [await drawingTop(), await page.evaluate(() => scrollY)];
    await dragUp();
    expect(await drawingTop()).toBeLessThan(top - 50);
    expect(await page.evaluate(() => scrollY)).toBe(still);
    await map.getByRole('button', { name: 'Show the whole map' }).tap();

    const scrolled = await page.evaluate(() => scrollY);
    await dragUp();
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled);
  });
});
