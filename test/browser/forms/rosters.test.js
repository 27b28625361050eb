import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { campaignFiles } from '../../../src/campaign/new-campaign.ts';
import { READY_CAMPAIGNS } from '../../../src/rulesets/freeform/like/index.ts';
import { freeform } from '../../../src/rulesets/freeform/index.ts';
import { launchBrowser, noBrowser, serve } from '../../support/browser.js';
import { chronicle, scratch } from '../../support/command.js';
import { PHONE } from '../../support/forms.js';
import { sendForm } from '../../support/player.js';

const NAMES = ['Hob', 'Wren', 'Pip', 'Moss'];

/** Each kind, with what its factions pay in, and the field that takes a recruit's price. */
const KINDS = [
  ['turf-war', 'credits', '-credits'],
  ['crusade', 'favours', '+cost'],
  ['warband', 'gold', '-gold'],
];

describe.skipIf(noBrowser)('three rounds on a phone, by forms alone', () => {
  let browser;
  beforeAll(async () => (browser = await launchBrowser()));
  afterAll(() => browser?.close());

  test.each(KINDS)('%s', { timeout: 110_000 }, async (kind, purse, priceField) => {
    const plan = { title: 'Fen', language: 'en', factions: ['owls', 'rams'], flags: {}, seed: 1 };
    const files = campaignFiles({ ...plan, rules: freeform, starter: READY_CAMPAIGNS[kind] });
    const root = scratch(Object.fromEntries(Array.from(files, ([path, text]) => [`campaigns/fen/${path}`, text])));
    const [site, page] = await Promise.all([serve(join(root, 'dist')), browser.newPage(PHONE)]);
    const publish = async () => expect((await chronicle(root, ['build', '--draft'])).status).toBe(0);

    async function send(id, replies) {
      await page.goto(`${site.url}fen/forms/`);
      const { outcome, reason, taps } = await sendForm(page, id, replies, { root });
      expect(outcome, reason).toBe('taken');
      return taps;
    }

    await publish();
    const recruits = NAMES.flatMap((name, index) => [
      [`recruits.${index + 1}.name`, name],
      [`recruits.${index + 1}.${priceField}`, 60],
    ]);
    for (const who of ['owls', 'rams'])
      await send('1-log', [who, { recruits: [1, 2, 3, 4], ...Object.fromEntries(recruits) }]);

    for (const round of [1, 2, 3]) {
      await publish();
      const fallen = `units.rams/${NAMES[round].toLowerCase()}.fate`;
      const taps = await send(`${round}-game`, [
        { attacker: 'owls', defender: 'rams' },
        ...(files.has('map.md') ? [':stop'] : []),
        { result: 'owls' },
        { 'units.owls/hob.+xp': 2, 'units.owls/wren.gains': 'Scar' },
        { 'units.rams/hob.+xp': 1, [fallen]: 'dead' },
      ]);
      expect(taps).toBeLessThanOrEqual(20);
      await send(`${round}-log`, ['owls', { 'units.owls/hob.gains': 'Sword', [`units.owls/hob.-${purse}`]: 1 }]);
      await send(`${round}-close`, ['yes']);
    }

    const { round, units } = JSON.parse((await chronicle(root, ['state'])).stdout);
    expect([round, units['owls/hob'].marks.length, units['rams/moss'].status]).toEqual([4, 3, 'dead']);
    expect(units['owls/hob'].xp).toBeGreaterThanOrEqual(9);
    await Promise.all([page.close(), site.close()]);
  });
});
