import { chmodSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';
import { lightStarts } from './light-starts.js';
import { steadyShapes } from './steady-shapes.js';
import { writeNotices } from './notices.js';

/** Satteri's many modules are slow to load one by one, so they are bundled. Its native half stays where it was installed. */
const satteriBinding = {
  name: 'satteri-binding',
  resolveId: { filter: { id: /^#binding$/ }, handler: () => '\0satteri-binding.cjs' },
  load: {
    filter: { id: /^\0satteri-binding/ },
    handler: () => `const load = require('node:module').createRequire(__filename);
module.exports = load(require('node:path').join(load.resolve('satteri'), '../../index.js'));`,
  },
};

const NATIVE = ['@resvg/resvg-js', 'esbuild', 'pagefind', 'sharp'];

/** With all that they import, these make one chunk, since a call from one chunk to another goes through a getter. */
const CORE =
  /src[/\\](cli[/\\]check|(model|schema)[/\\][\w-]+|boards[/\\](hex|hex-map|distance)|engine[/\\]outcome)\.ts$/;

/** Whoever imports the public interface gets only the parts that it uses. */
const UNLESS_USED = { test: /src[/\\](index|boards[/\\][\w-]+)\.ts$|node_modules[/\\]d3-/, sideEffects: false };

const OPTIONS = {
  platform: 'node',
  transform: { target: 'node20' },
  experimental: { attachDebugInfo: 'none' },
};

/** The maps' PNGs are lettered in this font, whatever the machine has. */
function copyFont() {
  const [from, file] = ['node_modules/@expo-google-fonts/barlow-semi-condensed', 'BarlowSemiCondensed_600SemiBold.ttf'];
  cpSync(`${from}/600SemiBold/${file}`, `lib/fonts/${file}`);
  cpSync(`${from}/LICENSE_FONT`, 'lib/fonts/OFL.txt');
}

/** A club gets the same workflows as this repository's examples. */
function copyClubFiles() {
  cpSync('src/node/init/README.md', 'lib/club/README.md');
  for (const file of ['pages.yml', 'pull-request.yml', 'dice.yml'])
    cpSync(`.github/workflows/${file}`, `lib/club/workflows/${file}`);
}

/** The command is CommonJS, whose bytecode can be kept. Beyond its core, each command and rule set loads on demand. */
async function bundleCommand() {
  const bundle = await build({
    ...OPTIONS,
    input: 'src/cli/main.ts',
    external: NATIVE,
    treeshake: { moduleSideEffects: [UNLESS_USED] },
    plugins: [satteriBinding, ...lightStarts, steadyShapes],
    output: {
      dir: 'lib/command',
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name].cjs',
      strict: true,
      comments: { legal: true, annotation: false, jsdoc: false },
      // One other character would have V8 decode a whole chunk, and hold it in two bytes a letter.
      charset: 'ascii',
      codeSplitting: { groups: [{ name: 'core', test: CORE }] },
      dynamicImportInCjs: false,
      paths: { pagefind: './pagefind.js' },
    },
  });
  // Pagefind cannot be required by name.
  writeFileSync('lib/command/pagefind.js', "export * from 'pagefind';\n");
  return bundle;
}

/** As CommonJS, these spare Node the start of its loader for ES modules. */
async function bundleEntries() {
  const entries = {
    'lib/chronicle.cjs': 'src/cli/launch.ts',
    'lib/writing-thread.cjs': 'src/node/site/writing-thread.ts',
  };
  for (const [file, input] of Object.entries(entries))
    await build({ ...OPTIONS, input, output: { file, format: 'cjs', strict: true } });
  chmodSync('lib/chronicle.cjs', 0o755);
}

const bundleInterface = () =>
  build({
    ...OPTIONS,
    external: [...NATIVE, 'satteri'],
    input: { index: 'src/index.ts', astro: 'src/astro/integration.ts' },
    output: { dir: 'lib', chunkFileNames: 'chunks/[name].js' },
  });

/** Bundles the command, the public interface and the Astro integration. */
export async function compileCommand() {
  for (const folder of ['lib/command', 'lib/chunks', '.cache/bytecode'])
    rmSync(folder, { recursive: true, force: true });
  copyFont();
  copyClubFiles();
  cpSync('src/astro/Layout.astro', 'lib/Layout.astro');
  await bundleEntries();
  const bundles = await Promise.all([bundleCommand(), bundleInterface()]);
  writeNotices(
    'lib/NOTICES.txt',
    bundles.flatMap(({ output }) => output.flatMap(({ moduleIds = [] }) => moduleIds)),
  );
}
