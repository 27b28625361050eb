import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { seeded } from '../../../src/model/seeded.ts';
import { launchBrowser, noBrowser, serve } from '../../support/browser.js';
import { chronicle, readFiles, scratch } from '../../support/command.js';
import { PHONE } from '../../support/forms.js';
import { sendForm, tasksOn } from '../../support/player.js';

const MOST_VISITS = 30;

describe.skipIf(noBrowser)('from init, by forms and take alone', () => {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser?.close());

  test.each([
    ['freeform', /battle:/],
    ['hex-city', /orders:/],
    ['planetary', /offence:/],
    ['sub-sector', /orders:/],
    ['vanguard', /battle:/],
  ])('a round of %s is played on a phone', async (rules, someKey) => {
    const root = scratch({ 'package.json': '{}' });
    async function succeed(...args) {
      const { status, stdout, output } = await chronicle(root, args);
      expect(status, output).toBe(0);
      return stdout;
    }
    await succeed('init', '--rules', rules, '--title', 'War', '--factions', 'Red,Blue', '--seed', '1', '--no-seal');

    const [site, page, random] = [await serve(join(root, 'dist')), await browser.newPage(PHONE), seeded(2)];
    const visit = () => page.goto(`${site.url}war/forms/`);
    async function send(id) {
      await visit();
      const { outcome, reason, letter } = await sendForm(page, id, random, { root });
      expect(outcome, `${reason}\n${letter}`).toBe('taken');
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    }

    try {
      for (let visits = 0; JSON.parse(await succeed('state')).round < 2; visits++) {
        expect(visits).toBeLessThan(MOST_VISITS);
        await succeed('build', '--draft');
        await visit();
        const awaited = (await tasksOn(page)).filter(({ group }) => group === 'pending').map(({ id }) => id);
        for (const id of awaited.length > 0 ? awaited : ['1-game', '1-close']) await send(id);
      }
    } finally {
      await Promise.all([page.close(), site.close()]);
    }
    expect([...readFiles(join(root, 'campaigns/war/rounds')).values()].join()).toMatch(someKey);
    expect(JSON.parse(await succeed('check', '--json')).diagnostics).toEqual([]);
  });
});
