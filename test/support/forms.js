export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const STEPS = '[data-part=steps]';

/** Waits until the page's forms answer to taps. */
export const formsReady = (page) => page.waitForSelector('[data-forms][data-ready]');

/** The ids of the forms listed on the page, in its order: those awaited come first. */
export const formIds = (page) => page.$$eval('.tasks a', (links) => links.map((link) => link.dataset.task));

export async function openForm(page, id) {
  await formsReady(page);
  await page.tap(`.tasks a[data-task="${id}"]`);
  await page.waitForSelector(`${STEPS} #question`);
}

/** Gives one reply: on the map if it is a place that can be tapped there, else by its button or field. */
export async function reply(page, value) {
  const [field, place] = [
    page.locator(`${STEPS} [name=reply]`),
    page.locator(`[data-tappable][data-place="${value}"]`),
  ];
  const step = await page.$(`${STEPS} .step`);
  if (await field.count()) {
    await field.fill(String(value));
    await field.press('Enter');
  } else if (await place.count()) await place.first().dispatchEvent('click');
  else await page.tap(`${STEPS} [data-reply="${value}"]`);
  // A tap becomes a click a moment later.
  await step.waitForElementState('hidden');
}

/** The file that a finished form shows. Fails with the form's own words if it shows faults instead. */
export async function fileShown(page) {
  const shown = await page.waitForSelector(`${STEPS} :is(pre, .faults)`);
  const [path, text] = [await shown.getAttribute('data-path'), await shown.textContent()];
  if (path === null) throw new Error(text);
  return { path, text };
}

export async function fillForm(page, id, replies) {
  await openForm(page, id);
  for (const value of replies) await reply(page, value);
  return fileShown(page);
}
