import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { lookup } from 'mrmime';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)))
  .find(existsSync);

/** For `describe.skipIf(noBrowser)`. With `NO_SKIPS` set the tests run all the same, and fail. */
export const noBrowser = !executablePath && !process.env.NO_SKIPS;
if (noBrowser) console.warn('Browser tests were skipped: there is no Chromium on PATH.');

export function launchBrowser() {
  if (!executablePath) throw new Error('There is no Chromium on PATH.');
  return chromium.launch({ executablePath, args: QUIET });
}

/** Serves a built site on the loopback address as GitHub Pages would. `url` ends with the base path. */
export async function serve(folder, base = '/') {
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname);
    const file = join(folder, path.slice(base.length), path.endsWith('/') ? 'index.html' : '');
    const isFound =
      path.startsWith(base) && file.startsWith(join(folder)) && statSync(file, { throwIfNoEntry: false })?.isFile();
    const shown = isFound ? file : join(folder, '404.html');
    response.writeHead(isFound ? 200 : 404, { 'content-type': lookup(shown) ?? 'application/octet-stream' });
    response.end(existsSync(shown) ? readFileSync(shown) : '');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}
