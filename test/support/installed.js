import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { compileTypes } from '../../scripts/compile-types.js';
import { ROOT, run, writeFiles } from './command.js';

export const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');

const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** What the package needs installed on this platform. */
export const LIBRARIES = Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }).filter((name) =>
  existsSync(join(ROOT, 'node_modules', name)),
);

const home = () => join(process.env.TEST_SCRATCH, 'installed');

async function succeed(cwd, program, args) {
  const { status, stdout, output } = await run(cwd, program, args);
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${output}`);
  return stdout;
}

/** Unpacks what `npm pack` makes, and lends it its declared dependencies alone, so that no network is needed. */
async function install(folder) {
  const { name, version, bin, files } = manifest;
  const target = join(folder, 'node_modules', name);
  const link = (from, to) => {
    mkdirSync(dirname(to), { recursive: true });
    symlinkSync(from, to);
  };

  // Packing runs `prepare`, which would rewrite lib/ under the other tests, so it is a copy with no scripts that is packed.
  const copy = join(folder, '.source');
  writeFiles(copy, { 'package.json': JSON.stringify({ ...manifest, scripts: undefined }) });
  for (const path of [...files, 'README.md', 'LICENSE'].filter((each) => existsSync(join(ROOT, each))))
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  await compileTypes(join(copy, 'lib/types'));
  await succeed(copy, 'npm', ['pack', '--silent', '--pack-destination', folder]);

  mkdirSync(target, { recursive: true });
  await succeed(folder, 'tar', ['-xzf', `${name}-${version}.tgz`, '-C', target, '--strip-components=1']);
  for (const each of LIBRARIES) link(join(ROOT, 'node_modules', each), join(folder, 'node_modules', each));
  for (const [command, path] of Object.entries(bin))
    link(join(target, path), join(folder, 'node_modules/.bin', command));
  writeFiles(folder, { 'package.json': JSON.stringify({ private: true, type: 'module' }) });
  return {
    tarball: join(folder, `${name}-${version}.tgz`),
    packageFolder: target,
    command: join(target, bin.chronicle),
  };
}

/** Whichever test file makes the folder first installs into it, and the others wait for its report. */
async function installOnce() {
  const report = join(home(), 'report.json');
  if (
    await mkdir(home()).then(
      () => true,
      () => false,
    )
  ) {
    const outcome = await install(home()).catch(({ message }) => ({ failure: message }));
    writeFileSync(`${report}.new`, JSON.stringify(outcome));
    renameSync(`${report}.new`, report);
  }
  while (!existsSync(report)) await setTimeout(50);
  const outcome = JSON.parse(readFileSync(report, 'utf8'));
  if (outcome.failure) throw new Error(outcome.failure);
  return outcome;
}

/** The package as a club gets it, installed once for the whole run. */
export async function installed() {
  const { tarball, packageFolder, command } = await installOnce();
  return {
    tarball,
    packageFolder,
    /** A new folder with these files, from which the package can be imported. */
    project: (files = {}) => writeFiles(mkdtempSync(join(home(), 'project-')), files),
    chronicle: (cwd, args, env) => run(cwd, process.execPath, [command, ...args], env),
  };
}
