import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { sealReply } from '../../../src/sealing/reply.ts';
import { launchBrowser, noBrowser, serve } from '../../support/browser.js';
import { frontMatter } from '../../support/campaign.js';
import { chronicle, scratch } from '../../support/command.js';
import { formIds, formsReady, PHONE } from '../../support/forms.js';
import { sendForm } from '../../support/player.js';

describe.skipIf(noBrowser)('a league played from private links, through chronicle take', () => {
  const root = scratch({
    'campaigns/fen/campaign.md': frontMatter('rules: freeform\nrounds: 1\nfactions: { owls: {}, rams: {} }'),
  });
  let browser, site, page, links;

  async function command(...args) {
    const { status, output, stdout } = await chronicle(root, args);
    expect(status, output).toBe(0);
    return stdout;
  }
  const publish = () => command('build', '--draft');

  beforeAll(async () => {
    [browser, site] = await Promise.all([launchBrowser(), serve(join(root, 'dist')), command('keys')]);
    const [organiser, owls, rams] = (await command('keys', '--links', '--site', site.url)).match(/http\S+/g);
    [links, page] = [{ organiser, owls, rams }, await browser.newPage(PHONE)];
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  async function visit(who) {
    await page.goto('about:blank');
    await page.goto(links[who]);
    await formsReady(page);
    return page;
  }
  const send = async (who, id, replies) => sendForm(await visit(who), id, replies, { root, from: 'passer-by' });

  test('from a challenge to a correction', async () => {
    await publish();
    const { outcome, letter } = await send('owls', '1-challenge', [{ opponent: 'rams' }]);
    expect([outcome, letter.includes('rams')]).toEqual(['taken', false]);
    expect(await (await visit('owls')).locator('.unarrived').count()).toBe(1);
    await publish();
    expect(await (await visit('owls')).locator('.unarrived').count()).toBe(0);
    expect(await formIds(page)).not.toContain('1-accept');

    const game = '1-owls-rams';
    expect(await send('rams', '1-accept', [game])).toMatchObject({ outcome: 'taken' });
    const report = (who) => send(who, '1-battle-owls-rams', [{ result: 'owls' }]);
    expect([(await report('owls')).outcome, (await report('rams')).outcome]).toEqual(['taken', 'repeat']);
    for (const who of ['owls', 'rams']) expect(await send(who, '1-done', [who])).toMatchObject({ outcome: 'taken' });
    await publish();

    expect(await send('organiser', '1-correct', [game, 'correct', { winners: ['rams'] }])).toMatchObject({
      outcome: 'taken',
    });
    expect(await page.locator('[data-effect]').allTextContents()).toEqual([
      'The campaign is won by rams.',
      'owls, Points: 3 → 0.',
      'rams, Points: 0 → 3.',
    ]);
    expect(JSON.parse(await command('state'))).toMatchObject({ status: 'finished', winners: ['rams'] });
  });

  test("a reply's private part opens with its sender's link, and no other", async () => {
    const reply = await sealReply(links.owls.split('#')[1], ['<b>Hob</b> is out of reach.']);
    for (const [who, words] of [
      ['owls', '<b>Hob</b> is out of reach.'],
      ['rams', 'another private link'],
    ]) {
      await page.goto('about:blank');
      await page.goto(`${site.url}fen/briefing/#reply=${reply}`);
      await page.getByLabel('Your private link').waitFor();
      await page.goto(links[who]);
      await page.getByText(words).waitFor();
    }
  });
});
