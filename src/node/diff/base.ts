import { realpathSync } from 'node:fs';
import { UsageError } from '../../model/usage-error.ts';
import { filesInMemory, type Files } from '../../source/files.ts';
import { isIgnored, isSource } from '../../source/paths.ts';
import { runGit } from '../git.ts';

/** A commit to compare a checkout with. Nothing here alters the checkout. */
export interface Base {
  /** The top of the checkout. */
  readonly root: string;
  readonly commit: string;
}

export interface GitChange {
  /** From the top of the checkout. */
  readonly path: string;
  readonly how: 'added' | 'changed' | 'removed';
}

const HOW = new Map<string, GitChange['how']>([
  ['A', 'added'],
  ['D', 'removed'],
]);
const TREE_ENTRY = /^100\d+ blob (\w+)\t(.+)$/s;

function git(folder: string, args: readonly string[], failure: string, input = ''): Buffer {
  const { error, status, stdout } = runGit(folder, args, input);
  if (error) throw new UsageError('This command needs git, which could not be started.');
  if (status !== 0) throw new UsageError(failure);
  return stdout;
}

const unreadable = ({ commit }: Base): string => `git could not read the commit ${commit}.`;

const listed = (base: Base, ...args: string[]): string[] =>
  git(base.root, args, unreadable(base)).toString().split('\0').slice(0, -1);

export function baseNamed(folder: string, ref: string): Base {
  const parse = (failure: string, ...args: string[]) =>
    git(folder, ['rev-parse', ...args], failure)
      .toString()
      .trim();
  const root = parse('This is not in a git repository, so there is nothing to compare with.', '--show-toplevel');
  const unknown = `git knows no commit "${ref}". Give --base a branch or a commit, such as main or HEAD.`;
  return { root: realpathSync(root), commit: parse(unknown, '--verify', '--end-of-options', `${ref}^{commit}`) };
}

/** Every file that differs from the commit, whether or not git has been told of it. */
export function changesSince(base: Base): GitChange[] {
  const parts = listed(base, 'diff', '--name-status', '--no-renames', '-z', base.commit, '--');
  const tracked = parts.flatMap((path, index): GitChange[] =>
    index % 2 === 1 ? [{ path, how: HOW.get(parts[index - 1] ?? '') ?? 'changed' }] : [],
  );
  const untracked = listed(base, 'ls-files', '--others', '--exclude-standard', '-z');
  return [...tracked, ...untracked.map((path) => ({ path, how: 'added' }) as const)];
}

function blobsOf(base: Base, ids: readonly string[]): Uint8Array[] {
  const all = git(base.root, ['cat-file', '--batch=%(objectsize)'], unreadable(base), ids.join('\n'));
  let at = 0;
  return ids.map(() => {
    const start = all.indexOf('\n', at) + 1;
    const end = start + Number(all.subarray(at, start).toString());
    at = end + 1;
    return all.subarray(start, end);
  });
}

/** What a folder held in the commit. `prefix` is its path from the top, which ends in a slash or is empty. */
export function contentsAt(base: Base, prefix: string): Files {
  const files = listed(base, 'ls-tree', '-r', '-z', base.commit, '--', prefix || '.').flatMap((entry) => {
    const [, id, path] = TREE_ENTRY.exec(entry) ?? [];
    return id && path && !isIgnored(path.slice(prefix.length)) ? [{ id, path: path.slice(prefix.length) }] : [];
  });
  const sources = files.filter(({ path }) => isSource(path));
  const blobs = blobsOf(
    base,
    sources.map(({ id }) => id),
  );
  const texts = filesInMemory(sources.map(({ path }, index) => [path, blobs[index] ?? '']));
  return { ...texts, paths: files.map(({ path }) => path) };
}
