import type { FileContent } from './decode.ts';

/** What a campaign's folder holds: on disk, in a commit or in memory. Paths are within it, with forward slashes. */
export interface Files {
  readonly paths: readonly string[];
  /** Symbolic links, which are never followed. */
  readonly links?: readonly string[] | undefined;
  read(path: string): FileContent;
}

type Contents = Iterable<readonly [path: string, content: FileContent]>;

/** The same files, with these added or replaced. */
export function withFiles(files: Files, contents: Contents): Files {
  const added = new Map(contents);
  const paths = [...new Set([...files.paths, ...added.keys()])];
  return { paths, links: files.links, read: (path) => added.get(path) ?? files.read(path) };
}

export const filesInMemory = (contents: Contents): Files => withFiles({ paths: [], read: () => '' }, contents);
