import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hexShape, parseHex } from '../../../../src/boards/hex.ts';
import { launchBrowser, noBrowser } from '../../../support/browser.js';
import { chronicle, COMMAND, scratch, writeFiles } from '../../../support/command.js';

const CITY = 'rules: hex-city\nfactions: { orks: { start: A1 }, guard: { start: G5 } }';
const HIVE = 'rules: freeform\nfactions: { orks: {}, guard: {} }';
const hex = (id) => hexShape({ shift: 'down' }, parseHex(id)).centre;

describe.skipIf(noBrowser)('the map editor in Chromium', () => {
  let browser, server, folder, home;

  beforeAll(async () => {
    const picture = await sharp({ create: { width: 800, height: 200, channels: 3, background: 'tan' } })
      .png()
      .toBuffer();
    // The city has no map yet, so the site itself cannot be shown.
    folder = scratch({
      'campaigns/city/campaign.md': `---\n${CITY}\n---\n`,
      'campaigns/hive/campaign.md': `---\n${HIVE}\n---\n`,
      'campaigns/hive/our hive.png': picture,
    });
    server = spawn(process.execPath, [COMMAND, 'dev'], { cwd: folder });
    for (let said = ''; !home; home = /map editor is at (\S+)/.exec(said)?.[1])
      said += (await once(server.stdout, 'data')).join('');
    browser = await launchBrowser();
  });
  afterAll(() => (server?.kill(), browser?.close()));

  async function open(id) {
    const page = await (await browser.newContext({ viewport: { width: 1280, height: 900 } })).newPage();
    await page.goto(home);
    await page.getByRole('link', { name: id }).click();
    const settled = () => page.waitForSelector('body[aria-busy=false]');
    async function drag(...points) {
      await settled();
      for (const [index, point] of points.entries()) {
        const onScreen = ({ x, y }) =>
          new DOMPoint(x, y).matrixTransform(document.querySelector('#drawing svg').getScreenCTM()).toJSON();
        const { x, y } = await page.evaluate(onScreen, point);
        await page.mouse.move(x, y);
        if (index === 0) await page.mouse.down();
      }
      await page.mouse.up();
      await settled();
    }
    const text = async () => (await settled(), page.inputValue('#text'));
    return { page, drag, text, pick: (name) => page.getByRole('radio', { name, exact: true }).check() };
  }

  async function check(id, setUp, map) {
    writeFiles(folder, { [`campaigns/${id}/campaign.md`]: `---\n${setUp}\n${map}---\n` });
    return chronicle(join(folder, 'campaigns', id), ['check']);
  }

  it('paints hexes and walls, undoes a whole stroke, and gives a map that passes check', async () => {
    const { page, drag, text, pick } = await open('city');
    await page.getByLabel('Sector to paint').fill('inner');
    await drag(hex('D2'), hex('D4'));
    await pick('Paint walls');
    await drag(hex('B1'), hex('B2'));
    await pick('Cut holes');
    await drag(hex('F1'), hex('F3'));
    expect(await text()).toContain('holes: [F1, F2, F3]');
    await page.getByRole('button', { name: 'Undo' }).click();
    await pick('Select');
    await drag(hex('D3'));
    await page.getByLabel('Name', { exact: true }).fill('Keep: "the old one"');
    await page.keyboard.press('Tab');

    const map = await text();
    expect(map.match(/sector: inner/g)).toHaveLength(3);
    expect(map).toContain('walls: [B1-B2]');
    expect(map).toContain('the old one');
    expect(map).not.toContain('holes');
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await check('city', CITY, map)).toMatchObject({ status: 0 });
  });

  it('clicks places and outlines onto the club’s picture', async () => {
    const { page, drag, text, pick } = await open('hive');
    await page.getByRole('button', { name: 'New list of places' }).click();
    await page.getByLabel('Picture').selectOption('our hive.png');
    await pick('Add a place');
    // The picture is drawn 1040 by 260.
    await drag({ x: 260, y: 130 });
    await pick('Outline it, a corner at a time');
    for (const corner of [
      { x: 104, y: 26 },
      { x: 520, y: 26 },
      { x: 260, y: 234 },
    ])
      await drag(corner);

    const map = await text();
    expect(map).toMatch(/x: (24\.\d|25)\b.*y: (49\.\d|50)\b.*outline:/s);
    const shown = await page.request.get(new URL(await page.getAttribute('#drawing image', 'href'), page.url()).href);
    expect(await sharp(await shown.body()).metadata()).toMatchObject({ width: 800, height: 200 });
    expect(await check('hive', HIVE, map)).toMatchObject({ status: 0 });
  });

  it('serves none of the campaign’s other files', async () => {
    expect((await fetch(`${home}hive/pictures/campaign.md`)).status).toBe(404);
  });
});
