import { fail } from '../model/diagnostic.ts';
import { compareIds, toId } from '../model/id.ts';
import { LIMITS } from '../model/limits.ts';
import { startOf } from '../model/node.ts';
import type { Role } from '../model/source-file.ts';

export const MARKDOWN = /\.(md|mdx|markdown)$/i;
const EXTENSION = /\.[a-z][a-z\d]{0,7}$/i;
const TEXT_EXTENSIONS = /(\.(md|mdx|markdown|txt|ya?ml))+$/i;
export const README = /(^|\/)readme(\.\w+)?$/i;
export const IN_ROUNDS = /^rounds\//i;

/** Dot-files, editors' backups and installed packages are no part of a campaign. */
export const isIgnored = (path: string): boolean => /(^|\/)(\.|node_modules(\/|$))|~$/.test(path);

/** Whether a file is meant to be read as text. Any other may be a picture. */
export function isSource(path: string): boolean {
  if (isIgnored(path) || README.test(path)) return false;
  return MARKDOWN.test(path) || (IN_ROUNDS.test(path) && (TEXT_EXTENSIONS.test(path) || !EXTENSION.test(path)));
}

/** Whether a path lies in one of the folders whose Markdown is read. */
export const isInReadFolder = (path: string): boolean => /^(rounds|factions|places|units)\//i.test(path);

const numberIn = (name: string): string | undefined => /\d+/.exec(name)?.[0];

function unread(path: string, cause: string, better: string): never {
  fail('unread-file', startOf(path), `"${path}" would go unread: ${cause}.`, `Rename it, for example to ${better}.`);
}

function roundOf(path: string, [name = '', ...within]: readonly string[]): number {
  const digits = numberIn(name);
  const round = Number(digits);
  const better = (number: number) => [`rounds/${number}`, ...within].join('/').replace(TEXT_EXTENSIONS, '') + '.md';
  if (digits === undefined) unread(path, `"${name}" has no round number in it`, better(1));
  if (round === 0) unread(path, 'rounds start at 1, and what comes before them belongs in campaign.md', better(1));
  if (round > LIMITS.rounds) {
    const message = `"${path}" would be round ${digits}; the limit is ${LIMITS.rounds} rounds.`;
    fail('too-large', startOf(path), message, `Make the round's number the first in the name, as in ${better(1)}.`);
  }
  if (!MARKDOWN.test(path)) unread(path, 'its name does not end in .md', better(round));
  return round;
}

function likelyPath(folder: string, rest: readonly string[]): string {
  const name = rest.at(-1) ?? '';
  if (/^(fac|arm|player)/.test(folder)) return `factions/${name}`;
  if (/^(pla|loc|hex)/.test(folder)) return `places/${name}`;
  if (numberIn(folder)) return `rounds/${[folder, ...rest].join('/')}`;
  return numberIn(rest[0] ?? '') ? `rounds/${rest.join('/')}` : `rounds/1/${name}`;
}

function unitRole(path: string, [faction = '', name, ...deeper]: readonly string[]): Role {
  if (name === undefined || deeper.length > 0)
    unread(path, "a unit's story lies in a folder named after its faction", `units/owls/${deeper.at(-1) ?? faction}`);
  return { kind: 'unit', faction, name: name.replace(MARKDOWN, '') };
}

/** What a file is for, by where it lies. Fails for one that would go unread. */
export function roleOf(path: string): Role {
  const [first = '', ...rest] = path.split('/');
  const [name] = rest;
  if (name === undefined) return { kind: 'set-up' };
  const folder = toId(first);
  if (folder === 'rounds') return { kind: 'round', round: roundOf(path, rest) };
  if (folder === 'units') return unitRole(path, rest);
  if (folder !== 'factions' && folder !== 'places')
    unread(
      path,
      'Markdown is read only beside campaign.md and in rounds/, factions/, places/ and units/',
      likelyPath(folder, rest),
    );
  if (rest.length > 1) unread(path, `folders within ${folder}/ are not read`, `${folder}/${name}.md`);
  return { kind: folder === 'factions' ? 'faction' : 'place', name: name.replace(MARKDOWN, '') };
}

const folded = (path: string): string => path.normalize('NFD').toLowerCase().replace(/\p{M}/gu, '');

function sortKey(path: string): string {
  const [, name = '', ...within] = path.split('/');
  const round = IN_ROUNDS.test(path) ? `rounds/${numberIn(name) ?? ''}/${Math.min(within.length, 1)}/` : '';
  return folded(`${round}${path}`).replace(/\d+/g, (digits) => digits.padStart(20, '0'));
}

/** Numbers as numbers, and a round's own file before its folder, in every locale. */
export function inFileNameOrder<T>(items: Iterable<T>, pathOf: (item: T) => string): T[] {
  return Array.from(items, (item) => ({ item, key: sortKey(pathOf(item)) }))
    .sort((a, b) => compareIds(a.key, b.key) || compareIds(pathOf(a.item), pathOf(b.item)))
    .map(({ item }) => item);
}
