import { join, posix } from 'node:path';
import { build, transform, type Loader, type Message, type OnResolveResult, type Plugin } from 'esbuild';
import { PACKAGE } from '../../club/package-file.ts';
import { attempt, error, Fault, type Diagnostic } from '../../model/diagnostic.ts';
import { known } from '../../model/id.ts';
import { startOf, type Located } from '../../model/node.ts';
import { suggest } from '../../model/suggest.ts';
import { linesOf } from '../../source/decode.ts';
import { listFolder, readCapped } from '../folder.ts';

const NAMESPACE = 'campaign';

/** A club's rule set and all that it imports, as one CommonJS module that requires only the package. */
export interface Bundle {
  /** Relative to the campaign's folder. */
  readonly entry: string;
  /** The entry's own lines. */
  readonly lines: readonly string[];
  readonly code: string;
  readonly sourceMap: string;
}

const LOADERS = new Map<string, Loader>([
  ['.ts', 'ts'],
  ['.mts', 'ts'],
  ['.js', 'js'],
  ['.mjs', 'js'],
  ['.json', 'json'],
]);

/** The path in the campaign's folder that a name in the bundle or its source map stands for. */
export const pathOfSource = (source: string): string => source.replace(`${NAMESPACE}:`, '');

type Found = { readonly path: string } | { readonly problem: string; readonly hint: string };

/** Looks among the folder's own files alone, which leave out links and whatever is installed. */
function findModule(paths: readonly string[], from: string, typed: string): Found {
  const path = posix.join(posix.dirname(from), typed.replaceAll('\\', '/'));
  if (/^([/\\]|\w+:)/.test(typed) || path.split('/')[0] === '..')
    return {
      problem: `"${typed}" is outside the campaign’s folder.`,
      hint: 'Copy it into the folder that holds campaign.md, and name it as "./my-rules.ts".',
    };
  const modules = paths.filter((each) => LOADERS.has(posix.extname(each)));
  const meant = [path, path.replace(/\.js$/, '.ts'), `${path}.ts`, `${path}.js`, `${path}/index.ts`];
  const found = meant.find((each) => modules.includes(each));
  if (found) return { path: found };
  const offered = modules.map((each) => `./${posix.relative(`/${posix.dirname(from)}`, `/${each}`)}`);
  return {
    problem: `"${typed}" is not a TypeScript, JavaScript or JSON file in the campaign’s folder.`,
    hint: offered.length > 0 ? suggest(typed, offered) : 'Put the file in the folder that holds campaign.md.',
  };
}

function resolveImport(paths: readonly string[], importer: string, typed: string): OnResolveResult {
  if (typed === PACKAGE) return { external: true };
  const found: Found = /^[./]/.test(typed)
    ? findModule(paths, importer, typed)
    : {
        problem: `"${typed}" is outside the campaign’s folder, so a rule set cannot import it.`,
        hint: `Import only "${PACKAGE}" and files of your own, such as "./tables.ts".`,
      };
  return 'path' in found
    ? { path: found.path, namespace: NAMESPACE }
    : { errors: [{ text: found.problem, detail: found.hint }] };
}

function diagnosticOf({ text, location, detail }: Message, entry: string): Diagnostic {
  const before = Buffer.from(location?.lineText ?? '').subarray(0, location?.column);
  const at = location && {
    file: pathOfSource(location.file),
    line: location.line,
    column: before.toString().length + 1,
  };
  return typeof detail === 'string'
    ? error('faulty-rules', at ?? startOf(entry), text, detail)
    : error('faulty-rules', at ?? startOf(entry), `The rule set cannot be read: ${text}.`, 'Correct the code here.');
}

export async function bundleRules(folder: string, named: Located<string>): Promise<Bundle> {
  const { paths } = listFolder(folder);
  const found = findModule(paths, named.at.file, named.value);
  if (!('path' in found)) throw new Fault([error('unknown-rules', named.at, found.problem, found.hint)]);

  const entry = found.path;
  const faults: Diagnostic[] = [];
  const read = new Map<string, readonly string[]>();
  const confined: Plugin = {
    name: NAMESPACE,
    setup(bundler) {
      bundler.onResolve({ filter: /^/ }, ({ kind, importer, path }) =>
        kind === 'entry-point' ? { path: entry, namespace: NAMESPACE } : resolveImport(paths, importer, path),
      );
      bundler.onLoad({ filter: /^/ }, ({ path }) => {
        const lines = attempt(faults, () => linesOf(path, readCapped(join(folder, path)))) ?? [];
        read.set(path, lines);
        return { contents: lines.join('\n'), loader: known(LOADERS, posix.extname(path)) };
      });
    },
  };

  const { errors, outputFiles = [] } = await build({
    entryPoints: ['rules'],
    outfile: 'rules.js',
    write: false,
    bundle: true,
    format: 'cjs',
    platform: 'neutral',
    target: 'es2022',
    banner: { js: '"use strict";' },
    sourcemap: 'external',
    sourcesContent: false,
    tsconfigRaw: {},
    logLevel: 'silent',
    plugins: [confined],
  }).catch((thrown: unknown) => {
    if (thrown instanceof Error && 'errors' in thrown) return { errors: thrown.errors as Message[], outputFiles: [] };
    throw thrown;
  });
  if (faults.length + errors.length > 0)
    throw new Fault(faults.length > 0 ? faults : errors.map((message) => diagnosticOf(message, entry)));

  const output = (extension: string) => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? '';
  return { entry, lines: known(read, entry), code: output('.js'), sourceMap: output('.map') };
}

/** An ES module whose default export takes a `require` that gives the package, and gives the rule set. */
export async function forBrowser({ code }: Bundle): Promise<string> {
  const wrapped = `export default (require) => { const module = {}; (() => {\n${code}\n})(); return module.exports.default; };`;
  return (await transform(wrapped, { minify: true, format: 'esm', logLevel: 'silent' })).code;
}
