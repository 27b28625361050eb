import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './command.js';

const CASES = join(ROOT, 'test/cases');
const KINDS = ['state', 'absent', 'lacks', 'errors', 'warnings', 'site'];

function encode(text, flags) {
  if (flags.includes('base64')) return Buffer.from(text, 'base64');
  if (flags.includes('no-final-newline')) text = text.replace(/\n$/, '');
  if (flags.includes('crlf')) text = text.replaceAll('\n', '\r\n');
  if (flags.includes('nfd')) text = text.normalize('NFD');
  if (flags.includes('bom') || flags.includes('utf16')) text = `\uFEFF${text}`;
  return Buffer.from(text, flags.includes('utf16') ? 'utf16le' : flags.includes('latin1') ? 'latin1' : 'utf8');
}

/** A case's files and its checks. `test/cases/README.md` has the format. */
function readCase(path) {
  const parts = readFileSync(path, 'utf8').split(/^-- (.+?)(?: \(([a-z0-9, -]+)\))? --\n/m);
  const files = new Map();
  for (let index = 1; index < parts.length; index += 3)
    files.set(parts[index], encode(parts[index + 2], parts[index + 1]?.split(/, */) ?? []));
  const checks = JSON.parse(files.get('expect.json'));
  files.delete('expect.json');
  return { files, checks };
}

/** The name, files and checks of every case that has checks of these kinds. */
export function casesWith(...kinds) {
  const names = readdirSync(CASES, { recursive: true }).filter((name) => name.endsWith('.txt'));
  return names.flatMap((name) => {
    const { files, checks } = readCase(join(CASES, name));
    if (!checks.some((check) => KINDS.some((kind) => check[kind]))) throw new Error(`${name} checks nothing`);
    const wanted = checks.filter((check) => kinds.some((kind) => check[kind]));
    return wanted.length > 0 ? [[name, files, wanted]] : [];
  });
}
