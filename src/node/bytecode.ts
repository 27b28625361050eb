// Node 20 keeps no compiled code between runs, and compiling is most of what a short command does.

// Importing these would load parts of Node that nothing here needs.
const { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } = process.getBuiltinModule('node:fs');
const path = process.getBuiltinModule('node:path');
const { Script } = process.getBuiltinModule('node:vm');

type Module = { exports: object };
type Require = (id: string) => unknown;
type Wrapped = (exports: object, require: Require, module: Module, file: string) => void;

const modules = new Map<string, Module>();
const scripts = new Map<string, InstanceType<typeof Script>>();

/** Each command runs different functions, and only those that have run are kept. */
function cacheFileOf(file: string): string {
  const { size, mtimeMs } = statSync(file);
  const command = /^[a-z]+$/.exec(process.argv[2] ?? '')?.[0];
  const name = [path.basename(file), size, mtimeMs, process.version, command].join('-');
  return path.join(path.dirname(file), '../../.cache/bytecode', name);
}

/** A cache that cannot be read or written costs only time. */
function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** A file that is new to the cache, such as another rule set, has run more of the others too, so all are kept again. */
function keepBytecode(): void {
  if ([...scripts.values()].every(({ cachedDataRejected }) => cachedDataRejected === false)) return;
  for (const [cacheFile, script] of scripts) {
    const partial = `${cacheFile}.${process.pid}`;
    mkdirSync(path.dirname(cacheFile), { recursive: true });
    writeFileSync(partial, script.createCachedData(), { flush: true });
    renameSync(partial, cacheFile);
  }
}

process.once('exit', (status) => status === 0 && ifPossible(keepBytecode));

function compile(file: string): Wrapped {
  const cacheFile = cacheFileOf(file);
  const script = new Script(`(function (exports, require, module, __filename) {${readFileSync(file, 'utf8')}\n})`, {
    filename: file,
    cachedData: ifPossible(() => readFileSync(cacheFile)),
  });
  scripts.set(cacheFile, script);
  return script.runInThisContext() as Wrapped;
}

function requireFrom(file: string, id: string): unknown {
  if (id.startsWith('./') && id.endsWith('.cjs')) return requireCompiled(path.join(path.dirname(file), id));
  return process.getBuiltinModule(id) ?? process.getBuiltinModule('node:module').createRequire(file)(id);
}

/** Like `require`, for a CommonJS file in one of lib/'s folders, but keeps its bytecode for the next run. */
export function requireCompiled(file: string): object {
  const known = modules.get(file);
  if (known) return known.exports;
  const module = { exports: {} };
  modules.set(file, module);
  const require: Require = (id) => requireFrom(file, id);
  compile(file)(module.exports, require, module, file);
  return module.exports;
}
