import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readFiles, ROOT, run, scratch } from '../../support/command.js';
import { installed, LIBRARIES } from '../../support/installed.js';

const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const pinIn = (club) => JSON.parse(readFileSync(join(club, 'package.json'), 'utf8')).dependencies;
const COMMIT = 'a1'.repeat(20);
const PACKED = expect.stringMatching(`^file:vendor/campaign-chronicle-${manifest.version}-[\\da-f]{8}.tgz$`);

test('a packed copy gives a club that installs and builds, with neither Astro nor Vite', async () => {
  const { chronicle } = await installed();
  const club = scratch();
  expect(await chronicle(club, ['init', '--rules', 'hex-city'])).toMatchObject({ status: 0 });
  expect(pinIn(club)).toEqual({ 'campaign-chronicle': PACKED });

  // With no network, npm is lent the package's declared dependencies, and must want nothing else.
  const lent = LIBRARIES.map((name) => join(ROOT, 'node_modules', name));
  const env = { npm_config_offline: 'true', npm_config_cache: scratch() };
  const install = await run(club, 'npm', ['install', '--no-audit', '--no-save', '--ignore-scripts', ...lent], env);
  expect(install.status, install.output).toBe(0);
  expect(readdirSync(join(club, 'node_modules')).filter((name) => /astro|vite/.test(name))).toEqual([]);
  const build = await run(club, 'npx', ['--no', '--', 'chronicle', 'build'], env);
  expect(build.status, build.output).toBe(0);
  expect(readFileSync(join(club, 'dist/our-campaign/index.html'), 'utf8')).toContain('Our Campaign');
});

test('a new club locks what it installs, for every platform', async () => {
  const club = scratch();
  expect(await (await installed()).chronicle(club, ['init'])).toMatchObject({ status: 0 });
  const { packages } = JSON.parse(readFileSync(join(club, 'package-lock.json'), 'utf8'));
  const entries = Object.values(packages);
  const needed = entries.flatMap((each) => Object.keys({ ...each.dependencies, ...each.optionalDependencies }));
  const locked = Object.keys(packages)
    .filter(Boolean)
    .map((path) => path.split('node_modules/').at(-1));
  expect(new Set(locked)).toEqual(new Set(needed));
  expect(entries.filter(({ integrity }) => !integrity)).toEqual([{ name: 'campaigns', dependencies: pinIn(club) }]);
});

test("the Markdown parser's native parts are of the version that is bundled", () => {
  const { optionalDependencies } = JSON.parse(readFileSync(join(ROOT, 'node_modules/satteri/package.json'), 'utf8'));
  expect(optionalDependencies).toMatchObject(manifest.optionalDependencies);
});

test('the package holds no path of the machine that built it', async () => {
  // Unpacked afresh, since the installed copy gains a cache of compiled code once it has run.
  const folder = scratch();
  expect(await run(folder, 'tar', ['-xzf', (await installed()).tarball])).toMatchObject({ status: 0 });
  const files = [...readFiles(folder)];
  expect(files.length).toBeGreaterThan(0);
  expect(files.filter(([, bytes]) => bytes.includes(ROOT)).map(([path]) => path)).toEqual([]);
});

test.each([
  [`https://registry.example.org/campaign-chronicle/-/campaign-chronicle-${manifest.version}.tgz`, manifest.version],
  [`git+https://example.org/club/chronicle.git#${COMMIT}`, PACKED],
  [`git+file:///home/someone/chronicle#${COMMIT}`, PACKED],
])('installed from %s, init pins %s', async (resolved, pin) => {
  const record = { packages: { 'node_modules/campaign-chronicle': { resolved } } };
  const folder = scratch({ 'node_modules/.package-lock.json': JSON.stringify(record) });
  cpSync((await installed()).packageFolder, join(folder, 'node_modules/campaign-chronicle'), { recursive: true });
  const command = join(folder, 'node_modules/campaign-chronicle', manifest.bin.chronicle);
  expect(await run(folder, process.execPath, [command, 'init', 'club'])).toMatchObject({ status: 0 });
  expect(pinIn(join(folder, 'club'))).toEqual({ 'campaign-chronicle': pin });
});
