import { cpSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

/** The maps' PNGs are lettered in this font, whatever the machine has. */
function copyFont() {
  const [from, file] = ['node_modules/@expo-google-fonts/barlow-semi-condensed', 'BarlowSemiCondensed_600SemiBold.ttf'];
  cpSync(`${from}/600SemiBold/${file}`, `lib/fonts/${file}`);
  cpSync(`${from}/LICENSE_FONT`, 'lib/fonts/OFL.txt');
}

/** A club gets the same workflows as this repository's examples. */
function copyClubFiles() {
  cpSync('src/project/init/README.md', 'lib/club/README.md');
  for (const file of ['pages.yml', 'pull-request.yml', 'dice.yml'])
    cpSync(`.github/workflows/${file}`, `lib/club/workflows/${file}`);
}

/** Bundles the command and the public interface. Each command and rule set is a chunk that loads on demand. */
export async function compileCommand() {
  rmSync('lib/chunks', { recursive: true, force: true });
  copyFont();
  copyClubFiles();
  cpSync('src/astro/Layout.astro', 'lib/Layout.astro');
  await build({
    entryPoints: { chronicle: 'src/cli/main.ts', index: 'src/index.ts', astro: 'src/astro/integration.ts' },
    outdir: 'lib',
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: ['#renderer', '@resvg/resvg-js', 'esbuild', 'pagefind', 'satteri', 'sharp'],
    // Bundled CommonJS libraries require Node's own modules.
    banner: {
      js: "import { createRequire as __createRequire } from 'node:module';\nconst require = __createRequire(import.meta.url);",
    },
    logLevel: 'warning',
  });
}
