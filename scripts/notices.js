import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^[^\0].*node_modules\/(?:@[^/]+\/)?[^/.][^/]*/;

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`=== ${name} ${version} (${license}) ===`, ...texts].join('\n\n');
}

/** Writes the licence of every package that one of these modules comes from. */
export function writeNotices(file, modules) {
  const folders = new Set(modules.flatMap((id) => PACKAGE_FOLDER.exec(id.replaceAll('\\', '/')) ?? []));
  writeFileSync(file, `${[...new Set(Array.from(folders, noticeOf))].sort().join('\n\n\n')}\n`);
}
