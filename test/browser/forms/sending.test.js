import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { findLetters } from '../../../src/inbox/find-letters.ts';
import { fenced } from '../../../src/inbox/letter.ts';
import { seeded } from '../../../src/model/seeded.ts';
import { launchBrowser, noBrowser, serve } from '../../support/browser.js';
import { frontMatter } from '../../support/campaign.js';
import { chronicle, scratch, writeFiles } from '../../support/command.js';
import {
  fileShown,
  fillForm,
  formIds,
  formsReady,
  letterShown,
  openForm,
  PHONE,
  reply,
  tap,
} from '../../support/forms.js';
import { sendForm, take } from '../../support/player.js';

const CITY = frontMatter(`
  rules: hex-city
  repository: club/wars
  factions: { rooks: { start: A1 }, moths: { start: D3 } }
  map: { size: 4x3 }`);
const LEAGUE = frontMatter('rules: freeform\nrepository: club/wars\nfactions: { owls: {}, rams: {} }');
const OWLS_WIN = [{ attacker: 'owls', defender: 'rams' }, { result: 'owls' }];

describe.skipIf(noBrowser)('sending a form, from a phone', () => {
  const root = scratch({
    'campaigns/karth/campaign.md': CITY,
    'campaigns/late/campaign.md': CITY,
    'campaigns/beaten/campaign.md': CITY.replace('D3', 'B1'),
    'campaigns/beaten/rounds/1.md': frontMatter(
      'orders: { rooks: move B1, moths: pass }\nbattle: { at: B1, winner: moths }',
    ),
    'campaigns/fen/campaign.md': LEAGUE,
    'campaigns/moor/campaign.md': LEAGUE,
  });
  let browser, site;

  async function publish(campaign = '', files = {}) {
    writeFiles(join(root, 'campaigns', campaign), files);
    expect(await chronicle(root, ['build', '--draft'])).toMatchObject({ status: 0 });
  }

  beforeAll(async () => {
    [browser, site] = await Promise.all([launchBrowser(), serve(join(root, 'dist')), publish()]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  async function visit(path, page) {
    page ??= await (
      await browser.newContext({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] })
    ).newPage();
    await page.goto('about:blank');
    await page.goto(site.url + path);
    await formsReady(page);
    return page;
  }
  const unarrived = (page) => page.locator('.unarrived > summary').allTextContents();
  const isReady = async (page) => (await page.locator('.outcome').count()) > 0;

  test('Send leads to a new issue that holds the letter, or asks for it to be pasted if it is too long', async () => {
    const page = await visit('fen/forms/');
    const issue = async () => (
      await letterShown(page),
      new URL(await page.getAttribute('.send > :first-child', 'href'))
    );
    await fillForm(page, '1-game', OWLS_WIN);
    await tap(page, '.extras summary');
    await page.fill('[name=story]', 'They ```held``` & won.');
    const { origin, pathname, searchParams } = await issue();
    expect(origin + pathname).toBe('https://github.com/club/wars/issues/new');
    expect(findLetters(searchParams.get('body'))).toMatchObject([
      {
        address: expect.stringMatching(/^campaigns\/fen\/rounds\/1\/game-/),
        text: expect.stringContaining('```held``` & won.'),
      },
    ]);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    await page.fill('[name=story]', 'Così è. '.repeat(400));
    expect((await issue()).searchParams.get('body')).toContain('Paste your letter');
    await page.evaluate(() => addEventListener('click', (event) => event.preventDefault()));
    await tap(page, '[data-send=github]');
    await page.getByText('too long to be filled in').waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(fenced(await letterShown(page)));
  });

  test('Share comes first for orders that are not sealed, and copies before it shares, as an iPhone needs', async () => {
    const page = await visit('karth/forms/');
    await page.evaluate(() => {
      const calls = (globalThis.calls = []);
      navigator.clipboard.writeText = async (text) => void calls.push(['copy', text]);
      navigator.share = async ({ text }) => void calls.push(['share', text]);
    });
    const { letter, taps } = await sendForm(page, '1-orders-moths', [':stop']);
    expect(await page.textContent('.outcome .caution')).toContain('everyone');
    expect(await page.getAttribute('.send > :first-child', 'data-send')).toBe('share');
    expect(await page.evaluate(() => globalThis.calls)).toEqual(
      ['copy', 'share'].map((call) => [call, fenced(letter)]),
    );
    expect(taps).toBe(3);
  });

  test('a double tap answers one question', async () => {
    const page = await visit('fen/forms/#1-ruling');
    await reply(page, 'winner');
    const { x, y } = await page.locator('[data-reply=owls]').boundingBox();
    const session = await page.context().newCDPSession(page);
    const now = Date.now() / 1000 + 1;
    const click = (type, after) =>
      session.send('Input.dispatchMouseEvent', {
        type,
        x: x + 20,
        y: y + 20,
        button: 'left',
        clickCount: 1,
        timestamp: now + after,
      });
    for (const after of [0, 0.15]) for (const type of ['mousePressed', 'mouseReleased']) await click(type, after);
    expect(await page.locator('.trail li').count()).toBe(2);
    for (const type of ['mousePressed', 'mouseReleased']) await click(type, 1);
    expect(await page.locator('.trail li').count()).toBe(3);
  });

  test('a sent form opens blank, and its page says that it has not arrived until it has', async () => {
    const page = await visit('moor/forms/');
    await sendForm(page, '1-game', OWLS_WIN);
    const first = await fileShown(page);
    await visit('moor/forms/#1-game', page);
    expect([await isReady(page), await unarrived(page)]).toEqual([false, ['Not arrived yet. Report a game']]);
    expect(await unarrived(await visit('fen/forms/', page))).toEqual([]);

    await sendForm(await visit('moor/forms/', page), '1-game', [
      { attacker: 'rams', defender: 'owls' },
      { result: 'rams' },
    ]);
    expect((await fileShown(page)).path).not.toBe(first.path);
    await visit('moor/forms/', page);
    await page.locator('.unarrived > summary').last().tap();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.getByRole('button', { name: 'Change it' }).tap();
    await page.waitForSelector('[name=result][value=rams]:checked');
    await reply(page, {});
    expect((await fileShown(page)).text).toContain('winner: rams');

    await publish('moor', { [first.path]: first.text, 'rounds/1/open.md': frontMatter('open: true') });
    expect(await unarrived(await visit('moor/forms/', page))).toEqual([]);
  });

  test('a story that is changed after it was sent is published once, and the next one too', async () => {
    const page = await visit('fen/forms/');
    const folder = scratch({ 'campaigns/fen/campaign.md': LEAGUE });
    const outcomes = [(await sendForm(page, '1-dispatch', ['owls', { body: 'We wno.' }], { root: folder })).outcome];
    async function sendAs(body) {
      await reply(page, { body });
      outcomes.push((await take(folder, await letterShown(page))).outcome);
    }
    await tap(page, '.retrace [data-undo]');
    await sendAs('We won.');
    await visit('fen/forms/', page);
    await tap(page, '.unarrived > summary');
    await tap(page, '[data-does=change]');
    await sendAs('We won!');
    page.once('dialog', (dialog) => dialog.accept());
    await tap(page, '[data-again]');
    await reply(page, 'owls');
    await sendAs('We lost the next.');
    expect(outcomes).toEqual(['taken', 'refused', 'refused', 'taken']);
  });

  test('a page that is out of date says so, and what was typed is kept but is not ready to send', async () => {
    const page = await visit('late/forms/');
    await fillForm(page, '1-pass-orders', ['others']);
    await tap(page, '[data-task=""]');
    await fillForm(page, '1-orders-rooks', [':stop']);
    await tap(page, '.extras summary');
    await page.fill('[name=story]', 'We hold.');
    expect(await page.isVisible('[data-part=stale]')).toBe(false);

    await publish('late', { 'rounds/1.md': frontMatter('orders: { others: pass }') });
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await page.getByRole('button', { name: 'Load it again' }).tap();
    await page.getByRole('link', { name: 'Open this round’s.' }).tap();
    await page.waitForSelector('[data-reply=":stop"]');
    expect([await isReady(page), await page.locator('[data-undo], [data-old]').count()]).toEqual([false, 0]);
    await reply(page, ':stop');
    expect(await fileShown(page)).toMatchObject({
      path: 'rounds/2/orders-rooks.md',
      text: expect.stringContaining('We hold.'),
    });

    await tap(page, '[data-task=""]');
    await openForm(page, '2-pass-orders');
    await page.waitForSelector('[data-old]');
    expect(await isReady(page)).toBe(false);
  });

  test('orders wait for a retreat that has been sent from the same page', async () => {
    const page = await visit('beaten/forms/');
    const [retreat] = (await formIds(page)).filter((id) => id.includes('retreat'));
    await sendForm(page, retreat, seeded(1));
    await visit('beaten/forms/#2-orders-rooks', page);
    expect(await page.textContent('#question')).toContain('has not arrived yet');
    await page.locator('.unarrived > summary').tap();
    await page.getByRole('button', { name: 'Forget it' }).tap();
    await reply(page, ':stop');
    expect(await isReady(page)).toBe(true);
  });

  test("the link in a held letter's reply leads to its confirmation", async () => {
    const page = await visit('fen/forms/#confirm=3fa9c1');
    await reply(page, 'yes');
    expect((await fileShown(page)).text).toContain('letter: confirmation\nof: 3fa9c1\n');
  });
});
