import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';
import { writeNotices } from './notices.js';

/** Satteri is not among these: its scripts load sooner as one, and find its native part among `optionalDependencies`. */
const NATIVE = ['@resvg/resvg-js', 'esbuild', 'pagefind', 'sharp'];

/** Every command needs these and all that they import, and one file loads faster than thirty. */
const CORE = /src[/\\](cli[/\\]check|(model|schema)[/\\][\w-]+)\.ts$/;

/** Whoever imports the public interface gets only the parts that it uses. */
const UNLESS_USED = { test: /src[/\\](index|boards[/\\][\w-]+)\.ts$|node_modules[/\\]d3-/, sideEffects: false };

const OPTIONS = {
  platform: 'node',
  external: NATIVE,
  transform: { target: 'node20' },
  experimental: { attachDebugInfo: 'none' },
};

/** The maps' PNGs are lettered in these fonts, whatever the machine has. */
function copyFonts() {
  for (const [name, family] of [
    ['barlow-semi-condensed', 'BarlowSemiCondensed'],
    ['roboto-condensed', 'RobotoCondensed'],
  ]) {
    const [from, file] = [`node_modules/@expo-google-fonts/${name}`, `${family}_600SemiBold.ttf`];
    cpSync(`${from}/600SemiBold/${file}`, `lib/fonts/${file}`);
    cpSync(`${from}/LICENSE_FONT`, `lib/fonts/${family}-OFL.txt`);
  }
}

/** A club gets the same workflows as this repository's examples. */
function copyClubFiles() {
  cpSync('src/node/init/README.md', 'lib/club/README.md');
  for (const file of ['pages.yml', 'pull-request.yml', 'inbox.yml'])
    cpSync(`.github/workflows/${file}`, `lib/club/workflows/${file}`);
}

/** A club locks the libraries that it installs at the versions that are tested here. */
function writeClubLock() {
  const { lockfileVersion, packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const installed = Object.entries(packages)
    .filter(([path, { dev, peer }]) => path && !dev && !peer)
    .map(([path, { devOptional, ...entry }]) => [path, devOptional ? { ...entry, optional: true } : entry]);
  const lock = {
    name: 'campaigns',
    lockfileVersion,
    packages: { '': { name: 'campaigns' }, ...Object.fromEntries(installed) },
  };
  writeFileSync('lib/club/lock.json', JSON.stringify(lock));
}

/**
 * Each command and each rule set is a chunk, which loads on demand. They are CommonJS, which Node starts sooner: an ES
 * module's import of `node:fs`, say, loads every part of it.
 */
const bundleCommand = () =>
  build({
    ...OPTIONS,
    input: {
      main: 'src/cli/main.ts',
      index: 'src/index.ts',
      astro: 'src/astro/integration.ts',
      'writing-thread': 'src/node/site/writing-thread.ts',
      'drawing-process': 'src/node/pictures/drawing-process.ts',
    },
    treeshake: { moduleSideEffects: [UNLESS_USED] },
    // gray-matter's script engine, which is replaced before any post is read.
    checks: { eval: false },
    output: {
      dir: 'lib/command',
      codeSplitting: { groups: [{ name: 'core', test: CORE }] },
      format: 'cjs',
      // Names stay, for stack traces and profiles.
      minify: { mangle: false },
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name].cjs',
      comments: { legal: true, annotation: false, jsdoc: false },
    },
  });

async function bundleLauncher() {
  const output = {
    file: 'lib/chronicle.cjs',
    format: 'cjs',
    dynamicImportInCjs: false,
    paths: { './main.ts': './command/main.cjs' },
  };
  await build({
    ...OPTIONS,
    input: 'src/cli/launch.ts',
    external: ['./main.ts'],
    makeAbsoluteExternalsRelative: false,
    output,
  });
  chmodSync(output.file, 0o755);
}

/** Bundles the command, the public interface and the Astro integration. */
export async function compileCommand() {
  for (const folder of ['lib/command', 'lib/club', '.cache/compiled']) rmSync(folder, { recursive: true, force: true });
  copyFonts();
  copyClubFiles();
  writeClubLock();
  cpSync('src/astro/Layout.astro', 'lib/Layout.astro');
  await bundleLauncher();
  const { output } = await bundleCommand();
  writeNotices(
    'lib/NOTICES.txt',
    output.flatMap(({ moduleIds = [] }) => moduleIds),
  );
}
