import { setTimeout } from 'node:timers/promises';
import { LAST_LINE } from '../../src/inbox/letter.ts';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const STEPS = '[data-part=steps]';

/** Waits until the page's forms answer to taps. */
export const formsReady = (page) => page.waitForSelector('[data-forms][data-ready]');

/** The ids of the forms listed on the page, in its order: those awaited come first. */
export const formIds = (page) => page.$$eval('.tasks a', (links) => links.map((link) => link.dataset.task));

const taps = new WeakMap();

/** How often a page has been tapped by these functions. Typing in a field counts as one tap. */
export const tapsOn = (page) => taps.get(page)?.count ?? 0;

/** A tap on the spot of the last one waits, as a finger would, or the form would take the two for a double tap. */
export async function tap(page, selector) {
  const target = page.locator(selector).filter({ visible: true }).first();
  await target.scrollIntoViewIfNeeded();
  const [{ x, y, width, height }, last] = [await target.boundingBox(), taps.get(page)];
  const spot = { x: x + width / 2, y: y + height / 2 };
  if (last?.spot && Math.hypot(spot.x - last.spot.x, spot.y - last.spot.y) < 40)
    await setTimeout(Math.max(0, last.at + 360 - Date.now()));
  await target.tap();
  taps.set(page, { count: tapsOn(page) + 1, spot, at: Date.now() });
}

async function counted(page, doing) {
  await doing;
  taps.set(page, { ...taps.get(page), count: tapsOn(page) + 1 });
}

export async function openForm(page, id) {
  await formsReady(page);
  await tap(page, `.tasks a[data-task="${id}"]`);
  await page.waitForSelector(`${STEPS} #question`);
}

async function enter(page, name, values) {
  const parts = name.split('.');
  for (let depth = 1; depth < parts.length; depth++) {
    const fold = `[data-field="${parts.slice(0, depth).join('.')}"] > details:not([open]) > summary`;
    if (await page.locator(fold).count()) await tap(page, fold);
  }
  const box = `[data-field="${name}"]`;
  const kind = await page.getAttribute(box, 'data-kind');
  if (kind === 'rows') for (let row = 0; row < values.length; row++) await tap(page, `${box} > [data-does=add]`);
  else if (await page.locator(`${box} select`).count()) await counted(page, page.selectOption(`${box} select`, values));
  else if (['pick', 'several', 'tick'].includes(kind)) {
    const isWrong = (all, wanted) =>
      all
        .filter(({ type, checked, value }) => (wanted.includes(value) ? !checked : checked && type === 'checkbox'))
        .map(({ value }) => value);
    for (const value of await page.$$eval(`${box} input`, isWrong, values))
      await tap(page, `${box} input[value=${JSON.stringify(value)}]`);
  } else for (const value of values) await counted(page, page.locator(`${box} [name]`).last().fill(value));
}

/** Rows are given as a bot gives them, numbered from 1, and get whatever ids the page has made for them. */
async function fillScreen(page, entered) {
  const rows = new Map();
  for (const [given, value] of Object.entries(entered)) {
    const row = [...rows.keys()].findLast((each) => given.startsWith(each));
    const name = row ? rows.get(row) + given.slice(row.length) : given;
    await enter(page, name, [value].flat().map(String));
    const ids = await page.$$eval(`[data-field="${name}"] > fieldset > [data-does=remove]`, (all) =>
      all.map(({ value }) => value),
    );
    ids.forEach((id, index) => rows.set(`${given}.${index + 1}.`, `${name}.${id}.`));
  }
  await tap(page, '.screen-foot button');
}

/**
 * Gives one reply: on the map if it is a place that can be tapped there, else by its button or field. A screen's is an
 * object, or its JSON, such as `{ 'units.hob.xp': 3, recruits: [1], 'recruits.1.name': 'Wren' }`.
 */
export async function reply(page, value) {
  const [field, step] = [page.locator(`${STEPS} [name=reply]`), await page.$(`${STEPS} .step`)];
  const isThere = (selector) => page.locator(selector).count();
  const quoted = JSON.stringify(String(value));
  const place = `[data-tappable][data-place=${quoted}]`;
  if (await isThere('.screen')) await fillScreen(page, typeof value === 'string' ? JSON.parse(value) : value);
  else if (await field.count()) {
    await counted(page, field.fill(String(value)));
    await counted(page, field.press('Enter'));
  } else if (await isThere(place)) await counted(page, page.locator(place).first().dispatchEvent('click'));
  else await tap(page, `${STEPS} [data-reply=${quoted}]`);
  // A tap becomes a click a moment later.
  await step.waitForElementState('hidden');
}

/** The letter that a finished form shows. Fails with the form's own words if it shows faults instead. */
export async function letterShown(page) {
  const shown = await page.waitForSelector(`${STEPS} .outcome:not([aria-busy]) :is(pre, .faults)`, {
    state: 'attached',
  });
  const text = await shown.textContent();
  if (!text.startsWith('---')) throw new Error(text);
  return text;
}

/** That letter as a file, for a campaign that is kept by hand. */
export async function fileShown(page) {
  const letter = await letterShown(page);
  const [line, path] = /# campaigns\/[^/]+\/(.*)\n/.exec(letter);
  return { path, text: letter.replace(line, '').replace(`${LAST_LINE}\n`, '') };
}

export async function fillForm(page, id, replies) {
  await openForm(page, id);
  for (const value of replies) await reply(page, value);
  return fileShown(page);
}
