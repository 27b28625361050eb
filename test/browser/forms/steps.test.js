import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser, noBrowser, serve } from '../../support/browser.js';
import { frontMatter } from '../../support/campaign.js';
import { chronicle, ROOT, scratch } from '../../support/command.js';
import { fileShown, fillForm, formIds, formsReady, openForm, PHONE, reply, tap } from '../../support/forms.js';

const CITY = frontMatter(`
  title: Karth
  rules: hex-city
  repository: club/wars
  factions:
    rooks: { name: "Rooks </script><b>", archetypes: [seek-and-destroy], start: A1 }
    moths: { start: B2 }
  map: { size: 4x3 }
`);

const guide = readFileSync(join(ROOT, 'docs/own-rules.md'), 'utf8');
const inGuide = (language, words) =>
  [...guide.matchAll(/```(\w+)\n(.*?)```/gs)].find(([, tag, code]) => tag.match(language) && code.includes(words))[2];

describe.skipIf(noBrowser)('the forms, on a phone', () => {
  let browser, site;

  beforeAll(async () => {
    const ownSetUp = inGuide(/yaml|md/, 'rules: ./');
    const folder = scratch({
      'campaigns/karth/campaign.md': CITY,
      'campaigns/fought/campaign.md': CITY,
      'campaigns/fought/rounds/1.md': frontMatter('orders: { rooks: "move B1, move B2", others: pass }'),
      'campaigns/own/campaign.md': ownSetUp,
      [`campaigns/own/${/rules: \.\/(\S+)/.exec(ownSetUp)[1]}`]: inGuide(/ts/, 'salvage-at'),
    });
    expect(await chronicle(folder, ['build', '--draft', '--site', 'https://example.org/club/'])).toMatchObject({
      status: 0,
    });
    [browser, site] = await Promise.all([launchBrowser(), serve(join(folder, 'dist'), '/club/')]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  async function visit(path) {
    const context = await browser.newContext({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });
    const page = await context.newPage();
    await page.goto(site.url + path);
    return page;
  }

  async function expectAccessible(page) {
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }

  test('lead from the overview to orders tapped on the map, which survive a reload', async () => {
    const page = await visit('karth/');
    await tap(page, 'a[href$="forms/#1-orders-rooks"]');
    await formsReady(page);
    expect(await page.textContent('#form-title')).toBe('Orders: Rooks </script><b>');
    await reply(page, 'move');
    expect(await page.$$eval('[data-tappable]', (places) => places.map((place) => place.dataset.place))).toEqual([
      'A2',
      'B1',
    ]);
    await expectAccessible(page);
    await tap(page, '[data-part=map] [data-place=B1]');
    await page.waitForSelector('.trail :text("B1")');

    await page.reload();
    await formsReady(page);
    for (const value of ['secure', ':stop']) await reply(page, value);
    expect(await fileShown(page)).toEqual({
      path: 'rounds/1/orders-rooks.md',
      text: expect.stringMatching(/^---\norders:\n {2}rooks: move B1, secure\nsent: [\d-]{10}T[\d:]{8}Z\n---\n$/),
    });
    await expectAccessible(page);
  });

  test('keep a closed form and its map from the keyboard and from screen readers', async () => {
    const page = await visit('karth/forms/');
    const session = await page.context().newCDPSession(page);
    const perceived = async () => ({
      height: await page.evaluate(() => document.documentElement.scrollHeight),
      names: (await session.send('Accessibility.getFullAXTree')).nodes
        .filter(({ ignored, role }) => !ignored && /region|link|button/.test(role.value))
        .map(({ name }) => name.value),
    });
    await formsReady(page);
    const listed = await perceived();
    expect(listed.names.join()).not.toMatch(/A1/);
    await openForm(page, '1-orders-rooks');
    expect((await perceived()).names.join()).toMatch(/A1/);
    await tap(page, '[data-task=""]');
    await page.waitForSelector('.tasks a');
    await page.locator('[data-part=list] a').last().press('Tab');
    expect(await page.locator('[data-forms] :focus').count()).toBe(0);
    expect(await perceived()).toEqual(listed);
    expect(await page.locator('[data-part=form]').isVisible()).toBe(false);
  });

  test('let an earlier answer be changed, and take no blank for a needed text', async () => {
    const page = await visit('karth/forms/');
    await openForm(page, '1-ruling');
    for (const value of ['add', 'moths', '-3']) await reply(page, value);
    await tap(page, '.trail [data-undo="1"]');
    for (const value of ['rooks', 'end']) await reply(page, value);
    await page.press('[name=reply]', 'Enter');
    expect(await page.locator('.outcome').count()).toBe(0);
    await reply(page, 'Late');
    expect((await fileShown(page)).text).toContain('{ why: Late, faction: rooks, add: { points: -3 } }');
  });

  test('keep the later answers when a figure is changed, and ask before many are thrown away', async () => {
    const page = await visit('karth/forms/');
    await fillForm(page, '1-ruling', ['add', 'moths', '2', 'end', 'Painted']);
    await tap(page, '.trail [data-undo="2"]');
    await reply(page, '3');
    expect((await fileShown(page)).text).toContain('{ why: Painted, faction: moths, add: { points: 3 } }');

    await page.goto(`${site.url}fought/forms/`);
    await fillForm(page, '1-battle-b2-moths-rooks', ['rooks', 'yes']);
    await tap(page, '.extras summary');
    await page.fill('[name=story]', 'A long tale');
    page.once('dialog', (dialog) => dialog.dismiss());
    await tap(page, '[data-again]');
    expect(await page.inputValue('[name=story]')).toBe('A long tale');
    page.once('dialog', (dialog) => dialog.accept());
    await tap(page, '[data-again]');
    expect(await page.locator('.trail').count()).toBe(0);
  });

  test('say so when a link leads to a form that is no longer needed', async () => {
    const page = await visit('fought/forms/#1-orders-rooks');
    await formsReady(page);
    expect(await page.isVisible('[data-part=gone]')).toBe(true);
  });

  test("run a club's own rule set", async () => {
    const page = await visit('own/forms/');
    await openForm(page, (await formIds(page))[0]);
    while (await page.locator('[data-reply]').count())
      await reply(page, await page.getAttribute('[data-reply]', 'data-reply'));
    expect((await fileShown(page)).text).toMatch(/^---\norders:\n/);
  });

  test('load their code on no other page', async () => {
    const page = await visit('karth/forms/');
    const scripts = () =>
      page.$$eval('script[src]', (all) => all.map(({ src }) => src).filter((src) => /forms/i.test(src)));
    expect(await scripts()).toHaveLength(1);
    await page.goto(`${site.url}karth/rounds/1/`);
    expect(await scripts()).toEqual([]);
  });
});
