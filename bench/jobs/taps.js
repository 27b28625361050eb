import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { seeded } from '../../src/model/seeded.ts';
import { launchBrowser, serve } from '../../test/support/browser.js';
import { openForm, PHONE, reply } from '../../test/support/forms.js';
import { repliesAtRandom, tasksOn } from '../../test/support/player.js';
import { LARGE, playedCampaign, USUAL } from '../campaigns.js';
import { judged } from '../report.js';
import { takeAnswers, timeEveryTap } from '../taps-in-page.js';
import { build, median, runOnce } from '../timing.js';

export const title = 'From a tap to its answer on screen, with the CPU slowed four times: median and worst, in ms';

const [SLOWER, MOST_MS, REST_MS, PRESS_MS] = [4, 100, 350, 50];
const [MOST_FORMS, MOST_REPLIES] = [2, 4];

const CAMPAIGNS = [
  ['warband', 'usual', USUAL],
  ['freeform', 'usual', USUAL],
  ['planetary', 'usual', USUAL],
  ['hex-city', 'large', LARGE],
];

/** What is tapped in each run, and what is tapped after it to undo it. */
const ON_OVERVIEW = {
  Place: { target: '[data-place]', undo: '[data-close]' },
  Legend: { target: '[data-holder]' },
  Slider: { target: '.map-slider [type=range]', keys: ['Home', 'End'] },
  Zoom: { target: '[data-zoom=in]', undo: '[data-zoom=whole]' },
  Table: { target: '.map-more summary', undo: '.map-more summary' },
};
const ON_ROUND = { target: '.map-moment input:not(:checked)' };

/** A brisk tap with a finger, so that finding what it hit is timed too. The finger does not wait for a busy page. */
async function touch(session, element) {
  const { x, y, width, height } = await element.boundingBox();
  const send = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await Promise.all([
    send('touchStart', { x: x + width / 2, y: y + height / 2 }),
    setTimeout(PRESS_MS).then(() => send('touchEnd')),
  ]);
}

async function timed(page, tap) {
  await setTimeout(REST_MS);
  await page.evaluate(takeAnswers);
  await tap();
  await page.waitForFunction(() => globalThis.answers.length > 0);
  return page.evaluate(takeAnswers);
}

function summary(times) {
  if (times.length === 0) return 'none';
  const worst = Math.max(...times);
  return judged([median(times), worst].map(Math.round).join(', '), worst, MOST_MS);
}

async function timeMap({ page, session }, runs, { target, undo, keys }) {
  const visible = (selector) => page.locator(`${selector}:visible`);
  const [count, times] = [await visible(target).count(), []];
  for (let run = 0; run < runs && count > 0; run++) {
    const element = visible(target).nth(Math.floor(((run + 0.5) / runs) * count));
    await element.scrollIntoViewIfNeeded();
    times.push(...(await timed(page, () => (keys ? element.press(keys[run % keys.length]) : touch(session, element)))));
    if (undo && (await visible(undo).count()) > 0) await visible(undo).last().dispatchEvent('click');
  }
  return summary(times);
}

/** Opens the first forms that differ in kind, and gives the first replies to each. */
async function timeForms(page, address, random) {
  await page.goto(address);
  const kinds = Map.groupBy(await tasksOn(page), ({ group, form }) => `${group} ${form?.kind ?? form}`);
  const [opening, replying] = [[], []];
  for (const [{ id }] of [...kinds.values()].slice(0, MOST_FORMS)) {
    await page.goto(address);
    const replies = await repliesAtRandom(page, id, random);
    opening.push(...(await timed(page, () => openForm(page, id))));
    for (const each of replies.slice(0, MOST_REPLIES)) replying.push(...(await timed(page, () => reply(page, each))));
  }
  return { 'Open a form': summary(opening), Reply: summary(replying) };
}

async function timeSite(browser, home, { runs, seed }) {
  const page = await browser.newPage(PHONE);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWER });
  await page.addInitScript(timeEveryTap);
  async function visit(address) {
    await page.goto(address);
    // A reader touches the page to scroll to its map.
    await page.tap('h1');
    await page.waitForLoadState('networkidle');
  }
  const row = {};
  await visit(home);
  for (const [name, taps] of Object.entries(ON_OVERVIEW)) row[name] = await timeMap({ page, session }, runs, taps);
  await visit(`${home}rounds/2/`);
  row['Before, after'] = await timeMap({ page, session }, runs, ON_ROUND);
  const forms = await timeForms(page, `${home}forms/`, seeded(seed));
  await page.close();
  return { ...row, ...forms };
}

export async function* measure(settings) {
  const { given, seed } = settings;
  const played = () =>
    CAMPAIGNS.map(([id, label, size]) => playedCampaign(id, label, { ...size, seed, waiting: true }));
  const browser = await launchBrowser();
  try {
    for (const { name, project } of given ?? played()) {
      runOnce(build(project, '--draft'));
      const { url, close } = await serve(join(project, 'dist'));
      yield { Campaign: name, ...(await timeSite(browser, `${url}${name}/`, settings).finally(close)) };
    }
  } finally {
    await browser.close();
  }
}
