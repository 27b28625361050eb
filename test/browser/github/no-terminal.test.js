import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { kindOf } from '../../../src/engine/kinds.ts';
import { questionTasks } from '../../../src/inbox/forms/questions.ts';
import { stepAtRandom } from '../../../src/model/random.ts';
import { seeded } from '../../../src/model/seeded.ts';
import { launchBrowser, noBrowser, serve } from '../../support/browser.js';
import { play } from '../../support/campaign.js';
import { chronicle, readFiles, scratch, writeFiles } from '../../support/command.js';
import { fillForm, PHONE } from '../../support/forms.js';

const MOST_VISITS = 30;

/** What a player might reply to each step of a form, knowing only what the public does. */
function repliesTo({ rules, names }, { form }, random) {
  const steps = kindOf(rules, form).compose(form.context, names);
  const replies = [];
  function* noted() {
    for (let step = steps.next(''); !step.done; step = steps.next(replies.at(-1))) replies.push(yield step.value);
  }
  stepAtRandom(noted(), random);
  return replies;
}

/** Planetary orders are typed from memory, since the public forms cannot list a faction's armies. */
function planetaryReplies({ latest, setting }, { slot }) {
  const { places } = latest.state;
  const isWild = (tile) => places[tile].owner === null;
  const wildBeside = (tile) => setting.board.hexes.get(tile).neighbours.find(isWild);
  const base = Object.keys(places).find((tile) => places[tile].owner === slot.faction && wildBeside(tile));
  const army = `${slot.faction} host`;
  return {
    preparation: ['raise', army, base, 5, ':stop'],
    offence: ['attack', army, wildBeside(base), 'no', ':stop'],
    consolidation: [':stop'],
  }[slot.stage];
}

describe.skipIf(noBrowser)('from init, by forms and roll alone', () => {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser?.close());

  test.each([
    ['freeform', /game-/],
    ['hex-city', /orders-red/],
    ['planetary', /offence-red/, planetaryReplies],
    ['sub-sector', /orders-/],
    ['vanguard', /battle-/],
  ])('a round of %s is played on a phone', async (rules, someFile, fromMemory) => {
    const club = scratch({ 'package.json': '{}' });
    const folder = join(club, 'campaigns/war');
    async function succeed(...args) {
      const { status, stdout, output } = await chronicle(club, args);
      expect(status, output).toBe(0);
      return stdout;
    }
    const expectClean = async () => expect(JSON.parse(await succeed('check', '--json')).diagnostics).toEqual([]);
    await succeed('init', '--rules', rules, '--title', 'War', '--factions', 'Red,Blue', '--seed', '1', '--no-seal');

    const [site, page, random] = [await serve(join(club, 'dist')), await browser.newPage(PHONE), seeded(2)];
    async function send(id, replies) {
      await page.goto(`${site.url}war/forms/`);
      const { path, text } = await fillForm(page, id, replies);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
      expect(existsSync(join(folder, path))).toBe(false);
      writeFiles(folder, { [path]: text });
      await expectClean();
    }

    try {
      for (let visit = 0; ; visit++) {
        expect(visit).toBeLessThan(MOST_VISITS);
        await succeed('roll', '--take-defaults');
        await expectClean();
        const history = play(readFiles(folder)).history('public');
        if (history.latest.number > 1) break;
        await succeed('build', '--draft');
        const tasks = questionTasks(history).filter(({ group, isRepeatable }) => group === 'pending' || isRepeatable);
        for (const { id, asked } of tasks)
          await send(id, (asked.blind && fromMemory?.(history, asked)) || repliesTo(history, asked, random));
        if (history.openedBy.length > 0) await send('1-close', ['yes']);
      }
    } finally {
      await Promise.all([page.close(), site.close()]);
    }
    expect([...readFiles(folder).keys()]).toContainEqual(expect.stringMatching(someFile));
    expect(JSON.parse(await succeed('state', '--round', '1')).status).toBe('complete');
  });
});
