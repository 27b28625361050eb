import { byId, toId } from '../model/id.ts';
import { isList, nodeOf, NOWHERE, writtenOf, type Node, type Written, type WrittenKeys } from '../model/node.ts';
import { readSourceFile } from './read.ts';
import { writeKeys, writeNested, writeSource } from './write.ts';

/** Keys and indexes, from the top of a file's front-matter. */
export type KeyPath = readonly (string | number)[];

const isStep = (key: string | number, step: string | number): boolean =>
  key === step || toId(String(key)) === toId(String(step));

function withValue(
  old: Written | undefined,
  [step, ...rest]: KeyPath,
  value: Written | undefined,
): Written | undefined {
  if (step === undefined) return value;
  if (old !== undefined && isList(old))
    return old.flatMap((item, index) =>
      [index === step ? withValue(item, rest, value) : item].filter((each) => each !== undefined),
    );
  const keys = byId(Object.entries(typeof old === 'object' ? old : {}));
  const key = Object.hasOwn(keys, step) ? step : (Object.keys(keys).find((each) => isStep(each, step)) ?? step);
  keys[key] = withValue(keys[key], rest, value);
  return keys;
}

/** An entry or an item that has lines of its own, from `start` up to `end`. */
interface Part {
  readonly key: string | number;
  readonly value: Node;
  readonly margin: string;
  readonly start: number;
  readonly end: number;
}

/** Nothing where they share lines, as they do in brackets. */
function partsOf(node: Node, lines: readonly string[], end: number): Part[] | undefined {
  const found =
    node.kind === 'list'
      ? node.items.map((value, key) => ({ key, value, at: value.at }))
      : node.kind === 'map'
        ? node.entries
        : [];
  const parts = found.map(({ key, value, at }, index) => {
    const [start, next] = [at.line - 1, (found[index + 1]?.at.line ?? end + 1) - 1];
    const ownLines = lines.slice(start, next).findLastIndex((line) => !/^\s*(#|$)/.test(line)) + 1;
    return { key, value, margin: lines[start]?.slice(0, at.column - 1) ?? '', start, end: start + ownLines };
  });
  const margin = node.kind === 'list' ? /^ *- +$/ : /^ *$/;
  return parts.length > 0 && parts.every((part) => margin.test(part.margin)) ? parts : undefined;
}

function linesFor({ key, margin }: Pick<Part, 'key' | 'margin'>, value: Written | undefined): string[] {
  if (value === undefined) return [];
  const indent = margin.replace(/- +$/, '');
  if (typeof key === 'string' && indent === '') return writeKeys({ [key]: value });
  return writeNested(typeof key === 'string' ? { [key]: value } : [value]).map((line) => indent + line);
}

/** Writes anew only the smallest part that holds the change. */
function withLines(
  lines: readonly string[],
  parts: readonly Part[],
  path: KeyPath,
  value: Written | undefined,
): string[] {
  const [step = '', ...rest] = path;
  const last = parts.at(-1) as Part;
  const part = parts.find(({ key }) => key === step) ?? parts.find(({ key }) => isStep(key, step));
  if (!part)
    return lines.toSpliced(last.end, 0, ...linesFor({ ...last, key: step }, withValue(undefined, rest, value)));
  const inner = rest.length > 0 ? partsOf(part.value, lines, part.end) : undefined;
  const isEmptied = value === undefined && rest.length === 1 && inner?.length === 1;
  if (inner && !isEmptied) return withLines(lines, inner, rest, value);
  return lines.toSpliced(
    part.start,
    part.end - part.start,
    ...linesFor(part, withValue(writtenOf(part.value), rest, value)),
  );
}

const read = (text: string) => readSourceFile('file.md', text).file;
const asJson = (node: Node | undefined): string | undefined => node && JSON.stringify(writtenOf(node));

/** A sound file's text with one value set, or taken out. Its comments and layout stay, as far as they can. */
export function withKey(text: string, path: KeyPath, value: Written | undefined): string {
  const { data, body = '', bodyLine = 1 } = read(text) ?? {};
  const wanted = withValue(data && writtenOf(data), path, value) as WrittenKeys;
  const lines = text.split('\n');
  const parts = data && partsOf(data, lines, bodyLine - 2);
  const edited = parts && withLines(lines, parts, path, value).join('\n');
  const isRight = edited !== undefined && asJson(read(edited)?.data) === asJson(nodeOf(wanted, NOWHERE));
  return isRight ? edited : writeSource(wanted, body);
}

/** A sound file's text with another story. */
export function withStory(text: string, story: string): string {
  const keys = text.split('\n').slice(0, (read(text)?.bodyLine ?? 1) - 1);
  const told = story.replace(/^\n+/, '').trimEnd();
  return [...keys, ...(told === '' ? [] : ['', told]), ''].join('\n');
}
