import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser, noBrowser, serve } from '../../../support/browser.js';
import { play } from '../../../support/campaign.js';
import { chronicle, scratch, writeFiles } from '../../../support/command.js';
import { fileShown, formsReady, PHONE, reply } from '../../../support/forms.js';
import { marl, QUIET_START } from '../../../support/rulesets/vanguard.js';

describe.skipIf(noBrowser)('the arrival tracker, on a phone', () => {
  const files = marl({ 1: QUIET_START });
  let browser, site;

  beforeAll(async () => {
    const folder = scratch();
    writeFiles(join(folder, 'campaigns/marl'), files);
    expect(await chronicle(folder, ['build', '--draft'])).toMatchObject({ status: 0 });
    [browser, site] = await Promise.all([launchBrowser(), serve(join(folder, 'dist'), '/')]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  test("opens from the battle's page, keeps its numbers over a reload, and writes the entry", async () => {
    const page = await (await browser.newContext(PHONE)).newPage();
    await page.goto(`${site.url}marl/battles/3-boar-heron/`);
    await page.getByRole('link', { name: 'Report the result' }).tap();
    await formsReady(page);
    for (const value of ['track', 'heron:riders', 'boar:', 'Slingers', 'roll', '4', '2', '5', '2'])
      await reply(page, value);

    await page.reload();
    await formsReady(page);
    expect(await page.textContent('#question')).toBe(
      'Before turn 2. On the way: Riders (number 2) and Slingers (number 2).',
    );
    for (const value of ['roll', '6', '1', '2', 'over', 'heron', 'yes', 'done']) await reply(page, value);
    for (const value of ['unit:slingers', 'lost', '5', 'done', 'no']) await reply(page, value);

    const { path, text } = await fileShown(page);
    const state = play({ ...files, [path]: text }).state({ as: 'public' });
    expect(state).toMatchObject({ status: 'finished', winners: ['heron'] });
    expect(state.factions.boar.units.slingers.models).toBe(20);
  });
});
