import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { launchBrowser, noBrowser, serve } from '../../support/browser.js';
import { frontMatter } from '../../support/campaign.js';
import { chronicle, scratch } from '../../support/command.js';

const STORY = 'It rained.\n\n'.repeat(60);
const FILES = {
  'campaigns/fen/campaign.md': frontMatter(
    'rules: freeform\nfactions: { orks: {}, guard: {} }\nmap: { size: 10x8, hexes: { C3: { name: Old Weir, owner: guard, points: 2 } } }',
    STORY,
  ),
  'campaigns/fen/rounds/1.md': frontMatter(
    'title: The weir falls\nbattles: [{ at: C3, between: [orks, guard], winner: orks }]',
    STORY,
  ),
  'campaigns/fen/rounds/2.md': frontMatter('battles: [{ at: E5, between: [orks, guard], winner: guard }]'),
};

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

  it('picks out a faction from the legend', async () => {
    const { map } = await open('');
    const faded = () => map.locator('[data-dim]').evaluateAll((parts) => parts.map((part) => part.dataset.of));
    await map.getByRole('button', { name: 'orks' }).tap();
    expect(await faded()).toEqual(['guard']);
    await map.getByRole('button', { name: 'orks' }).tap();
    expect(await faded()).toEqual([]);
  });

  it('fetches the film only when asked, slides through it and plays it', async () => {
    const { map, fetched } = await open('');
    expect(fetched.join()).not.toMatch(/film\.json|zoom|slider/);
    await map.getByRole('slider').fill('0');
    await map.getByRole('link', { name: 'Old Weir (C3): guard' }).tap();
    expect(await map.locator('.map-card').innerText()).toMatch(/Old Weir.*guard/s);
    await map.getByRole('button', { name: 'Play the campaign' }).tap();
    await map.getByRole('link', { name: 'Round 1: The weir falls' }).waitFor();
    await map.getByRole('link', { name: 'Old Weir (C3): orks' }).waitFor();
  });

  it('leaves one finger to the page, and zooms with two', async () => {
    const { page, map } = await open('rounds/1/');
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const middle = async () => {
      const { x, y, width, height } = await map.locator('.map-view').boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    await map.getByRole('button', { name: 'Zoom in' }).tap();
    await map.locator('[data-zoomed]').waitFor();
    await map.getByRole('button', { name: 'Show the whole map' }).tap();

    const { x, y } = await middle();
    await touch('touchStart', { x: x - 10, y });
    await touch('touchStart', { x: x - 10, y }, { x: x + 10, y });
    for (const apart of [30, 50]) await touch('touchMove', { x: x - apart, y }, { x: x + apart, y });
    await touch('touchEnd');
    await map.locator('[data-zoomed]').waitFor();
    await map.getByRole('button', { name: 'Show the whole map' }).tap();

    const [start, scrolled] = [await middle(), await page.evaluate(() => scrollY)];
    await touch('touchStart', start);
    for (const up of [30, 60, 90]) await touch('touchMove', { ...start, y: start.y - up });
    await touch('touchEnd');
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled);
  });
});
