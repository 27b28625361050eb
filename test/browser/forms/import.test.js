import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser, noBrowser, serve } from '../../support/browser.js';
import { frontMatter } from '../../support/campaign.js';
import { chronicle, scratch, writeFiles } from '../../support/command.js';
import { formsReady, letterShown, PHONE, tap } from '../../support/forms.js';
import { xlsxOf, zipOf } from '../../support/import.js';

const SET_UP = frontMatter('rules: freeform\ntracks: { cost: { of: units } }\nfactions: { Owls: , Rams: , Pike: }');

describe.skipIf(noBrowser)('importing by the site’s form, on a phone', () => {
  let browser, site, page;

  beforeAll(async () => {
    const folder = scratch({ 'campaigns/fen/campaign.md': SET_UP });
    expect(await chronicle(folder, ['build', '--draft', '--site', 'https://example.org/club/'])).toMatchObject({
      status: 0,
    });
    [browser, site] = await Promise.all([launchBrowser(), serve(join(folder, 'dist'), '/club/')]);
    page = await (await browser.newContext(PHONE)).newPage();
    await page.goto(`${site.url}fen/forms/`);
    await formsReady(page);
    await tap(page, '[data-task=import]');
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  const settled = () => page.waitForSelector('.step:not([aria-busy])');

  async function upload(name, content, ...replies) {
    await page.setInputFiles('[type=file]', {
      name,
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(content),
    });
    await settled();
    for (const reply of replies) await tap(page, `[data-reply="${reply}"]`).then(settled);
  }

  /** A new copy of the campaign, after the gate has taken the letters on the page. */
  async function taken() {
    const folder = writeFiles(scratch(), { 'campaigns/fen/campaign.md': SET_UP, 'sent.txt': await letterShown(page) });
    const { status, output } = await chronicle(folder, ['take', 'sent.txt']);
    expect(status, output).toBe(0);
    return JSON.parse((await chronicle(folder, ['state'])).stdout);
  }

  test('a workbook with odd headings is asked about, and its rounds pass the gate', async () => {
    const games = [
      [1, 'Owls', 'Rams', '2-1'],
      [1, 'Owls', 'Rams', '2-1'],
      [2, 'Pike', 'Owls', '0-0'],
    ];
    await upload('season.xlsx', xlsxOf({ A: [['Round', 'Us', 'Them', 'Tally'], ...games] }), 'games', '1', '2', '3');
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await taken()).toMatchObject({ factions: { owls: { played: 3, points: 7 }, pike: { draws: 1 } } });
  });

  test('a roster becomes a log', async () => {
    const unit = '<selection name="Wagon" type="model"><costs><cost name="pts" value="75.0"/></costs></selection>';
    const roster = `<roster><forces><force><selections>${unit}${unit}</selections></force></forces></roster>`;
    await upload('list.rosz', zipOf({ 'list.ros': roster }), 'rams');
    expect((await taken()).units).toMatchObject({ 'rams/wagon': { cost: 75 }, 'rams/wagon-2': { name: 'Wagon 2' } });
  });

  test('a post becomes a story', async () => {
    await upload('first.md', '+++\ntitle = "First blood"\ndraft = false\n+++\nIt rained.');
    expect(await letterShown(page)).toMatch(/title: First blood\nx-draft: false\n---\n\nIt rained\./);
  });

  test('it says that a post’s pictures are not sent', async () => {
    await upload('second.md', '---\ntitle: Mud\n---\n![](/img/mud.jpg)');
    await expect
      .poll(() => page.textContent('.changes'))
      .toContain('pictures are not sent with it: /img/mud.jpg. Attach');
  });

  test('it says so if its code cannot be fetched', async () => {
    const other = await (await browser.newContext(PHONE)).newPage();
    await other.route('**/import-form.*.js', (route) => route.abort());
    await other.goto(`${site.url}fen/forms/#import`);
    await expect.poll(() => other.getByText('Check your connection').isVisible()).toBe(true);
  });

  test('a fault is told with its row, and nothing is offered', async () => {
    await upload('games.csv', 'Home,Away,Score\nOwls,<b>Eels</b>,1-0');
    expect(await page.textContent('.faults')).toMatch(/games\.csv:2: .*"<b>Eels<\/b>"/);
    expect(await page.locator('[data-send]').count()).toBe(0);
  });
});
