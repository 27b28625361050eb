import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser, noBrowser, serve } from '../../support/browser.js';
import { frontMatter } from '../../support/campaign.js';
import { chronicle, scratch } from '../../support/command.js';
import { fileShown, formsReady, openForm, PHONE, reply, tap } from '../../support/forms.js';

const RULES = `
import { askScreen, defineRules, field, textOptions } from 'campaign-chronicle';

const unit = (name) => field.group(name, {
  xp: field.number('XP', { addsTo: 6 }),
  gains: field.texts('Gains', { suggestions: ['Quick', 'Eye injury'] }),
  loses: field.several('Loses', textOptions(['Sword', 'Lamp'])),
  fate: field.pick('Fate', textOptions(['Dead', 'Retired'])),
  fielded: field.tick('Fielded', { start: true }),
}, { folded: true, note: 'Scout' });

function* compose({ sender }) {
  const roster = Object.fromEntries(Array.from({ length: 20 }, (_, index) => ['u' + index, unit('Wren ' + index)]));
  const { credits, units, recruits } = yield* askScreen('After the game', {
    credits: field.number('Credits', { decimals: true, step: 5, addsTo: 100 }),
    units: field.group('Roster', roster),
    recruits: field.rows('Recruit', { name: field.text('Name', { needed: true }) }),
  }, {
    tally: ({ credits = 0 }) => 100 + credits + ' left',
    check: ({ credits = 0 }) => (credits < -100 ? 'That is more than you have.' : undefined),
  });
  return { 'x-sender': sender, 'x-credits': credits, 'x-unit': units.u3, 'x-recruits': recruits };
}

export default defineRules({ forms: [{ name: 'muster', by: 'faction', compose }], round: (game) => game.waitWhileOpen() });
`;

describe.skipIf(noBrowser)('a screen of many fields, on a phone', () => {
  let browser, site;

  beforeAll(async () => {
    const folder = scratch({
      'campaigns/fen/campaign.md': frontMatter('rules: ./muster.js\nfactions: { owls: {}, rams: {} }'),
      'campaigns/fen/muster.js': RULES,
    });
    expect(await chronicle(folder, ['build', '--draft'])).toMatchObject({ status: 0 });
    [browser, site] = await Promise.all([launchBrowser(), serve(join(folder, 'dist'))]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  async function openMuster() {
    const page = await (await browser.newContext(PHONE)).newPage();
    await page.goto(`${site.url}fen/forms/`);
    await openForm(page, '1-muster');
    await reply(page, 'owls');
    return page;
  }

  test('is tapped and typed in, survives a reload, and is kept when an earlier answer changes', async () => {
    const page = await openMuster();
    const unit = page.locator('[data-field="units.u3"]');
    await page.getByLabel('Credits: less').tap();
    expect(await page.textContent('[data-tally]')).toBe('95 left');
    await page.fill('[name=credits]', '12,5');
    await page.getByLabel('Credits: plus or minus').tap();
    await unit.locator('summary').tap();
    for (let count = 0; count < 2; count++) await unit.getByLabel('XP: more').tap();
    for (const mark of ['Quick', 'Lamp, old']) await unit.getByLabel('Gains').last().fill(mark);
    for (const label of ['Sword', 'Retired', 'Fielded']) await unit.getByLabel(label).tap();
    expect(await unit.locator('[data-becomes]').textContent()).toBe('6 → 8');
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

    await page.reload();
    await formsReady(page);
    expect(await unit.locator('summary').textContent()).toContain('XP: +2 · Gains: Quick and Lamp, old · Loses: Sword');
    await tap(page, '.screen-foot button');
    await tap(page, '.trail [data-undo="0"]');
    await reply(page, 'rams');
    const { text } = await fileShown(page);
    expect(text).toContain('x-sender: rams\nx-credits: -12.5\nx-unit:\n  xp: 2\n  gains: [Quick, "Lamp, old"]\n');
    expect(text).toContain('  loses: [Sword]\n  fate: Retired\n  fielded: false\n');
  });

  test('leads to what is wrong, even in a folded row', async () => {
    const page = await openMuster();
    const faults = async () => (await tap(page, '.screen-foot button'), page.locator('.fault').allTextContents());
    await page.tap('[data-field="units.u9"] summary');
    await page.fill('[name="units.u9.xp"]', '1,400');
    await page.tap('[data-field="units.u9"] summary');
    for (let count = 0; count < 2; count++) await page.tap('[data-does=add]');
    await page.keyboard.type('Pip');
    expect(await faults()).toEqual(['Give a whole number, such as 12.', 'This is needed.']);
    expect(await page.getAttribute(':focus', 'name')).toBe('units.u9.xp');

    await page.fill(':focus', '');
    await page.locator('[data-does=remove]').first().tap();
    await page.fill('[name=credits]', '-101');
    expect(await faults()).toEqual(['That is more than you have.']);
    await page.fill('[name=credits]', '');
    expect(await faults()).toEqual([]);
    expect((await fileShown(page)).text).toContain('x-recruits:\n  - { name: Pip }\n');
  });
});
