import { cpSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build as bundle } from 'esbuild';
import { writeNotices } from './notices.js';

const WORK = '.cache/renderer';

/** Styles and scripts are lowered to these. */
const OLDEST_BROWSERS = ['ios16.4', 'safari16.4', 'chrome111', 'firefox121'];
export const LOWERED_STYLES = { cssTarget: OLDEST_BROWSERS, cssMinify: 'lightningcss' };

const adapter = {
  name: 'campaign-chronicle',
  hooks: {
    'astro:config:setup': ({ injectRoute }) =>
      injectRoute({ pattern: '/', entrypoint: pathToFileURL('src/astro/Route.astro') }),
    // Astro sets the scripts' target after it has read the configuration.
    'astro:build:setup': ({ updateConfig }) =>
      updateConfig({ environments: { client: { build: { target: OLDEST_BROWSERS } } } }),
    'astro:config:done': ({ setAdapter }) =>
      setAdapter({
        name: 'campaign-chronicle',
        entrypointResolution: 'auto',
        serverEntrypoint: pathToFileURL('src/astro/renderer.ts'),
        supportedAstroFeatures: { serverOutput: 'stable', sharpImageService: 'stable' },
      }),
  },
};

// Vite wraps each dynamic import in a kilobyte of preloading, which every page with a map would fetch. No lazy script here
// has styles of its own, so the browser's import is enough.
const plainImports = {
  name: 'plain-imports',
  enforce: 'pre',
  load: (id) => (id === '\0vite/preload-helper.js' ? 'export const __vitePreload = (load) => load();' : undefined),
};

/** What goes into every site, and what goes into the renderer. */
const bundled = { site: [], renderer: [] };
const listModules = {
  name: 'list-modules',
  generateBundle() {
    for (const id of this.getModuleIds())
      bundled[this.environment.name === 'client' || id.includes('.woff2') ? 'site' : 'renderer'].push(id);
  },
};

async function buildWithAstro() {
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  // Astro would make up a key for server islands, of which there are none.
  process.env.ASTRO_KEY = Buffer.alloc(32).toString('base64');
  // Vitest sets `test`, which would compile the components for development.
  process.env.NODE_ENV = 'production';
  const { build } = await import('astro');
  await build({
    configFile: false,
    logLevel: 'error',
    output: 'server',
    adapter,
    // Astro would otherwise take every module of src/pages/ for a route.
    srcDir: 'src/astro',
    outDir: `${WORK}/out`,
    cacheDir: `${WORK}/astro`,
    publicDir: `${WORK}/public`,
    build: { inlineStylesheets: 'never' },
    image: { service: { entrypoint: 'astro/assets/services/noop' } },
    security: { checkOrigin: false },
    vite: {
      cacheDir: resolve(WORK, 'vite'),
      ssr: { noExternal: true },
      build: LOWERED_STYLES,
      plugins: [listModules, plainImports],
      // A chunk's hash would depend on where the package lies.
      environments: { ssr: { build: { rolldownOptions: { output: { chunkFileNames: 'chunks/[name].mjs' } } } } },
      // Scripts find each other by relative addresses, which hold under any base path.
      experimental: { renderBuiltUrl: (_, { ssr }) => (ssr ? undefined : { relative: true }) },
    },
  });
}

const slashed = (path) => path.replaceAll(sep, '/');

/** Astro names each module by where it lay when it was compiled. */
function withoutLocalPaths(code) {
  const [root, modules] = [realpathSync('.'), realpathSync('node_modules')];
  return code
    .replaceAll(slashed(relative(root, modules)), 'node_modules')
    .replaceAll(slashed(modules), '/campaign-chronicle/node_modules')
    .replaceAll(pathToFileURL(root).href, 'file:///campaign-chronicle')
    .replaceAll(`"${slashed(root)}/`, '"/campaign-chronicle/');
}

const rewrite = (from, to, change) => writeFileSync(to, change(readFileSync(from, 'utf8')));

/** Stylesheets lie beside their fonts, so relative addresses hold under any base path. */
function relateStylesheets(folder) {
  for (const name of readdirSync(folder, { recursive: true }).filter((each) => each.endsWith('.css')))
    rewrite(join(folder, name), join(folder, name), (css) => css.replace(/(?<=url\(["']?)\/_astro\//g, './'));
}

/** Compiles the components into lib/renderer/, and their styles, scripts and fonts into lib/client. */
export async function compileRenderer() {
  await buildWithAstro();
  await bundle({
    entryPoints: [`${WORK}/out/server/entry.mjs`],
    outfile: `${WORK}/renderer.js`,
    bundle: true,
    minifyWhitespace: true,
    format: 'cjs',
    platform: 'node',
    target: 'node20',
    logLevel: 'error',
  });
  rmSync('lib/client', { recursive: true, force: true });
  cpSync(`${WORK}/out/client`, 'lib/client', { recursive: true });
  relateStylesheets('lib/client');
  mkdirSync('lib/renderer', { recursive: true });
  rewrite(`${WORK}/renderer.js`, 'lib/renderer/renderer.cjs', withoutLocalPaths);
  writeNotices('lib/renderer/NOTICES.txt', bundled.renderer);
  writeNotices('lib/client/_astro/NOTICES.txt', bundled.site);
}
