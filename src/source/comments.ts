import { entryOf, type Entry, type Node, type Written } from '../model/node.ts';
import { withKey } from './edit.ts';
import { readSourceFile } from './read.ts';

const COMMENT = /^(?:"(?:[^"\\]|\\.)*"|(?<![\p{L}\p{N}])'[^']*'|(?<=\S)#|[^"#])*?(?<!\S)(#.*)$/u;

/** The path of each key and list item by the line that it starts on, the outermost first. */
function pathsIn({ id, at, value }: Entry): [line: number, path: string][] {
  const within = (node: Node, path: string): [number, string][] => {
    if (node.kind === 'text') return [];
    const parts =
      node.kind === 'map'
        ? node.entries
        : node.items.map((item, index) => ({ id: item.kind === 'text' ? item.text : index, at: item.at, value: item }));
    return parts.flatMap((part) => [
      [part.at.line, `${path}\n${part.id}`],
      ...within(part.value, `${path}\n${part.id}`),
    ]);
  };
  return [[at.line, id], ...within(value, id)];
}

/** An entry with the lines of its file, in which line 1 is `lines[0]`. */
interface TypedEntry {
  readonly entry: Entry;
  readonly lines: readonly string[];
}

function typedIn(text: string, key: string): TypedEntry | undefined {
  const entry = entryOf(readSourceFile('file.md', text).file?.data, key);
  return entry && { entry, lines: text.split('\n') };
}

/** Comments after an entry's last line belong to whatever comes next. */
function ownLines({ entry, lines }: TypedEntry): string[] {
  const after = lines.findIndex((line, index) => index >= entry.at.line && /^[^\s#]/.test(line));
  const own = lines.slice(entry.at.line - 1, after < 0 ? undefined : after);
  return own.slice(0, own.findLastIndex((line) => /^\s*[^\s#]/.test(line)) + 1);
}

function commentsOf(typed: TypedEntry): { path: string; text: string; beside: boolean }[] {
  const { entry } = typed;
  const paths = pathsIn(entry);
  const outermost = new Map(paths.toReversed());
  return ownLines(typed).flatMap((line, index) => {
    const text = line.includes('#') ? COMMENT.exec(line)?.[1]?.trimEnd() : undefined;
    if (text === undefined) return [];
    const number = entry.at.line + index;
    const path = (paths.find(([start]) => start >= number) ?? paths.at(-1))?.[1] ?? '';
    return [{ path: outermost.get(number) ?? path, text, beside: outermost.has(number) }];
  });
}

/** The lines of `to`, with the comments of `from`: each by its own key, or else by the nearest that held it. */
function withComments(to: TypedEntry, from: TypedEntry): string[] {
  const lineOf = new Map(pathsIn(to.entry).map(([line, path]) => [path, line]));
  const lines = to.lines.map((text) => ({ text, above: [] as string[], hasComment: false }));
  for (const { path, text, beside } of commentsOf(from)) {
    let held = path;
    while (!lineOf.has(held) && held.includes('\n')) held = held.slice(0, held.lastIndexOf('\n'));
    const number = lineOf.get(held) ?? to.entry.at.line;
    const isTop = number === to.entry.at.line;
    const line = lines[number - 1];
    if (!line) continue;
    if (isTop || (beside && !line.hasComment)) Object.assign(line, { text: `${line.text} ${text}`, hasComment: true });
    else line.above.push(' '.repeat(line.text.search(/\S/)) + text);
  }
  return lines.flatMap(({ above, text }) => [...above, text]);
}

/** The lines of one key at the top of a file's front-matter, as they were typed. */
export function sectionOf(text: string, key: string): string[] {
  const typed = typedIn(text, key);
  return typed ? ownLines(typed) : [];
}

/** A sound file's text with one such key written anew. The comments within it stay too. */
export function withSection(text: string, key: string, value: Written): string {
  const rewritten = withKey(text, [key], value);
  const [to, from] = text.includes('#') ? [typedIn(rewritten, key), typedIn(text, key)] : [];
  return to && from ? withComments(to, from).join('\n') : rewritten;
}
