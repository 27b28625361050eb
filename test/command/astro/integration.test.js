import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { readFiles, ROOT, run, writeFiles } from '../../support/command.js';
import { installed } from '../../support/installed.js';
import { examplesIn } from '../../support/manual.js';
import { inRepository, plain, round } from '../../support/story.js';

const FILES = {
  ...inRepository({
    'rounds/1.md': round('At [[Old Weir]]. ![The weir](weir.png)'),
    'rounds/weir.png': await plain(8, 8).png().toBuffer(),
  }),
  'public/CNAME': 'example.org',
  'astro.config.mjs': examplesIn('docs/astro.md', 'js')[0],
};

const OWN_PAGES = {
  'src/pages/about.mdx':
    '---\nlayout: campaign-chronicle/Layout.astro\ntitle: Our club\n---\nWe have **{2 * 6}** tables.',
  'src/pages/fen/painting.astro': `---
import Layout from 'campaign-chronicle/Layout.astro';
---
<Layout title="Painting" campaign="fen"><p>Thin your paints.</p></Layout>
<style>p { color: tomato; }</style>`,
  'src/pages/manual.mdx': examplesIn('docs/astro.md', 'mdx')[0],
  'src/pages/fen/manual.astro': examplesIn('docs/astro.md', 'astro')[0].replace('salt-wars', 'fen'),
  'src/pages/index.astro': '<h1>Our own home</h1>',
};

const OPTIONS = "{ site: 'https://example.org', base: '/club', logLevel: 'error' }";

/** Through Astro's API, since its own command refuses Node 20. */
function withAstro(folder, code) {
  const args = ['--input-type=module', '--eval', `import * as astro from 'astro'; ${code}`];
  return run(folder, process.execPath, args, {
    ASTRO_TELEMETRY_DISABLED: '1',
    NODE_ENV: undefined,
    VITEST: undefined,
    BASE_URL: undefined,
  });
}

const build = (folder) => withAstro(folder, `await astro.build(${OPTIONS});`);

describe('the Astro integration', () => {
  let club, folder;
  beforeAll(async () => {
    club = await installed();
    folder = club.project(FILES);
    mkdirSync(join(folder, 'node_modules'));
    for (const name of ['astro', '@astrojs', 'piccolore'])
      symlinkSync(join(ROOT, 'node_modules', name), join(folder, 'node_modules', name));
  });

  it('makes the same files as the command', async () => {
    expect(await build(folder)).toMatchObject({ status: 0 });
    await club.chronicle(folder, ['build', '--out', 'direct', '--site', 'https://example.org/club/']);
    const [viaAstro, direct] = ['dist', 'direct'].map((out) => readFiles(join(folder, out)));
    expect([...direct.keys()]).toEqual(
      expect.arrayContaining(['fen/rounds/1/map.png', 'pagefind/pagefind.js', 'CNAME']),
    );
    expect([...viaAstro.keys()]).toEqual([...direct.keys()]);
    expect([...viaAstro].filter(([path, bytes]) => !bytes.equals(direct.get(path))).map(([path]) => path)).toEqual([]);
  });

  it("puts a club's own pages in the site's frame, and lets them replace ours", async () => {
    expect(await build(writeFiles(folder, OWN_PAGES))).toMatchObject({ status: 0 });
    const site = readFiles(join(folder, 'dist'));
    const textOf = (path) => String(site.get(path));
    expect(textOf('about/index.html')).toMatch(
      /^<!doctype html><html lang="en".*<h1>Our club<\/h1>.*<strong>12<\/strong>/is,
    );
    expect(textOf('fen/painting/index.html')).toMatch(
      /^<!doctype html><html .*href="\/club\/fen\/standings\/".*Thin your paints/is,
    );
    expect(textOf('fen/painting/index.html')).toContain('tomato');
    expect(textOf('manual/index.html')).toMatch(/<h1>Our club<.*above the bakery/s);
    expect(textOf('fen/manual/index.html')).toMatch(/Painting guide.*Thin your paints/s);
    expect(textOf('index.html')).toContain('Our own home');
    expect(textOf('sitemap.xml')).toContain('<loc>https://example.org/club/fen/painting/</loc>');
  });

  it("serves both from Astro's preview", async () => {
    const { stdout, output } = await withAstro(
      writeFiles(folder, OWN_PAGES),
      `const server = await astro.dev({ ...${OPTIONS}, server: { host: '127.0.0.1', port: 0 } });
      for (const path of ['', 'about/', 'fen/rounds/1/']) {
        const page = await (await fetch('http://127.0.0.1:' + server.address.port + '/club/' + path)).text();
        console.log(/<h1.*?>(.*?)</.exec(page)?.[1]);
      }
      await server.stop();`,
    );
    expect(stdout.trim().split('\n'), output).toEqual(['Our own home', 'Our club', 'Round 1']);
  });

  it("keeps the organiser's key out of Astro's preview, with all that Vite keeps out", async () => {
    const { stdout, output } = await withAstro(
      writeFiles(folder, { '.chronicle-key': 'MARZIPAN', '.npmrc': '# MARZIPAN', 'tls.key': 'MARZIPAN' }),
      `const server = await astro.dev({ logLevel: 'silent', server: { host: '127.0.0.1', port: 0 } });
      for (const path of ['/.chronicle-key', '/@fs' + process.cwd() + '/.chronicle-key', '/.npmrc', '/tls.key'])
        console.log((await (await fetch('http://127.0.0.1:' + server.address.port + path)).text()).includes('MARZIPAN'));
      await server.stop();`,
    );
    expect(stdout.trim().split('\n'), output).toEqual(['false', 'false', 'false', 'false']);
  });

  it('stops at a fault, and gives its line', async () => {
    const built = await build(writeFiles(folder, { 'campaigns/fen/rounds/2.mdx': '---\n---\n{1}' }));
    expect(built).toMatchObject({ status: 1, output: expect.stringContaining('campaigns/fen/rounds/2.mdx:3:1') });
  });
});
