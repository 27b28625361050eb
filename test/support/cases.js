import { readFileSync } from 'node:fs';

function encode(text, flags) {
  if (flags.includes('base64')) return Buffer.from(text, 'base64');
  if (flags.includes('no-final-newline')) text = text.replace(/\n$/, '');
  if (flags.includes('crlf')) text = text.replaceAll('\n', '\r\n');
  if (flags.includes('nfd')) text = text.normalize('NFD');
  if (flags.includes('bom') || flags.includes('utf16')) text = `\uFEFF${text}`;
  return Buffer.from(text, flags.includes('utf16') ? 'utf16le' : flags.includes('latin1') ? 'latin1' : 'utf8');
}

/** A case's files and its checks. `test/cases/README.md` has the format. */
export function readCase(path) {
  const parts = readFileSync(path, 'utf8').split(/^-- (.+?)(?: \(([a-z0-9, -]+)\))? --\n/m);
  const files = new Map();
  for (let index = 1; index < parts.length; index += 3)
    files.set(parts[index], encode(parts[index + 2], parts[index + 1]?.split(/, */) ?? []));
  const checks = JSON.parse(files.get('expect.json'));
  files.delete('expect.json');
  return { files, checks };
}
