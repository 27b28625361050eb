import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { launchBrowser, serve } from '../../test/support/browser.js';
import { formsReady, PHONE } from '../../test/support/forms.js';
import { campaignsFor } from '../campaigns.js';
import { judged } from '../report.js';
import { build, median, runOnce } from '../timing.js';

export const title = 'From a tap to its answer on screen, with the CPU slowed four times: median and worst, in ms';

const [SLOWER, MOST_MS, REST_MS, PRESS_MS] = [4, 100, 400, 50];

/** Runs in the page. `answered` gives the time from the next click or input until the change that follows is drawn. */
function watchNextTap() {
  const listening = new AbortController();
  globalThis.answered = new Promise((resolve) => {
    function tapped({ timeStamp, target }) {
      listening.abort();
      const awaitFrame = () =>
        requestAnimationFrame(() => globalThis.setTimeout(() => resolve(performance.now() - timeStamp)));
      // The style sheet answers a radio button, with no change to the document.
      if (target.type === 'radio') return awaitFrame();
      const observer = new MutationObserver(() => {
        observer.disconnect();
        awaitFrame();
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    }
    for (const type of ['click', 'input']) addEventListener(type, tapped, { capture: true, signal: listening.signal });
    globalThis.setTimeout(() => resolve(Infinity), 10_000);
  });
}

/** What is tapped in each run, and what is tapped after it to undo it. */
const ON_OVERVIEW = {
  Place: { target: '[data-place]', undo: '[data-close]' },
  Legend: { target: '[data-holder]' },
  Slider: { target: '.map-slider [type=range]', keys: ['Home', 'End'] },
  'One round': { target: '.map-slider [type=range]', from: 'End', keys: ['ArrowLeft', 'ArrowRight'] },
  Zoom: { target: '[data-zoom=in]', undo: '[data-zoom=whole]' },
  Table: { target: '.map-more summary', undo: '.map-more summary' },
};
const ON_ROUND = {
  'Before, after': { target: '.map-moment input:not(:checked)' },
};
const ON_FORMS = {
  'Open a form': { target: '.tasks a', undo: '[data-task=""]' },
  Reply: { first: '.tasks a', target: '[data-reply]', undo: '[data-undo]' },
};

/** A brisk tap with a finger, so that finding what it hit is timed too. The finger does not wait for a busy page. */
async function touch(session, element) {
  const { x, y, width, height } = await element.boundingBox();
  const send = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await Promise.all([
    send('touchStart', { x: x + width / 2, y: y + height / 2 }),
    setTimeout(PRESS_MS).then(() => send('touchEnd')),
  ]);
}

async function timeTaps({ page, session }, runs, { first, target, undo, from, keys }) {
  const visible = (selector) => page.locator(`${selector}:visible`);
  if (first && (await visible(first).count()) > 0) await visible(first).first().tap();
  await setTimeout(REST_MS);
  const count = await visible(target).count();
  if (from && count > 0) await visible(target).first().press(from);
  const times = [];
  for (let run = 0; run < runs && count > 0; run++) {
    const element = visible(target).nth(Math.floor(((run + 0.5) / runs) * count));
    await element.scrollIntoViewIfNeeded();
    await setTimeout(REST_MS);
    await page.evaluate(watchNextTap);
    await (keys ? element.press(keys[run % keys.length]) : touch(session, element));
    times.push(Math.round(await page.evaluate(() => globalThis.answered)));
    if (undo && (await visible(undo).count()) > 0) await visible(undo).last().dispatchEvent('click');
  }
  return count > 0 ? judged(`${median(times)}, ${Math.max(...times)}`, median(times), MOST_MS) : 'none';
}

async function timeSite(browser, home, runs) {
  const page = await browser.newPage(PHONE);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWER });
  const row = {};
  async function timeEach(named) {
    for (const [name, taps] of Object.entries(named)) row[name] = await timeTaps({ page, session }, runs, taps);
  }
  async function visit(address) {
    await page.goto(address);
    // A reader touches the page to scroll to its map.
    await page.tap('h1');
  }
  await visit(home);
  const rounds = await page.$$eval('[data-timeline] [type=range]', ([range]) => Number(range?.max ?? 1));
  await timeEach(ON_OVERVIEW);
  await visit(`${home}rounds/${Math.max(1, rounds - 1)}/`);
  await timeEach(ON_ROUND);
  await page.goto(`${home}forms/`);
  if (await page.locator('.tasks a').count()) await formsReady(page);
  await timeEach(ON_FORMS);
  await page.close();
  return row;
}

export async function* measure(settings) {
  const browser = await launchBrowser();
  try {
    for await (const { name, project } of campaignsFor(settings, ['usual', 'large'], { waiting: true })) {
      runOnce(build(project, '--draft'));
      const { url, close } = await serve(join(project, 'dist'));
      yield { Campaign: name, ...(await timeSite(browser, `${url}${name}/`, settings.runs).finally(close)) };
    }
  } finally {
    await browser.close();
  }
}
