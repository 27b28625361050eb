import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser, noBrowser, serve } from '../../../support/browser.js';
import { play } from '../../../support/campaign.js';
import { chronicle, scratch } from '../../../support/command.js';
import { fillForm, formIds, formsReady, PHONE, reply } from '../../../support/forms.js';
import { filesOf } from '../../../support/rulesets/planetary.js';

const MAP = {
  size: '3x2',
  hexes: 'A1: { owner: karn }, A2: { owner: karn },  B1: { owner: sull, terrain: urban, installation: spaceport }',
};
const CAMPAIGNS = {
  fogged: filesOf(MAP),
  open: filesOf({ ...MAP, more: 'options: { fog: false }' }),
  battle: filesOf(
    MAP,
    `
    preparation: { karn: [raise: { army: Host, at: A1, strength: 6 }], sull: pass }
    offence: { karn: [attack: { army: Host, at: B1 }], sull: pass }`,
  ),
};

describe.skipIf(noBrowser)('on a phone', () => {
  let browser, server;
  beforeAll(async () => {
    const files = Object.entries(CAMPAIGNS).flatMap(([id, texts]) =>
      Object.entries(texts).map(([path, text]) => [`campaigns/${id}/${path}`, text]),
    );
    const folder = scratch(new Map(files));
    const { status, output } = await chronicle(folder, ['build', '--draft']);
    expect(status, output).toBe(0);
    [browser, server] = await Promise.all([launchBrowser(), serve(join(folder, 'dist'), '/')]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  async function visit(path) {
    const page = await browser.newPage(PHONE);
    await page.goto(new URL(path, server.url).href);
    return page;
  }

  // The faction's own form goes on to demobilising, and then to covert missions.
  test.each([
    ['fogged', [':stop']],
    ['open', [':stop', ':stop']],
  ])('a player raises an army with the form of a campaign that is %s', async (id, rest) => {
    const page = await visit(`${id}/forms/`);
    await formsReady(page);
    const [first] = await formIds(page);
    const { path, text } = await fillForm(page, first, ['raise', 'Iron Host', 'A1', 10, ...rest]);
    expect(await page.getByText('the campaign has no private links').isVisible()).toBe(id === 'fogged');
    const others = '---\npreparation: { others: pass }\n---\n';
    const files = { ...CAMPAIGNS[id], [path.replace(/.*rounds\//, 'rounds/')]: text, 'rounds/1.md': others };
    expect(play(files).state().armies['iron-host']).toMatchObject({ faction: 'karn', at: 'A1', strength: 10 });
  });

  test('a briefing leads to a battlefield', async () => {
    const page = await visit('battle/battles/1-b1-major-battle-karn-sull/');
    await page.getByRole('link', { name: 'Draw a battlefield' }).tap();
    await page.waitForSelector('#question');
    for (const value of ['6x4', 'no']) await reply(page, value);
    await page.getByText('in the deployment zone of').waitFor();

    expect(await page.locator('[data-part=steps] svg').first().textContent()).toContain('F4');
  });
});
