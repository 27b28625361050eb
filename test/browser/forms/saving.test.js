import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { writeLetter } from '../../../src/inbox/letter.ts';
import { launchBrowser, noBrowser, serve } from '../../support/browser.js';
import { frontMatter } from '../../support/campaign.js';
import { chronicle, COMMAND, readFiles, scratch } from '../../support/command.js';
import { fileShown, fillForm, formsReady, PHONE, tap } from '../../support/forms.js';

describe.skipIf(noBrowser)('forms under chronicle dev', () => {
  const root = scratch({
    'campaigns/fen/campaign.md': frontMatter('rules: freeform\nfactions: { owls: {}, rams: {} }'),
  });
  const written = () =>
    [...readFiles(root)].filter(([path]) => path.includes('rounds/')).map(([, text]) => String(text));
  let browser, server, port;

  beforeAll(async () => {
    server = spawn(process.execPath, [COMMAND, 'dev', '--port', '0'], {
      cwd: root,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    server.stdout.on('data', (said) => (port ??= /localhost:(\d+)/.exec(said)?.[1]));
    [browser] = await Promise.all([launchBrowser(), vi.waitUntil(() => port, { timeout: 30_000 })]);
  });
  afterAll(() => (server?.kill(), browser?.close()));

  async function visit() {
    const page = await browser.newPage(PHONE);
    await page.goto(`http://localhost:${port}/fen/forms/`);
    await formsReady(page);
    return page;
  }

  test('are taken only from the preview’s own pages', async () => {
    const address = await (await visit()).evaluate(() => document.documentElement.dataset.savesTo);
    const letter = writeLetter({ address: 'campaigns/fen/rounds/1/a.md', text: frontMatter('closed: true') });
    async function statusOf(headers, path = address, body = JSON.stringify({ letter })) {
      const own = { host: `localhost:${port}`, origin: `http://localhost:${port}`, 'content-type': 'application/json' };
      const asking = request({ host: '127.0.0.1', port, path, method: 'POST', headers: { ...own, ...headers } });
      const [response] = await once(asking.end(body), 'response');
      return response.resume().statusCode;
    }
    expect(await statusOf({ origin: 'https://example.org' })).toBe(403);
    expect(await statusOf({ origin: 'http://localhost:1' })).toBe(403);
    expect(await statusOf({ host: 'example.org', origin: 'http://example.org' })).toBe(403);
    expect(await statusOf({ 'content-type': 'text/plain' })).toBe(403);
    expect(await statusOf({}, '/_chronicle/save/')).toBe(404);
    expect(await statusOf({}, address, '{')).toBe(400);
    expect(written()).toEqual([]);
  });

  test('save straight away, and keep what the gate does not take', async () => {
    const [page, stale] = [await visit(), await visit()];
    await stale.route('**/_chronicle/changes', (route) => route.abort());
    await stale.reload();
    await fillForm(stale, '1-game', [{ attacker: 'owls', defender: 'rams' }, { result: 'rams' }]);
    await fillForm(page, '1-game', [{ attacker: 'owls', defender: 'rams' }, { result: 'owls' }]);
    await tap(page, '[data-send=save]');
    await page.waitForSelector('[data-task="1-correct"]');
    expect(written()).toEqual([expect.stringMatching(/winner: owls[^]*open: true/)]);

    await tap(stale, '[data-send=save]');
    await stale.waitForSelector('.status:not(:empty)');
    expect(written()).toHaveLength(1);
    expect((await fileShown(stale)).text).toContain('winner: rams');
  });

  test('show what follows from a correction, as the site does once it is built with no key', async () => {
    expect(await chronicle(root, ['build', '--draft'])).toMatchObject({ status: 0 });
    const [site, page] = [await serve(join(root, 'dist')), await browser.newPage(PHONE)];
    onTestFinished(site.close);
    for (const home of [`http://localhost:${port}/`, site.url]) {
      await page.goto(`${home}fen/forms/`);
      await formsReady(page);
      await fillForm(page, '1-correct', ['1-owls-rams', 'withdraw']);
      await page.getByText('owls, Points: 3 → 0.').waitFor();
    }
  });
});
