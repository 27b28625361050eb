import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { seeded } from '../../src/model/seeded.ts';
import { launchBrowser, noBrowser, serve } from '../support/browser.js';
import { frontMatter } from '../support/campaign.js';
import { chronicle, scratch } from '../support/command.js';
import { PHONE } from '../support/forms.js';
import { sendForm, tasksOn } from '../support/player.js';

const MOST_BUILDS = 30;

describe.skipIf(noBrowser)('a ready campaign, on a phone', () => {
  let browser;
  beforeAll(async () => (browser = await launchBrowser()));
  afterAll(() => browser.close());

  async function expectFit(page, url) {
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      await page.goto(url);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    }
  }

  test.each(['es', 'ca'])('a league’s navigation keeps to one line in %s', async (language) => {
    const folder = scratch({
      'package.json': '{}',
      'campaigns/fen/campaign.md': frontMatter(`
        rules: freeform
        language: ${language}
        factions: { owls: {}, rams: {} }
        fixtures: [{ between: [owls, rams] }]`),
    });
    expect(await chronicle(folder, ['build', '--draft'])).toMatchObject({ status: 0 });
    const [site, page] = [await serve(join(folder, 'dist')), await browser.newPage(PHONE)];
    onTestFinished(() => Promise.all([page.close(), site.close()]));
    await page.goto(`${site.url}fen/`);
    await page.evaluate(() => document.fonts.ready);
    const tops = await page.$$eval('.cover nav li:not(:last-child)', (all) => all.map(({ offsetTop }) => offsetTop));
    expect(tops).toEqual(Array(6).fill(tops[0]));
  });

  test.each([
    ['league', ['--factions', 'Owls, Rams'], '.bracket .decides .won'],
    ['tree', [], '.tree .victory.visited'],
  ])('a %s is played to its end by forms alone', { timeout: 240_000 }, async (kind, flags, ending) => {
    // With a package.json in place nothing is packed, which keeps this quick.
    const root = scratch({ 'package.json': '{ "dependencies": { "campaign-chronicle": "0.1.0" } }' });
    expect(await chronicle(root, ['init', '--like', kind, '--title', 'Fen', ...flags])).toMatchObject({ status: 0 });
    const [site, context, random] = [await serve(join(root, 'dist')), await browser.newContext(PHONE), seeded(3)];
    const page = await context.newPage();

    async function awaitedForms() {
      expect(await chronicle(root, ['build', '--draft'])).toMatchObject({ status: 0 });
      await page.goto(`${site.url}fen/forms/`);
      return (await tasksOn(page)).filter(({ group }) => group === 'pending');
    }

    try {
      for (let builds = 0, awaited; builds < MOST_BUILDS && (awaited = await awaitedForms()).length > 0; builds++)
        for (const { id } of awaited) {
          await page.goto(`${site.url}fen/forms/`);
          expect(await sendForm(page, id, random, { root })).toMatchObject({ outcome: 'taken' });
        }
      expect(JSON.parse((await chronicle(root, ['state'])).stdout)).toMatchObject({ status: 'finished', fixtures: [] });
      await expectFit(page, `${site.url}fen/fixtures/`);
      expect(await page.locator(ending).count()).toBe(1);
    } finally {
      await context.close();
      await site.close();
    }
  });
});
