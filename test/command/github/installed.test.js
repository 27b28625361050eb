import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readFiles, ROOT, run, scratch } from '../../support/command.js';
import { installed } from '../../support/installed.js';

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
  const lent = Object.keys(manifest.dependencies).map((name) => join(ROOT, 'node_modules', name));
  const env = { npm_config_offline: 'true', npm_config_cache: scratch() };
  const install = await run(club, 'npm', ['install', '--no-audit', '--no-save', '--ignore-scripts', ...lent], env);
  expect(install.status, install.output).toBe(0);
  expect(readdirSync(join(club, 'node_modules')).filter((name) => /astro|vite/.test(name))).toEqual([]);
  const build = await run(club, 'npx', ['--no', '--', 'chronicle', 'build'], env);
  expect(build.status, build.output).toBe(0);
  expect(readFileSync(join(club, 'dist/our-campaign/index.html'), 'utf8')).toContain('Our Campaign');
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
