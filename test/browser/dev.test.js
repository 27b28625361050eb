import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { briefingFile } from '../../src/sealing/keys.ts';
import { senderIn } from '../../src/sealing/policy/keyring.ts';
import { launchBrowser, noBrowser } from '../support/browser.js';
import { chronicle, COMMAND, scratch, writeFiles } from '../support/command.js';
import { city, SEAL_LINE } from '../support/gate.js';
import { KEY } from '../support/secrets.js';
import { inRepository, plain, round } from '../support/story.js';

const ROUND = 'campaigns/fen/rounds/1.md';
const PATIENT = { timeout: 30_000 };
let folder, port;

/** Sends the path as it is written, which `fetch` would tidy. */
async function ask(path, headers) {
  const [response] = await once(get({ host: '127.0.0.1', port, path, headers }), 'response');
  return { status: response.statusCode, ...response.headers, body: await text(response) };
}

const comesToShow = (path, words) => vi.waitFor(async () => expect((await ask(path)).body).toContain(words), PATIENT);

beforeAll(async () => {
  const files = {
    'rounds/1.md': round('![a](a.png)'),
    'rounds/a.png': await plain(8, 8).png().toBuffer(),
    'plans.txt': 'x',
  };
  folder = scratch({ ...inRepository(files), '.chronicle-key': 'x' });
  const server = spawn(process.execPath, [COMMAND, 'dev', '--port', '0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  server.stdout.on('data', (said) => (port ??= /localhost:(\d+)/.exec(said)?.[1]));
  await vi.waitUntil(() => port, PATIENT);
  return () => server.kill();
});

describe('chronicle dev', () => {
  it('serves pages, pictures and data', async () => {
    const { body } = await ask('/fen/rounds/1/');
    expect(await ask(/<img src="([^"]+)"/.exec(body)[1])).toMatchObject({ status: 200, 'content-type': 'image/webp' });
    expect(JSON.parse((await ask('/fen/state.json?a')).body).round).toBe(2);
    expect(await ask('/fen')).toMatchObject({ status: 302, location: '/fen/' });
  });

  it.each([
    '/../.chronicle-key',
    '/%2e%2e/.chronicle-key',
    '/campaigns/fen/campaign.md',
    '/fen/plans.txt',
    '/fen/rounds/a.png',
    '/%',
  ])('has nothing at %s', async (path) => expect((await ask(path)).status).toBe(404));

  it('answers only to localhost', async () => {
    expect((await ask('/', { host: 'example.org' })).status).toBe(403);
  });

  it('says when its port is taken', async () => {
    expect(await chronicle(folder, ['dev', '--port', port])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(port),
    });
  });

  it('follows a new campaign, a new public file and a folder that goes', async () => {
    writeFiles(folder, { ...inRepository({}, 'moor'), 'public/charter.txt': 'Be kind.' });
    await comesToShow('/', 'href="/moor/"');
    await comesToShow('/charter.txt', 'Be kind.');
    rmSync(join(folder, 'campaigns/moor'), { recursive: true });
    await vi.waitFor(async () => expect((await ask('/moor/')).status).toBe(404), PATIENT);
  });

  it.each([20, 45])('follows a file that is written twice within %i ms', async (gap) => {
    writeFiles(folder, { [ROUND]: round('First.') });
    await setTimeout(gap);
    writeFiles(folder, { [ROUND]: round(`Second, after ${gap}.`) });
    await comesToShow('/fen/rounds/1/', `Second, after ${gap}.`);
  });

  it('follows the key being added', async () => {
    const briefing = `/keep/briefing/${await briefingFile((await senderIn(KEY, new Map(), 'organiser')).link)}`;
    writeFiles(folder, { '.chronicle-key': '', 'campaigns/keep/campaign.md': city({ more: SEAL_LINE }) });
    await comesToShow('/', 'href="/keep/"');
    expect((await ask(briefing)).status).toBe(404);
    writeFiles(folder, { '.chronicle-key': KEY.identity });
    await vi.waitFor(async () => expect((await ask(briefing)).status).toBe(200), PATIENT);
  });

  it.skipIf(noBrowser)('shows each save, a fault with its line, and the site again once it is mended', async () => {
    const browser = await launchBrowser();
    try {
      const page = await browser.newPage();
      await page.goto(`http://localhost:${port}/fen/rounds/1/`);
      writeFiles(folder, { [ROUND]: round('Bitterns boomed.') });
      await page.getByText('Bitterns boomed.').waitFor();

      writeFiles(folder, { [ROUND]: round('').replace('winner: herons', 'winner: <b>stoats</b>') });
      await page.getByText(`${ROUND}, line 2`).waitFor();
      expect(await page.textContent('pre')).toContain('winner: <b>stoats</b>');

      // As editors that save atomically do.
      writeFiles(folder, { 'campaigns/fen/rounds/.swap': round('At [[Nowhere]], peace.') });
      renameSync(join(folder, 'campaigns/fen/rounds/.swap'), join(folder, ROUND));
      await page.getByText('At Nowhere, peace.').waitFor();
      await page.getByText('Warnings: 1').waitFor();
    } finally {
      await browser.close();
    }
  });
});
