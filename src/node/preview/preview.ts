import type { IncomingMessage, ServerResponse } from 'node:http';
import { unescape } from 'node:querystring';
import { lookup } from 'mrmime';
import type { SiteAddress } from '../../model/site-address.ts';
import { campaignIdOf, findCampaigns } from '../find.ts';
import { fileFor } from '../site/publication.ts';
import { loadRender } from '../site/renderer.ts';
import { assetFiles } from '../site/site-file.ts';
import { isFromThisComputer, savingTo } from './saving.ts';
import { previewSiteOf, failureOf, type PreviewSite } from './site.ts';
import { watchCampaigns } from './watch.ts';

const CHANGES = '_chronicle/changes';
const MAP_EDITOR = /^([^/]+)\/map\/([^/]*)$/;

/** A browser allows only a few connections to one server, so a hidden tab lets go of its own. A page that is saving first hears how that went. */
const reloader = (address: string, version: string): string => `<script>{
let changes;
const reloadOnceSaved = () => 'saving' in document.documentElement.dataset ? setTimeout(reloadOnceSaved, 100) : location.reload();
const listen = () => {
  changes?.close();
  if (document.hidden) return;
  changes = new EventSource(${JSON.stringify(address)});
  changes.onmessage = ({ data }) => data === '${version}' || reloadOnceSaved();
};
document.addEventListener('visibilitychange', listen);
listen();
}</script>`;

function send(response: ServerResponse, status: number, path: string, content: string | Uint8Array): void {
  const type = lookup(path) ?? 'application/octet-stream';
  const charset = type.startsWith('text/') ? '; charset=utf-8' : '';
  // A page that can save must not be tapped on through another site's frame.
  const guard = { 'content-security-policy': "frame-ancestors 'self'" };
  response.writeHead(status, { 'content-type': type + charset, 'cache-control': 'no-store', ...guard }).end(content);
}

/** A site served from memory, which follows its files as they change. */
export interface Preview {
  site(): Promise<PreviewSite>;
  /** `path` is within the site, still encoded. Gives false if the site has nothing there, unless `isLast`. */
  answer(path: string, response: ServerResponse, isLast: boolean): Promise<boolean>;
  close(): Promise<void>;
}

export const pathAsked = ({ url = '/' }: IncomingMessage): string => url.replace(/[?#].*/s, '');

export async function startPreview(
  dir: string,
  address: SiteAddress,
  onRead: (site: PreviewSite) => void,
): Promise<Preview> {
  const [render, assets] = [loadRender(address.base), assetFiles()];
  const saving = savingTo(dir, address.base);
  const listeners = new Set<ServerResponse>();
  const read = () => ({
    version: String(process.hrtime.bigint()),
    site: previewSiteOf(dir, render, address).then((site) => (onRead(site), site)),
  });
  const announce = (listener: ServerResponse) => listener.write(`retry: 500\ndata: ${now.version}\n\n`);
  function refresh(): void {
    now = read();
    listeners.forEach(announce);
  }
  const stop = await watchCampaigns(dir, refresh);
  let now = read();

  function listen(response: ServerResponse): void {
    listeners.add(response.writeHead(200, { 'content-type': 'text/event-stream' }));
    announce(response.on('close', () => listeners.delete(response)));
  }

  async function serve(path: string, response: ServerResponse, isLast: boolean): Promise<boolean> {
    const script = reloader(address.base + CHANGES, now.version) + saving.markupFor(response.req);
    const site = await now.site;
    const page = (status: number, markup: string) => (send(response, status, 'index.html', markup + script), true);
    const asset = assets.find((each) => each.path === path);
    // The map editor needs these even while the site cannot be shown.
    if (asset) return (send(response, 200, path, await asset.content()), true);
    if ('failure' in site) return (isLast || fileFor(path) !== path) && page(500, site.failure);

    const { files, organisersFiles, warnings } = site;
    const own = isFromThisComputer(response.req) ? organisersFiles.get(unescape(path)) : undefined;
    const found = own ?? files.get(fileFor(unescape(path)));
    if (!found && files.has(fileFor(`${unescape(path)}/`)))
      return Boolean(response.writeHead(302, { location: `${address.base}${path}/` }).end());
    const file = found ?? (isLast ? files.get('404.html') : undefined);
    if (!file) return false;
    try {
      const content = await file.content();
      if (file.path.endsWith('.html')) return page(found ? 200 : 404, Buffer.from(content).toString() + warnings);
      send(response, 200, file.path, content);
      return true;
    } catch (thrown) {
      return page(500, failureOf(thrown));
    }
  }

  async function save(response: ServerResponse): Promise<true> {
    const { status, body } = await saving.answer(response.req);
    // The page that saved loads again at once, which may be before the files are seen to change.
    if (typeof body === 'object' && body.outcome === 'taken') refresh();
    send(response, status, 'reply.json', JSON.stringify(body));
    return true;
  }

  /** Takes the place of the published editor. It is never reloaded, which would lose the steps to undo. */
  async function serveMapEditor(path: string, response: ServerResponse): Promise<boolean> {
    const [, id, name = ''] = MAP_EDITOR.exec(unescape(path)) ?? [];
    if (id === undefined || !isFromThisComputer(response.req)) return false;
    const folder = findCampaigns(dir).folders.find((each) => campaignIdOf(each) === id);
    const files = folder ? await (await import('./editor.ts')).editorFiles(folder, address.base, render) : [];
    const file = files.find((each) => each.path === fileFor(name));
    if (!file) return false;
    const content = await file.content();
    send(response, 200, file.path, name ? content : String(content) + saving.markupFor(response.req));
    return true;
  }

  return {
    site: () => now.site,
    async answer(path, response, isLast) {
      if (await serveMapEditor(path, response)) return true;
      if (path === saving.path) return save(response);
      return path === CHANGES ? (listen(response), true) : serve(path, response, isLast);
    },
    close() {
      for (const listener of listeners) listener.end();
      return stop();
    },
  };
}
