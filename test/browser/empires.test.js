import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect, onTestFinished, test } from 'vitest';
import { seeded } from '../../src/model/seeded.ts';
import { launchBrowser, noBrowser, serve } from '../support/browser.js';
import { chronicle, scratch } from '../support/command.js';
import { formsReady, PHONE } from '../support/forms.js';
import { sendForm, tasksOn } from '../support/player.js';

const MOST_BUILDS = 20;

test.skipIf(noBrowser)(
  'empires are played to their end from private links, on a phone',
  { timeout: 300_000 },
  async () => {
    // With a package.json in place nothing is packed, which keeps this quick.
    const root = scratch({ 'package.json': '{ "dependencies": { "campaign-chronicle": "0.1.0" } }' });
    async function command(...args) {
      const { status, output, stdout } = await chronicle(root, args);
      expect(status, output).toBe(0);
      return stdout;
    }
    await command('init', '--like', 'empires', '--title', 'Fen', '--factions', 'Owls, Rams', '--seed', '5');
    const setUp = join(root, 'campaigns/fen/campaign.md');
    writeFileSync(setUp, readFileSync(setUp, 'utf8').replace('rounds: 6', 'rounds: 3'));
    const [browser, site, random] = [await launchBrowser(), await serve(join(root, 'dist')), seeded(2)];
    onTestFinished(() => Promise.all([browser.close(), site.close()]));
    const [, owls, rams] = (await command('keys', '--links', '--site', site.url)).match(/http\S+/g);
    const page = await (await browser.newContext(PHONE)).newPage();

    async function visit(faction) {
      await page.goto('about:blank');
      await page.goto({ owls, rams }[faction]);
      await formsReady(page);
      return (await tasksOn(page)).filter(({ group }) => group === 'pending');
    }

    async function answer(faction, { id }) {
      await visit(faction);
      const sent = await sendForm(page, id, random, { root, from: 'passer-by' });
      expect(sent.letter).not.toMatch(/Banner/);
      return sent;
    }

    let state;
    for (let builds = 0; builds < MOST_BUILDS && state?.status !== 'finished'; builds++) {
      await command('build', '--draft');
      // Both play every game, so the owls report them all.
      for (const faction of ['owls', 'rams'])
        for (const task of await visit(faction))
          if (faction === 'owls' || task.asked.slot.kind === 'orders')
            expect(await answer(faction, task)).toMatchObject({ outcome: 'taken' });
      state = JSON.parse(await command('state'));
    }
    expect(state.status).toBe('finished');
    expect(Object.values(state.places).filter(({ owner }) => owner).length).toBeGreaterThan(2);

    await command('build', '--draft');
    await page.goto(`${site.url}fen/rounds/${state.round}/`);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  },
);
