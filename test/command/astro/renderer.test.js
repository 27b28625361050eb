import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'astro';
import { afterAll, expect, test, vi } from 'vitest';
import { LOWERED_STYLES } from '../../../scripts/compile-renderer.js';
import { loadCampaigns } from '../../../src/node/campaigns.ts';
import { publicationOf } from '../../../src/node/site/publication.ts';
import { loadRender } from '../../../src/node/site/renderer.ts';
import { ROOT } from '../../support/command.js';

const BASE = '/club/';
const WORK = join(ROOT, '.cache/renderer-test');

afterAll(() => vi.unstubAllEnvs().unstubAllGlobals());

/** The data of every page of the examples. */
async function examplePages() {
  const { campaigns } = await loadCampaigns(ROOT, { viewers: ['public'], site: 'whole' });
  const { pages } = await publicationOf(campaigns, loadRender(BASE), { base: BASE, draft: false });
  return pages.map((page) => page.data());
}

/** An ordinary static build of the same components, with nothing of our renderer in it. */
async function builtByAstro(pages) {
  vi.stubEnv('NODE_ENV', 'production').stubEnv('ASTRO_TELEMETRY_DISABLED', '1').stubEnv('BASE_URL', undefined);
  vi.stubGlobal('pagesToRender', pages);
  const route = { pattern: '/[id]', entrypoint: new URL('Route.astro', import.meta.url) };
  await build({
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    base: BASE,
    srcDir: join(ROOT, 'src/astro'),
    outDir: join(WORK, 'out'),
    cacheDir: join(WORK, 'astro'),
    publicDir: join(WORK, 'public'),
    build: { inlineStylesheets: 'never' },
    vite: { cacheDir: join(WORK, 'vite'), build: LOWERED_STYLES },
    integrations: [{ name: 'pages', hooks: { 'astro:config:setup': ({ injectRoute }) => injectRoute(route) } }],
  });
  return pages.map((_, id) => readFileSync(join(WORK, `out/${id}/index.html`), 'utf8'));
}

// The two builds have different entries and base paths, so they give their scripts and styles different names.
const tagsOf = (html) =>
  html
    .replace(/\.[\w-]{8}(?=\.(js|css)")/g, '')
    .replace('/Route.css', '/Page.css')
    .split('<');

test("our renderer writes every page as Astro's own build does", async () => {
  const pages = await examplePages();
  const render = loadRender(BASE);
  const expected = await builtByAstro(pages);
  expect(pages.length).toBeGreaterThan(100);
  for (const [id, page] of pages.entries()) expect(tagsOf(await render(page))).toEqual(tagsOf(expected[id]));
});
