import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { fenced } from '../../src/inbox/letter.ts';
import { joinReplies, sealReply } from '../../src/sealing/reply.ts';
import { launchBrowser, noBrowser, serve } from '../support/browser.js';
import { frontMatter } from '../support/campaign.js';
import { chronicle, readFiles, scratch, writeFiles } from '../support/command.js';
import { fileShown, fillForm, formIds, formsReady, letterShown, openForm, PHONE, reply } from '../support/forms.js';
import { take } from '../support/player.js';
import { sealed } from '../support/secrets.js';

const SET_UP = frontMatter(`
  title: Cinders
  rules: planetary
  repository: our-club/wars
  factions: { karn: { name: Karn Compact }, sull: { name: Sull Marches } }
  map:
    size: 3x2
    hexes: { A1: { owner: karn }, A2: { owner: karn }, B1: { owner: sull }, C1: { owner: sull } }`);

describe.skipIf(noBrowser)('private briefings on a phone', () => {
  const root = scratch({ 'campaigns/cinders/campaign.md': SET_UP });
  const folder = join(root, 'campaigns/cinders');
  const requests = [];
  let browser, server, links;

  async function command(...args) {
    const { status, output, stdout } = await chronicle(root, args);
    expect(status, output).toBe(0);
    return stdout;
  }
  const publish = () => command('build', '--draft', '--site', server.url);
  const stateAs = async (viewer, ...more) => JSON.parse(await command('state', '--as', viewer, ...more));

  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser(), serve(join(root, 'dist'), '/wars/')]);
    await command('keys');
    const [organiser, karn, sull] = (await command('keys', '--links', '--site', server.url)).match(/http\S+/g);
    links = { organiser, karn, sull };
    await publish();
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  async function visit(address) {
    const page = await (await browser.newContext(PHONE)).newPage();
    page.on('request', (request) => requests.push(request));
    await page.goto(address);
    return page;
  }
  const textOf = (path) => readFileSync(join(root, path), 'utf8');
  const keyOf = (who) => links[who].split('#')[1];

  /** Gives these replies to the first form awaited, then stops, or else takes the first answer, until it is done. */
  async function send(who, ...replies) {
    const page = await visit(links[who]);
    await formsReady(page);
    await openForm(page, (await formIds(page))[0]);
    for (const value of replies) await reply(page, value);
    while (!(await page.locator('.outcome').count())) {
      const offered = await page.$$eval('[data-reply]', (buttons) => buttons.map(({ dataset }) => dataset.reply));
      await reply(page, offered.includes(':stop') ? ':stop' : (offered[0] ?? 0));
    }
    const { path, text } = await fileShown(page);
    expect(await page.content()).not.toContain(keyOf(who));
    writeFiles(folder, { [path]: text });
    await page.context().close();
    return path;
  }

  test('the page opens nothing without a link, or with one that is not current', async () => {
    const page = await visit(links.karn.split('#')[0]);
    await page.getByText('opens only from a private link').waitFor();
    await page.goto(links.karn.replace(/#.*/, `#${'0'.repeat(32)}`));
    await page.getByText('This link opens no briefing').waitFor();
    await page.goto(links.karn.replace(/#.*/, '#confirm=3fa9c1'));
    await page.getByLabel('Your private link').fill(links.karn);
    await page.getByRole('heading', { name: 'Confirm an opponent’s result' }).waitFor();
  });

  test('the link to confirm a held letter shows what it says', async () => {
    const said = joinReplies([
      await sealReply(keyOf('sull'), ['Theirs']),
      await sealReply(keyOf('karn'), ['losses: 3']),
    ]);
    const page = await visit(links.karn.replace(/#.*/, `#confirm=3fa9c1/reply=${said}`));
    await page.getByLabel('Your private link').fill(links.karn);
    await page.locator('[data-reply=yes]').waitFor();
    await page.getByText('losses: 3').waitFor();
    await page.getByRole('link', { name: 'All forms' }).tap();
    await page.getByText('losses: 3').waitFor({ state: 'hidden' });
  });

  test('the map editor seals with the organiser’s link, and leaves it out of its address', async () => {
    const page = await visit(links.organiser);
    await page.getByRole('link', { name: 'Map editor' }).tap();
    await page.getByText('The map as text').click();
    const text = page.locator('textarea');
    await text.fill((await text.inputValue()).replace('3x2', '4x2'));
    await text.blur();
    expect(page.url()).toBe(`${server.url}cinders/map/`);
    const letter = await page.textContent('.letter-text pre');
    expect(await take(scratch(readFiles(root)), letter, { from: 'stranger' })).toMatchObject({ outcome: 'taken' });
  });

  test('a faction has its own forms, and the organiser all of them and the links', async () => {
    const [karn, organiser] = [await visit(links.karn), await visit(links.organiser)];
    await Promise.all([formsReady(karn), formsReady(organiser)]);

    expect(await formIds(karn)).toEqual(['1-preparation-karn', '1-dispatch']);
    expect(await formIds(organiser)).toEqual(
      expect.arrayContaining(['1-preparation-karn', '1-preparation-sull', '1-pass-preparation', '1-link']),
    );
    expect(await organiser.$$eval('.links input', (all) => all.map(({ value }) => value))).toEqual([
      links.karn,
      links.sull,
    ]);
    expect((await new AxeBuilder({ page: karn }).analyze()).violations).toEqual([]);
    expect(await karn.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });

  test('a draft is stored encrypted and survives a reload, and the key survives links within the page', async () => {
    const page = await visit(links.karn);
    await fillForm(page, '1-preparation-karn', ['raise', 'Marzipan', 'A1', 10, ':stop']);
    await page.reload();
    await fileShown(page);

    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(
      new RegExp(`Marzipan|karn|${keyOf('karn')}`),
    );
    expect(fenced(await letterShown(page)).length).toBeLessThan(2000);
    expect(await page.textContent('.outcome .caution')).toContain('Pictures that you add to it are public');
    expect(await page.getAttribute('[data-send=github]', 'href')).toMatch(
      /title=Round\+1%3A\+a\+sealed\+letter&.*sealed%3A\+1%0Afrom%3A\+karn/,
    );
    await page.getByRole('link', { name: 'All forms' }).tap();
    await page.locator('.skip').dispatchEvent('click');
    expect(page.url()).toBe(`${links.karn}/`);
  });

  test('a planetary round is played from two links, with every secret sealed', async () => {
    await send('karn', 'raise', 'Iron Host', 'A1', 6);
    await send('sull', 'raise', 'Reed Guard', 'B1', 4);
    await publish();
    await send('karn', 'attack', 'iron-host', 'B1', 'no');
    await send('sull');
    for (let turn = 0; turn < 8; turn++) {
      await command('roll', '--take-defaults');
      const { round, pending } = await stateAs('organiser');
      if (round === 2) break;
      await publish();
      const senders = await Promise.all(['karn', 'sull'].map(async (who) => [who, await awaits(who)]));
      const due = senders.filter(([, isAwaited]) => isAwaited).map(([who]) => who);
      for (const who of pending[0].kind === 'battle' ? due.slice(0, 1) : due) await send(who);
    }

    const files = [...readFiles(join(folder, 'rounds'))];
    const [open, own] = [await stateAs('public', '--round', '1'), await stateAs('karn', '--round', '1')];
    expect(open.status).toBe('complete');
    expect([open.armies['iron-host'].strength, own.armies['iron-host'].strength]).toEqual([
      undefined,
      expect.any(Number),
    ]);
    expect(files.map(([path]) => path)).toEqual(
      expect.arrayContaining(['1/offence-sull.md', '1/secret-dice.md', expect.stringMatching(/^1\/(battle|sealed)-/)]),
    );
    expect(files.filter(([, text]) => !text.includes('sealed: 1')).map(([path]) => path)).toEqual([]);
    expect(await command('check')).toContain('No faults.');
  });

  test("a secret game's report has a name that says nothing, and its faults are shown to its sender", async () => {
    writeFiles(folder, {
      'rounds/2/plans.md': frontMatter('preparation: { karn: recon-mission Reed Guard, sull: pass }'),
    });
    await command('seal', join(folder, 'rounds/2/plans.md'));
    await publish();
    const path = await send('karn');
    expect(path).toMatch(/^rounds\/2\/sealed-[\da-f]{8}\.md$/);

    const key = {
      identity: /AGE-\S+/.exec(textOf('.chronicle-key'))[0],
      seal: /age1\w+/.exec(textOf('.chronicle-key'))[0],
    };
    writeFiles(folder, { [path]: await sealed('karn', 2, 'battle: { mission: recon, winner: nobody }', { key }) });
    await publish();
    const page = await visit(links.karn);
    await page.locator('.rejected').getByText('ask the organiser').waitFor();
  });

  async function awaits(who) {
    const page = await visit(links[who]);
    await page.waitForSelector('[data-sender]');
    const count = await page.getByRole('heading', { name: 'Awaited', exact: true }).count();
    await page.context().close();
    return count > 0;
  }

  test('no request carried a key', () => {
    const sent = requests.map((request) =>
      JSON.stringify([request.url().split('#')[0], request.headers(), request.postData()]),
    );
    expect(sent.filter((each) => each.includes('.age'))).not.toEqual([]);
    expect(sent.filter((each) => Object.keys(links).some((who) => each.includes(keyOf(who))))).toEqual([]);
  });
});
