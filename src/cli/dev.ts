import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { UsageError } from '../model/usage-error.ts';
import { campaignIdOf, findCampaigns } from '../node/find.ts';
import { pathAsked, startPreview, type Preview } from '../node/preview/preview.ts';
import { isForLocalhost } from '../node/preview/saving.ts';
import type { PreviewSite } from '../node/preview/site.ts';
import { printFaults } from './output/print-faults.ts';

const USUAL_PORT = 4321;
const ANY_PORT = 0;

async function answer(preview: Preview, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (!isForLocalhost(request)) response.writeHead(403).end('The preview answers only to localhost.');
  else if (!(await preview.answer(pathAsked(request).slice(1), response, true))) response.writeHead(404).end();
}

async function listen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    return true;
  } catch {
    return false;
  }
}

function report({ diagnostics, ...site }: PreviewSite): void {
  printFaults(diagnostics);
  console.log('failure' in site ? 'The site cannot be shown. The browser says why.' : 'The site is up to date.');
}

export async function run(dir: string, { port }: { port?: number }): Promise<number> {
  const preview = await startPreview(dir, { base: '/' }, report);
  const server = createServer(
    (request, response) => void answer(preview, request, response).catch(() => response.destroy()),
  );
  const isListening =
    (await listen(server, port ?? USUAL_PORT)) || (port === undefined && (await listen(server, ANY_PORT)));
  const site = await preview.site();
  if (!isListening) {
    await preview.close();
    throw new UsageError(`Port ${port ?? USUAL_PORT} cannot be used. Give --port another.`);
  }
  const home = `http://localhost:${(server.address() as AddressInfo).port}/`;
  console.log(`Open ${home} to see it. Ctrl+C stops the preview.`);
  for (const editor of findCampaigns(dir).folders.map((folder) => `${campaignIdOf(folder)}/map/`))
    if ('failure' in site || site.files.has(`${editor}index.html`))
      console.log(`The map editor is at ${home}${editor}`);
  return 0;
}
