import { attempt, error, type Diagnostic } from '../model/diagnostic.ts';
import { startOf } from '../model/node.ts';
import type { SourceFile } from '../model/source-file.ts';
import { linesOf, type FileContent } from './decode.ts';
import { split } from './fences.ts';
import type { Files } from './files.ts';
import { readFrontMatter } from './front-matter.ts';
import { inFileNameOrder, isSource, roleOf } from './paths.ts';
import { lineWithoutNotes, storyWithoutNotes } from './private-notes.ts';
import { unreadFiles } from './unread.ts';

/** A path within a campaign's folder, with forward slashes, and what the file holds. */
type SourceEntry = readonly [path: string, content: FileContent];

/** Gives no file for a path that is never read, or that is a fault. A fault within a file leaves it without `data`. */
export function readSourceFile(path: string, content: FileContent): { file?: SourceFile; diagnostics: Diagnostic[] } {
  const diagnostics: Diagnostic[] = [];
  const role = isSource(path) ? attempt(diagnostics, () => roleOf(path)) : undefined;
  if (!role) return { diagnostics };
  const parts = attempt(diagnostics, () => split(path, linesOf(path, content)));
  if (!parts) return { file: { path, role, data: undefined, body: '', bodyLine: 1 }, diagnostics };
  const { frontMatter, firstLine, bodyLine } = parts;
  const body = storyWithoutNotes(parts.body, { file: path, line: bodyLine, column: 1 }, diagnostics);
  const data = attempt(diagnostics, () =>
    readFrontMatter(frontMatter.map(lineWithoutNotes), { file: path, line: firstLine, column: 1 }, diagnostics),
  );
  return { file: { path, role, data, body, bodyLine }, diagnostics };
}

export interface Sources {
  readonly files: readonly SourceFile[];
  readonly diagnostics: readonly Diagnostic[];
}

/** A campaign's files, in file-name order. */
export function readSources(entries: Iterable<SourceEntry>): Sources {
  const read = inFileNameOrder(entries, ([path]) => path).map(([path, content]) => readSourceFile(path, content));
  return { files: read.flatMap(({ file }) => file ?? []), diagnostics: read.flatMap(({ diagnostics }) => diagnostics) };
}

export function symbolicLink(path: string): Diagnostic {
  const message = `"${path}" is a symbolic link, which could lead outside the campaign.`;
  return error('symbolic-link', startOf(path), message, 'Replace it with a copy of what it points to.');
}

/** Reads those of a folder's files that are Markdown. */
export function readFiles(folder: Files): Sources {
  const { files, diagnostics } = readSources(folder.paths.filter(isSource).map((path) => [path, folder.read(path)]));
  return { files, diagnostics: [...(folder.links ?? []).map(symbolicLink), ...unreadFiles(folder), ...diagnostics] };
}
