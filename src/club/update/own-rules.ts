// A club's own rule set is only read here, never run.
import { error, type Diagnostic } from '../../model/diagnostic.ts';
import { decode, type FileContent } from '../../source/decode.ts';

export const CODE = /\.m?[jt]s$/;
const IMPORT = /\b(?:import|export)\s*\{([^}]*)\}\s*from\s*['"]campaign-chronicle['"]/g;
const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const HINT = 'Write it in your own file, or use what docs/own-rules.md offers in its place. Then update again.';

/** Types vanish when the file is compiled, so one that has gone does no harm. */
const isValue = (name: string, code: string): boolean =>
  !/^[A-Z][a-z]/.test(name) || new RegExp(String.raw`\b(new|instanceof)\s+${name}\b`).test(code);

function importsIn(file: string, code: string) {
  return [...code.matchAll(IMPORT)].flatMap(({ 1: list = '', index }) => {
    const at = { file, line: code.slice(0, index).split('\n').length, column: 1 };
    const names = list.replace(COMMENT, '').split(',');
    return names.flatMap((typed) => {
      const name = /^\s*(\w+)(\s+as\s+\w+)?\s*$/.exec(typed)?.[1];
      return name && isValue(name, code) ? { name, at } : [];
    });
  });
}

/** A missing name might otherwise go unnoticed until the round that first needs it. */
export async function missingImports(files: ReadonlyMap<string, FileContent>): Promise<Diagnostic[]> {
  const imports = [...files].flatMap(([path, content]) => (CODE.test(path) ? importsIn(path, decode(content)) : []));
  if (imports.length === 0) return [];
  const offered = await import('../../index.ts');
  return imports
    .filter(({ name }) => !(name in offered))
    .map(({ name, at }) => error('faulty-rules', at, `campaign-chronicle no longer exports "${name}".`, HINT));
}
