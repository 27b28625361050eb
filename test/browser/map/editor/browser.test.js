import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import sharp from 'sharp';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { launchBrowser, noBrowser, serve } from '../../../support/browser.js';
import { chronicle, COMMAND, scratch, writeFiles } from '../../../support/command.js';
import { city, RECORD, SEAL_LINE } from '../../../support/gate.js';
import { edge, hex } from '../../../support/map-editor.js';
import { KEY, sealed } from '../../../support/secrets.js';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const FEN = `---
rules: freeform
language: es
repository: club/wars
factions: { owls: {}, rams: {} }
map:
  places:
    Mill: { links: [Ford, Keep], owner: owls } # haunted
    Ford: { links: Keep }
    Keep: { type: castle }
---
`;

let browser;

async function open(address, options) {
  const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'], ...options });
  const page = await context.newPage();
  await page.goto(address);
  const view = page.getByRole('application');
  const session = await context.newCDPSession(page);
  const touch = (type, ...points) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) });

  async function onScreen(point) {
    await view.scrollIntoViewIfNeeded();
    return view.locator('.map-drawing').evaluate((svg, { x, y }) => {
      const at = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
      return { x: at.x, y: at.y };
    }, point);
  }

  async function drag(first, ...rest) {
    await touch('touchStart', first);
    for (const point of rest) await touch('touchMove', point);
    await touch('touchEnd');
  }

  return {
    ...{ page, view, touch, onScreen, drag },
    dragOver: async (...points) => drag(...(await Promise.all(points.map(onScreen)))),
    text: () => page.inputValue('textarea'),
    pick: (name) => page.getByRole('radio', { name, exact: true }).check(),
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    violations: async () => (await new AxeBuilder({ page }).analyze()).violations,
  };
}

