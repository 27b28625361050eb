import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { seeded } from '../../../src/model/seeded.ts';
import { launchBrowser, noBrowser, serve } from '../../support/browser.js';
import { chronicle, readFiles, ROOT, scratch } from '../../support/command.js';
import { PHONE } from '../../support/forms.js';
import { REPOSITORY } from '../../support/github/git-data.js';
import { gitHubWithRepository } from '../../support/github/hosting.js';
import { problem, TOKEN } from '../../support/github/server.js';
import { sendForm } from '../../support/player.js';
import { RELEASED_KEY, RELEASED_STATES, releasedClub } from '../../support/released.js';

describe.skipIf(noBrowser)('the Start page', () => {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser?.close());

  /** The project's own site, built for a stand-in, under a base path. */
  async function visit(hash = '') {
    const [github, out] = [await gitHubWithRepository({ builds: true }), join(scratch(), 'site')];
    const build = ['build', 'campaigns/thistle-causeway', '--draft', '--out', out, '--site', '/project/'];
    expect(await chronicle(ROOT, build, { GITHUB_API_URL: github.url })).toMatchObject({ status: 0 });
    const [site, context] = [await serve(out, '/project/'), await browser.newContext(PHONE)];
    const [page, errors, sent] = [await context.newPage(), [], []];
    page.on('pageerror', (error) => errors.push(error));
    page.on('request', (request) => sent.push(request));
    onTestFinished(async () => {
      await Promise.all([context.close(), site.close()]);
      expect(errors).toEqual([]);
      const withToken = sent.filter((each) => JSON.stringify([each.url(), each.headers()]).includes(TOKEN));
      expect(withToken.map((each) => each.url()).filter((url) => !/^[^?]*\/(repos|user)/.test(url))).toEqual([]);
      expect(sent.map((each) => new URL(each.url()).hostname).filter((host) => host && host !== '127.0.0.1')).toEqual(
        [],
      );
    });
    await page.goto(site.url);
    await page.getByRole('link', { name: 'Start a campaign' }).click();
    if (hash) await page.click(`[href="${hash}"]`);
    return { github, page };
  }

  async function downloaded(page, name) {
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
    return readFileSync(await download.path());
  }

  async function saveKey(page) {
    const key = String(await downloaded(page, 'Save the key'));
    await page.check('#key-saved');
    return key;
  }

  async function expectHandsome(page) {
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  }

  async function faultAfter(page, id) {
    await page.click(`#${id}`);
    return page.textContent(`#${id}-fault:not(:empty)`);
  }

  test('leads, past setbacks, to a built site whose first result is taken', async () => {
    const { github, page } = await visit();
    await page.fill('[name=title]', 'The <b>Salt</b> War');
    await page.fill('[name=factions]', 'Owls\nowls');
    expect(await page.textContent('#plan-fault:not(:empty)')).toContain('"owls" is given twice');
    await page.fill('[name=factions]', 'Owls\nRust, Smoke and Gears');
    await page.check('[name=theme][value=grim]');
    await page.waitForSelector('#preview [data-theme=grim]:has-text("<b>Salt</b>"):has-text("Gears") svg');
    await page.fill('#repository', 'wars');
    expect(await page.getAttribute('#new-repository', 'href')).toContain('name=wars');
    await page.fill('#token', 'stale');
    expect(await faultAfter(page, 'publish')).toContain('Save your key first');
    expect(await faultAfter(page, 'zip')).toContain('Save your key first');
    expect(github.requests).toEqual([]);
    await expectHandsome(page);

    const key = await saveKey(page);
    expect(await faultAfter(page, 'publish')).toContain('does not know that token');
    await page.fill('#token', TOKEN);
    github.state.lacks = ['secrets'];
    expect(await faultAfter(page, 'publish')).toContain('"Secrets"');
    github.state.lacks = [];
    await page.dblclick('#publish');
    expect(await page.textContent('#finished .address')).toBe(github.state.site);
    expect([github.state.secrets.CHRONICLE_KEY, github.state.runs.length]).toEqual([key, 1]);
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]))).not.toMatch(
      new RegExp(`${TOKEN}|AGE-SECRET`),
    );
    expect(String(await downloaded(page, 'Save them all')).match(/briefing\/#/g)).toHaveLength(3);
    await expectHandsome(page);

    await page.goto(await page.getByRole('link', { name: 'Owls' }).getAttribute('href'));
    const checkout = { root: scratch(github.files()), from: 'stranger', env: github.state.secrets };
    expect(await sendForm(page, '1-game', seeded(1), checkout)).toMatchObject({ outcome: 'taken' });
  });

  test('gives a ZIP of what init writes, and keeps a drawn map through other answers and a reload', async () => {
    const { page } = await visit();
    await page.check('[name=kind][value=hex-city]');
    expect(await page.inputValue('[name=rounds]')).toBe('6');
    await page.fill('[name=rounds]', '4');
    await page.fill('[name=factions]', 'Owls @ana\nRams');
    await page.selectOption('[name=every]', '2 weeks');
    await page.selectOption('[name=zone]', 'Europe/Madrid');
    await page.selectOption('[name=language]', 'ca');
    const key = await saveKey(page);
    const unzipped = async () => readFiles(scratch(unzipSync(await downloaded(page, 'Download a ZIP'))));
    const [zipped, club] = [await unzipped(), scratch()];
    const flags = ['--rules', 'hex-city', '--every', '2 weeks', '--time-zone', 'Europe/Madrid', '--language', 'ca'];
    flags.push('--rounds', '4', '--factions', 'Owls @ana, Rams');
    await chronicle(club, ['init', ...flags, '--seed', await page.inputValue('[name=seed]')]);
    const keyless = (files) =>
      [...files]
        .filter(([path]) => !/revealed|-key$/.test(path))
        .map(([path, bytes]) => [path, path.endsWith('.tgz') ? bytes.length : String(bytes).replace(/age1\w+/, '')]);
    expect(keyless(zipped)).toEqual(keyless(readFiles(club)));
    expect([...zipped].filter(([, bytes]) => bytes.includes(key.trim().split('\n').at(-1)))).toEqual([]);

    await page.check('[name=kind][value=planetary]');
    expect(String((await unzipped()).get('campaigns/our-campaign/forces.md'))).toMatch(/^sealed:/m);

    await page.check('[name=kind][value=freeform]');
    await page.selectOption('[name=language]', 'en');
    await page.click('#draw');
    const text = page.locator('#editor textarea');
    await page.locator('#editor details:has(textarea) > summary').click();
    await text.fill('map:\n  places:\n    Lone Tower: {}\n');
    await text.blur();
    await page.waitForSelector('#preview :text("Lone Tower")');
    await expectHandsome(page);
    await page.fill('[name=title]', 'Towers');
    await page.waitForSelector('#preview h3:text("Towers")');
    await page.reload();
    await saveKey(page);
    expect(String((await unzipped()).get('campaigns/towers/map.md'))).toContain('Lone Tower');
  });

  test('updates a club that version 0.1.0 made, though it plays on meanwhile and a step fails', async () => {
    const { github, page } = await visit('#update');
    const ownRules = { 'campaigns/own/campaign.md': '---\nrules: ./r.js\n---', 'campaigns/own/r.js': 'throw 1;' };
    github.push(new Map([...releasedClub('newcomer', 'rematch-sealed', 'quiet-round'), ...Object.entries(ownRules)]));
    const served = scratch({ 'newcomer/state.json': JSON.stringify(RELEASED_STATES.newcomer) });
    Object.assign(github.state, { pages: 'workflow', served, secrets: { CHRONICLE_KEY: `${RELEASED_KEY}# ours` } });
    await page.waitForSelector('#key-file');
    await page.fill('#repository', 'club/wars');
    await page.fill('#token', TOKEN);
    await page.click('#look');
    await page.waitForSelector('#changes :text("needs the organiser\'s key")');

    await page.setInputFiles('#key-file', join(ROOT, 'test/released/club/key.txt'));
    await page.click('#look');
    await page.waitForSelector('#changes :text("round: was 1, will be 3")');
    expect(await page.textContent('#changes')).toMatch(/rematch: true.*this page never runs/s);
    await expectHandsome(page);

    github.push({ 'campaigns/quiet-round/rounds/1/tale.md': 'A tale.' });
    github.fail(`GET ${REPOSITORY}/actions/runs/{run_id}`, problem(400, 'Out of order'));
    expect(await faultAfter(page, 'publish')).toContain('Out of order');
    await github.state.runs[0];
    const head = github.push({ 'campaigns/own/campaign.md': '---\nrules: freeform\nfactions: { a: {}, b: {} }\n---' });
    await page.click('#publish');
    expect(await page.locator('#finished .links li').first().textContent()).toContain('The organiser');
    expect([github.head(), github.state.secrets.CHRONICLE_KEY]).toEqual([head, `${RELEASED_KEY}# ours`]);
    expect(github.files().has('campaigns/quiet-round/rounds/1/tale.md')).toBe(true);
    const state = await (await fetch(`${github.state.site}rematch-sealed/state.json`)).json();
    expect(state).toMatchObject({ factions: RELEASED_STATES['rematch-sealed'].factions });
  });
});
