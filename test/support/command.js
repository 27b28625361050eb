import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const COMMAND = join(ROOT, 'lib/chronicle.cjs');

/** All that version 0.1.0 wrote in a site's `.chronicle`. */
export const RELEASED_MARKER = 'Made by campaign-chronicle. The next build replaces this folder.\n';

// A runner's own variables would change what the command prints and links to.
const cleanEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(CI|GITHUB_.*|CHRONICLE_.*|FORCE_COLOR)$/.test(name)),
);

/** Runs a program to its end, whatever its exit status. */
export function run(cwd, program, args, env = {}) {
  return new Promise((resolve) =>
    execFile(program, args, { cwd, env: { ...cleanEnv, ...env }, maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr, output: stdout + stderr }),
    ),
  );
}

/** Runs the built command. */
export const chronicle = (cwd, args, env) => run(cwd, process.execPath, [COMMAND, ...args], env);

export function writeFiles(folder, files) {
  for (const [path, content] of files instanceof Map ? files : Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** A new temporary folder with these files in it. It goes when the test run ends. */
export const scratch = (files = {}) =>
  writeFiles(mkdtempSync(join(process.env.TEST_SCRATCH ?? tmpdir(), 'case-')), files);

/** The environment in which a command first runs `sabotage`, which may replace parts of `fs`, and call `die`. */
export function sabotaged(sabotage) {
  const script = `import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    const { writeFileSync: write, renameSync: rename } = fs;
    const die = () => process.kill(process.pid, 'SIGKILL');
    ${sabotage};
    syncBuiltinESMExports();`;
  return { NODE_OPTIONS: `--import ${pathToFileURL(join(scratch({ 'kill.mjs': script }), 'kill.mjs'))}` };
}

/** Every file under a folder, as bytes by path. */
export function readFiles(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name)).sort();
  return new Map(paths.map((path) => [relative(folder, path).replaceAll('\\', '/'), readFileSync(path)]));
}

/** Vitest's global set-up: one folder holds every test's scratch files. */
export function setup() {
  process.env.TEST_SCRATCH = mkdtempSync(join(tmpdir(), 'chronicle-test-'));
  process.env.XDG_CACHE_HOME = join(process.env.TEST_SCRATCH, 'cache');
  return () => rmSync(process.env.TEST_SCRATCH, { recursive: true, force: true });
}
