import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { serve } from '../browser.js';
import { chronicle, readFiles, scratch } from '../command.js';
import { PHONE } from '../forms.js';
import { dataOn } from '../player.js';
import { hostedClub } from './hosted-club.js';

async function command(root, args, env) {
  const { status, output, stdout } = await chronicle(root, args, env);
  expect(status, output).toBe(0);
  return stdout;
}

/**
 * A new campaign called Fen, on the stand-in, with its site on the loopback address and a phone to open it on. `flags`
 * are for `init`, and `amend` takes the text of the set-up and gives files to put in place of the campaign's own.
 */
export async function clubOnPhones(browser, flags, amend) {
  // With a package.json in place nothing is packed, which keeps this quick.
  const home = scratch({ 'package.json': '{ "dependencies": { "campaign-chronicle": "0.2.0" } }' });
  await command(home, ['init', '--title', 'Fen', '--time-zone', 'UTC', ...flags]);
  const [files, folder] = [readFiles(home), 'campaigns/fen/'];
  const key = String(files.get('.chronicle-key'));
  files.delete('.chronicle-key');
  for (const [path, text] of Object.entries(amend(String(files.get(`${folder}campaign.md`)))))
    files.set(folder + path, text);

  const published = join(home, 'dist');
  const [club, site, phone] = await Promise.all([
    hostedClub(files, { key }),
    serve(published),
    browser.newContext(PHONE),
  ]);
  onTestFinished(() => Promise.all([phone.close(), site.close()]));
  const page = await phone.newPage();
  const [organiser, ...links] = (await command(home, ['keys', '--links', '--site', site.url])).match(/http\S+/g);

  return {
    ...club,
    page,
    url: `${site.url}fen/`,
    /** The private links: the organiser's, and the factions' in the order of the set-up. */
    organiser,
    links,
    /** Puts the site up, as the default branch has it. */
    async publish() {
      const env = { CHRONICLE_KEY: key, GITHUB_REPOSITORY: 'club/wars' };
      await command(await club.clone(), ['build', '--draft', '--out', published], env);
    },
    /** Opens a private link afresh. Gives all that its forms know, if it has any. */
    async visit(link) {
      await page.goto('about:blank');
      await page.goto(link);
      await page.waitForSelector('[data-forms]');
      return (await page.locator('[data-part=data]').count()) > 0 ? dataOn(page) : undefined;
    },
  };
}
