import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { By, Key, until } from 'selenium-webdriver';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { serve } from '../support/browser.js';
import { frontMatter } from '../support/campaign.js';
import { chronicle, readFiles, scratch } from '../support/command.js';
import { take } from '../support/player.js';
import { setUp } from '../support/secrets.js';
import { drive, isMissing, OTHER_BROWSERS } from '../support/webdriver.js';

const root = scratch({
  'campaigns/cinders/campaign.md': setUp({ seal: '' }),
  'campaigns/fen/style.css': ':root { --cover: light-dark(#17402b, #0d2418); }',
  'campaigns/fen/campaign.md': frontMatter(`
    title: The Fen
    rules: freeform
    factions: { owls: { name: Owls }, rams: { name: Rams } }
    map: { look: land, places: { Mill: { owner: owls, links: Ford }, Ford: { links: Keep }, Keep: { owner: rams } } }`),
  'campaigns/fen/rounds/1.md': frontMatter('battle: { at: Ford, between: [owls, rams], winner: owls }', 'Dawn.'),
  'campaigns/fen/rounds/2.md': frontMatter('battle: { at: Ford, between: [owls, rams], winner: rams }'),
  'campaigns/fen/rounds/3.md': frontMatter('battle: { between: [owls, rams] }'),
});
let server, links;

beforeAll(async () => {
  server = await serve(join(root, 'dist'), '/club/');
  await chronicle(root, ['keys', 'campaigns/cinders']);
  links = (await chronicle(root, ['keys', 'campaigns/cinders', '--links', '--site', server.url])).stdout.match(
    /http\S+/g,
  );
  const { status, output } = await chronicle(root, ['build', '--draft', '--site', server.url]);
  expect(status, output).toBe(0);
});
afterAll(() => server.close());

test('no stylesheet leaves to the browser what iOS 16.4 lacks', () => {
  const sheets = [...readFiles(join(root, 'dist'))].filter(([path]) => path.endsWith('.css'));
  expect(sheets.length).toBeGreaterThan(2);
  for (const [path, css] of sheets) expect(String(css), path).not.toMatch(/light-dark\(|[{;}]\s*&|@scope|\(from /);
});

describe.for(Object.entries(OTHER_BROWSERS))('in %s', ([, kind]) => {
  let driver, close;
  const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), 30_000, selector);
  const isThere = async (selector) => (await driver.findElements(By.css(selector))).length > 0;
  const click = async (selector) => driver.executeScript('arguments[0].click()', await find(selector));
  const run = test.skipIf(isMissing(kind));

  beforeAll(async () => {
    if (isMissing(kind)) return;
    ({ driver, close } = await drive(kind));
    await driver.manage().window().setRect({ width: 500, height: 844 });
  });
  afterAll(() => close?.());

  /** Clicks with the real pointer. WebKit's driver cannot find the middle of a shape by itself. */
  async function pointAt(selector) {
    const middleOf = (element) => {
      element.scrollIntoView({ block: 'center', behavior: 'instant' });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    };
    await driver
      .actions()
      .move(await driver.executeScript(middleOf, await find(selector)))
      .click()
      .perform();
  }

  /** Opens the first form awaited, and takes the first answer to each question, or stops where it may. */
  async function letterFrom(address) {
    await driver.get(address);
    await find('[data-forms][data-ready]');
    await click('.tasks a');
    while (!(await isThere('[data-part=steps] .outcome'))) {
      const step = await find('[data-part=steps] .step');
      // Any sooner, the form would take this for a double tap.
      await setTimeout(400);
      const fields = await step.findElements(By.css('[data-kind=pick] input'));
      if (fields[0]) await driver.executeScript('arguments[0].click()', fields[0]);
      for (const button of ['.screen-foot button', '[data-reply=":stop"]', '[data-reply]'])
        if (await isThere(button)) {
          await click(button);
          break;
        }
      await driver.wait(until.stalenessOf(step), 30_000);
    }
    return (await find('.outcome:not([aria-busy]) pre')).getAttribute('textContent');
  }

  run('a round is read in its colours, and its map tapped and slid', async () => {
    await driver.get(`${server.url}fen/rounds/1/`);
    expect(await (await find('main')).getText()).toContain('Dawn.');
    expect(await (await find('.cover')).getCssValue('background-color')).toMatch(/23, 64, 43/);
    expect(await driver.executeScript('return document.documentElement.scrollWidth <= innerWidth')).toBe(true);

    await driver.get(`${server.url}fen/`);
    await pointAt('input[type=range]');
    await driver.actions().sendKeys(Key.HOME, Key.ARROW_RIGHT).perform();
    await find('.map-still[href$="/1/"]');
    await pointAt('svg a[href$="/ford/"]');
    await driver.wait(until.elementTextContains(await find('.map-card'), 'Owls'), 10_000);
  });

  run('a result is sent from its form', async () => {
    expect(await letterFrom(`${server.url}fen/forms/`)).toMatch(/# campaigns\/fen\/rounds\/3\/.*winner: owls/s);
  });

  run('a private link opens its briefing, and seals orders that the gate takes', async () => {
    const letter = await letterFrom(links[1 + Object.values(OTHER_BROWSERS).indexOf(kind)]);
    expect(letter).toContain('sealed:');
    expect(await take(root, letter, { from: 'anyone' })).toMatchObject({ outcome: 'taken' });
  });
});