describe.skipIf(noBrowser)('the map editor', () => {
  beforeAll(async () => {
    browser = await launchBrowser();
    return () => browser.close();
  });

  describe('on a published site', () => {
    let folder, site;
    beforeAll(async () => {
      folder = scratch({ 'campaigns/fen/campaign.md': FEN, 'campaigns/town/campaign.md': city() });
      expect(await chronicle(folder, ['build', '--draft', '--site', 'https://club.example/wars/'])).toMatchObject({
        status: 0,
      });
      site = await serve(join(folder, 'dist'), '/wars/');
      return site.close;
    });

    it('paints by touch, pinches without painting, and keeps its work over a reload', async () => {
      const { page, touch, onScreen, dragOver, text, pick, press, violations } = await open(
        `${site.url}town/map/`,
        PHONE,
      );
      await pick('Paint');
      await page.getByLabel('What to paint').selectOption('sector');
      await page.getByLabel('Paint it as').fill('inner');
      await dragOver(hex('D1'), hex('D3'));
      await pick('Cut holes');
      await dragOver(hex('B1'), hex('B3'));
      expect(await text()).toContain('holes: [B1, B2, B3]');
      await press('Undo');

      const { x, y } = await onScreen(hex('C2'));
      await touch('touchStart', { x, y });
      await touch('touchStart', { x, y }, { x: x + 30, y });
      await touch('touchMove', { x, y }, { x: x + 60, y });
      await touch('touchEnd');
      expect((await onScreen(hex('C3'))).y - (await onScreen(hex('C2'))).y).toBeGreaterThan(100);
      await pick('Gates');
      await dragOver(edge('C2', 'C3'));
      expect(await violations()).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

      await page.reload();
      expect((await text()).match(/sector: inner/g)).toHaveLength(3);
      expect(await text()).toContain('gates: [C2-C3]');
      expect(await text()).not.toContain('holes');
    });

    it('is worked by keyboard, and copies the strokes that follow typing and Ctrl+Z', async () => {
      const { page, view, pick, press } = await open(`${site.url}town/map/`);
      await page.getByText('The map as text').click();
      await page.focus('textarea');
      for (const key of ['Control+End', 'a', 'Backspace', 'b', 'Control+z']) await page.keyboard.press(key);
      await pick('Cut holes');
      await view.focus();
      for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
      await press('Copy');
      await page.getByText('Copied.').waitFor();
      expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('map:\n  size: 5x3\n  holes: [A2]\n');
    });

    it('drags, adds and names places in Spanish, and sends a letter that the gate takes', async () => {
      const { page, view, drag, text, pick, violations } = await open(`${site.url}fen/map/`, PHONE);
      await pick('Mover');
      await view.scrollIntoViewIfNeeded();
      const { x, y } = await view.getByText('Keep').last().boundingBox();
      await drag({ x: x + 10, y }, { x: x + 25, y: y + 10 }, { x: x + 40, y: y + 20 });
      expect(await page.getByLabel('Nombre').inputValue()).toBe('Keep');
      expect(await text()).toMatch(/Keep: .*x: /);
      await pick('Añadir un lugar');
      await view.dblclick({ position: { x: 40, y: 40 } });
      await page.getByLabel('Nombre').fill('Mill');
      await page.keyboard.press('Enter');
      await page.getByText('«Mill» ya está en uso').waitFor();
      expect((await text()).match(/Lugar \d/g)).toEqual(['Lugar 4']);
      expect(await violations()).toEqual([]);

      const address = await page.getByRole('link', { name: 'Enviar por GitHub' }).getAttribute('href');
      writeFiles(folder, { 'letter.txt': new URL(address).searchParams.get('body') });
      expect(await chronicle(folder, ['take', 'letter.txt'])).toMatchObject({ status: 0 });
      expect(readFileSync(join(folder, 'campaigns/fen/campaign.md'), 'utf8')).toMatch(/# haunted.*Lugar 4/s);
    });

    it('sends what is being typed at the first tap, and keeps later work once that letter is in', async () => {
      const { page, text } = await open(`${site.url}town/map/`, PHONE);
      await page.selectOption('[data-does=select]', 'B2');
      await page.getByLabel('Name', { exact: true }).fill('Weir');
      await page.keyboard.press('Enter');
      await page.getByLabel('Sector').fill('inner');
      await page.locator('[data-send=share]').tap();
      await page.waitForSelector('[data-pane=saving] .status:not(:empty)');
      writeFiles(folder, { 'letter.txt': await page.evaluate(() => navigator.clipboard.readText()) });
      await page.getByLabel('Name', { exact: true }).fill('Old Weir');
      await page.keyboard.press('Enter');

      await chronicle(folder, ['take', 'letter.txt']);
      await chronicle(folder, ['build', '--draft', '--site', 'https://club.example/wars/']);
      await page.reload();
      await expect.poll(text).toContain('B2: { name: Old Weir, sector: inner }');
      expect(await page.textContent('[data-pane=saving] pre')).toMatch(/was:.*name: Weir.*name: Old Weir/s);
    });
  });

  describe('under dev', () => {
    let folder, home;
    beforeAll(async () => {
      const picture = sharp({ create: { width: 800, height: 200, channels: 3, background: 'tan' } });
      folder = scratch({
        '.chronicle-key': KEY.identity,
        'campaigns/town/campaign.md': city({ more: SEAL_LINE }),
        'campaigns/town/revealed.md': RECORD['revealed.md'],
        'campaigns/town/rounds/1/orders.md': await sealed('organiser', 1, 'orders: { red: move A2, others: pass }'),
        // It has no map yet, so the site itself cannot be shown.
        'campaigns/city/campaign.md': '---\nrules: hex-city\nfactions: { orks: {}, guard: {} }\n---\n',
        'campaigns/fen/campaign.md': FEN.replace('language: es', ''),
        'campaigns/fen/our fen.png': await picture.png().toBuffer(),
      });
      const server = spawn(process.execPath, [COMMAND, 'dev', '--port', '0'], { cwd: folder });
      server.stdout.on('data', (said) => (home ??= /map editor is at (\S+)city\/map\//.exec(said)?.[1]));
      await vi.waitUntil(() => home, { timeout: 30_000 });
      return () => server.kill();
    });

    it('opens on a campaign that lacks its map', async () => {
      expect(await (await open(`${home}city/map/`)).text()).toBe('map:\n  size: 7x5\n');
    });

    it('finds the fault in cutting a hex that a sealed, played order uses', async () => {
      const { page, dragOver, pick } = await open(`${home}town/map/`, PHONE);
      await pick('Cut holes');
      await dragOver(hex('A2'));
      expect(await page.textContent('.faults')).toMatch(/rounds\/1\/orders.md.*A2/);
      expect(await page.getByRole('button', { name: 'Save' }).count()).toBe(0);
    });

    it('puts places on the club’s picture, and saves', async () => {
      const { page, dragOver, pick, press } = await open(`${home}fen/map/`, PHONE);
      await page.getByText('The whole board').click();
      await page.getByLabel('Picture').selectOption('our fen.png');
      await pick('Add a place');
      // The picture is drawn 1040 by 260.
      await dragOver({ x: 260, y: 130 });
      const shown = await page.request.get(
        new URL(await page.getAttribute('.map-drawing image', 'href'), page.url()).href,
      );
      expect(await sharp(await shown.body()).metadata()).toMatchObject({ width: 800, height: 200 });
      await Promise.all([page.waitForEvent('load'), press('Save')]);
      await page.locator('[data-pane=saving] .status').waitFor();
      expect(readFileSync(join(folder, 'campaigns/fen/campaign.md'), 'utf8')).toMatch(
        /# haunted.*Place 4: { x: 2[45].*image: our fen.png/s,
      );
    });
  });
});
