// A club's repository as a folder.
import { isUtf8 } from 'node:buffer';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import ignore from 'ignore';
import pLimit from 'p-limit';
import type { Club, ClubChanges, ClubFiles } from '../../club/club.ts';
import { UsageError } from '../../model/usage-error.ts';
import { holdsKey } from '../../sealing/key-text.ts';
import { listFolder } from '../folder.ts';
import { shownPath } from '../paths.ts';
import { writeChanges } from '../write-files.ts';

const READS_AT_ONCE = 16;

/** What a site is built from. Anything else beside it, such as a list of private links, is nobody else's business. */
const PUBLISHED =
  /^((campaigns|public|src|vendor|\.github)\/|(\.gitignore|readme\.md|licen[cs]e(\.\w+)?|package(-lock)?\.json|astro\.config\.\w+|tsconfig\.json)$)/i;

/** Of the files whose names start with a dot, it has only git's list and the workflows. */
export function clubIn(root: string): Club {
  const isFolder = lstatSync(join(root, '.github'), { throwIfNoEntry: false })?.isDirectory();
  const ofGitHub = isFolder ? listFolder(join(root, '.github')).paths.map((path) => `.github/${path}`) : [];
  const ofGit = existsSync(join(root, '.gitignore')) ? ['.gitignore'] : [];
  const inTurn = pLimit(READS_AT_ONCE);
  return {
    paths: [...ofGit, ...listFolder(root).paths, ...ofGitHub],
    read: (path) => inTurn(() => readFile(join(root, path))),
  };
}

/** Text is kept as text, which GitHub takes many files of at once. */
function contentOf(bytes: Buffer): string | Buffer {
  return isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : bytes;
}

/** The files to put on GitHub: never one that git would ignore, and never a key. */
export function filesToPublish(root: string): ClubFiles {
  const { paths } = clubIn(root);
  const ignored = ignore().add(paths.includes('.gitignore') ? readFileSync(join(root, '.gitignore'), 'utf8') : '');
  const files = ignored
    .filter(paths.filter((path) => PUBLISHED.test(path)))
    .map((path) => [path, contentOf(readFileSync(join(root, path)))] as const);
  const [leak] = files.find(([, content]) => holdsKey(content.toString())) ?? [];
  if (leak) throw new UsageError(`${shownPath(root, leak)} holds a key, which anyone could then read. Move it away.`);
  return new Map(files);
}

/** Each file is changed whole or not at all, in the order given. */
export function applyChanges(root: string, changes: ClubChanges): void {
  for (const change of changes) writeChanges(root, new Map([change]));
}
