import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { AstroConfig, AstroIntegration, AstroIntegrationLogger } from 'astro';
import { isError, type Diagnostic } from '../model/diagnostic.ts';
import { siteAddress, type SiteAddress } from '../model/site-address.ts';
import { KEY_FILE } from '../model/source-file.ts';
import { loadCampaigns } from '../node/campaigns.ts';
import { pathAsked, startPreview, type Preview } from '../node/preview/preview.ts';
import { markAsSite } from '../node/site/marker.ts';
import { publicationOf, type Publication } from '../node/site/publication.ts';
import { loadRender } from '../node/site/renderer.ts';
import { filesIn } from '../node/site/site-file.ts';
import { writeSite } from '../node/site/write-site.ts';
import { Writer } from '../node/site/writer.ts';
import { ownPage, type OwnPage } from '../pages/own.ts';

export interface ChronicleOptions {
  /** A campaign's folder, a `campaigns` folder or the folder above that. By default, the project's root. */
  readonly dir?: string;
  /** Leaves out the search index and the maps' PNGs. */
  readonly draft?: boolean;
}

/** The files that Astro's own copy of Vite never serves, unless it is given another list. */
async function deniedByVite(root: URL): Promise<string[]> {
  const astro = createRequire(root).resolve('astro/package.json');
  const vite = (await import(pathToFileURL(createRequire(astro).resolve('vite')).href)) as typeof import('vite');
  return (await vite.resolveConfig({ configFile: false, envDir: false }, 'serve')).server.fs.deny;
}

function addressOf({ site, base }: AstroConfig): SiteAddress {
  return siteAddress(site === undefined ? base : new URL(base, site).href);
}

function log(logger: AstroIntegrationLogger, diagnostics: readonly Diagnostic[]): void {
  for (const fault of diagnostics) {
    const { file, line, column, message, hint } = fault;
    logger[isError(fault) ? 'error' : 'warn'](`${file}:${line}:${column} ${message} ${hint}`);
  }
}

/** Lets `Layout.astro` put a club's pages in the frame of whichever publication is current. */
function serveLayout(current: () => Promise<Publication | undefined>): void {
  async function frame(page: OwnPage): Promise<string> {
    const site = (await current())?.site;
    if (!site) throw new Error('The campaigns have errors, which "chronicle check" explains.');
    return loadRender(site.base)(ownPage(site, page));
  }
  // Astro compiles a club's pages apart from the integration, so the two have no module in common.
  Reflect.set(globalThis, Symbol.for('campaign-chronicle'), { frame });
}

/** Adds the campaigns' pages and files to an Astro project. The project's own pages win over ours. */
export default function chronicle({ dir = '.', draft = false }: ChronicleOptions = {}): AstroIntegration {
  let [folder, address]: [string, SiteAddress] = [dir, { base: '/' }];
  let publish: ((ownPages?: readonly string[]) => Promise<Publication>) | undefined;
  let preview: Preview | undefined;
  let ownRoutes: readonly RegExp[] = [];
  return {
    name: 'campaign-chronicle',
    hooks: {
      async 'astro:config:setup'({ command, config, updateConfig }) {
        if (command !== 'dev') return;
        const deny = [...(await deniedByVite(config.root)), KEY_FILE, '**/.chronicle-*/**'];
        updateConfig({ vite: { server: { fs: { deny } } } });
      },
      'astro:config:done'({ config }) {
        if (existsSync(new URL(KEY_FILE, config.publicDir)))
          throw new Error(`Astro would publish the ${KEY_FILE} in public/. Move it to the top of the repository.`);
        [folder, address] = [resolve(fileURLToPath(config.root), dir), addressOf(config)];
      },
      'astro:routes:resolved'({ routes }) {
        ownRoutes = routes.filter(({ origin }) => origin !== 'internal').map(({ patternRegex }) => patternRegex);
      },

      async 'astro:build:start'({ logger }) {
        const { campaigns, diagnostics } = await loadCampaigns(folder, { viewers: ['public'], site: 'whole' });
        log(logger, diagnostics);
        if (diagnostics.some(isError)) throw new Error('The campaigns have errors, which are listed above.');
        const render = loadRender(address.base);
        publish = (ownPages = []) => publicationOf(campaigns, render, { ...address, draft, ownPages });
        const publication = await publish();
        serveLayout(() => Promise.resolve(publication));
      },
      async 'astro:build:done'({ dir: built, pages }) {
        const out = fileURLToPath(built);
        const publication = await publish?.(pages.map(({ pathname }) => pathname));
        if (!publication) return;
        const writer = new Writer({ folder: out, base: address.base, draft });
        await writeSite(writer, publication, filesIn(out)).finally(() => writer.close());
        markAsSite(out);
      },

      async 'astro:server:setup'({ server, logger }) {
        await preview?.close();
        const started = await startPreview(folder, address, ({ diagnostics }) => log(logger, diagnostics));
        preview = started;
        serveLayout(() => started.site().then((site) => ('failure' in site ? undefined : site.publication)));
        server.middlewares.use((request, response, next) => {
          const path = pathAsked(request);
          if (ownRoutes.some((route) => route.test(path))) return next();
          started.answer(path.slice(1), response, false).then((isAnswered) => isAnswered || next(), next);
        });
      },
      'astro:server:done': () => preview?.close(),
    },
  };
}
