import type { Entry, Node } from '../../model/node.ts';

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
export interface Typed {
  readonly entry: Entry;
  readonly lines: readonly string[];
}

function commentsOf({ entry, lines }: Typed): { path: string; text: string; beside: boolean }[] {
  const paths = pathsIn(entry);
  const outermost = new Map(paths.toReversed());
  const after = lines.findIndex((line, index) => index >= entry.at.line && /^[^\s#]/.test(line));
  const own = lines.slice(entry.at.line - 1, after < 0 ? undefined : after);
  // Comments at the margin after its last line belong to whatever comes next.
  const length = own.findLastIndex((line, index) => index === 0 || /^\s+\S/.test(line)) + 1;
  return own.slice(0, length).flatMap((line, index) => {
    const text = line.includes('#') ? COMMENT.exec(line)?.[1]?.trimEnd() : undefined;
    if (text === undefined) return [];
    const number = entry.at.line + index;
    const path = (paths.find(([start]) => start >= number) ?? paths.at(-1))?.[1] ?? '';
    return [{ path: outermost.get(number) ?? path, text, beside: outermost.has(number) }];
  });
}

/** The lines of `to`, with the comments of `from`: each by its own key, or else by the nearest that held it. */
export function withComments(to: Typed, from: Typed): string[] {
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
